import { compilePredicate, type Predicate } from '../../../harness/contract/predicate/predicate.js';
import type { Score } from '../../../harness/contract/predicate/score.js';
import { samePoint } from '../../../harness/contract/protocol/geometry.js';
import type { GameState, Mirror } from '../../../harness/contract/protocol/mirror.js';
import type { Player } from '../../../harness/contract/protocol/state.js';
import type { Note } from '../../../harness/contract/session/note.js';
import { digest } from '../../base/digest.js';
import type { CallEvent, Change, StartEvent } from '../trace/events.js';
import { type Scoring, scoringOf } from '../trace/scoring.js';
import { claimAfter } from './claims.js';
import { type CallClass, type CallFacts, classify, isEffective } from './classes.js';
import { storedScore } from './grade.js';
import { countsAsPlayer, lastingChanges, mapChanges, nightPaidOff } from './lasting.js';
import { type SavedOrders, StandingOrders } from './orders.js';
import { Progress, type SavedProgress } from './progress.js';

/** In the order that they are tried. */
export const ENDINGS = [
  'fail_condition',
  'verified',
  'false_claim',
  'gave_up',
  'stopped',
  'stalled',
  'limit',
] as const;
export type Ending = (typeof ENDINGS)[number];

/** Names were checked when the scenario loaded, and a stored trace must not depend on today's tables. */
export function storedPredicate(text: string): Predicate {
  const compiled = compilePredicate(text, null);
  if (!compiled.ok) throw new Error(`The predicate "${text}" is not valid: ${compiled.errors[0]?.message}`);
  return compiled.predicate;
}

/** What a judge has counted so far. It is plain JSON, so a new field is saved and restored with the rest. */
interface Tally {
  readonly calls: CallFacts[];
  /** The milestones that have yet to come true, by their place in the scenario. */
  unmet: readonly number[];
  milestones: number;
  falseClaims: number;
  /** Calls in a row with none effective. */
  barren: number;
  /** The open menu is an injected fault's. */
  intruded: boolean;
  /** The highest that the score has been. */
  best?: number | undefined;
  /** The money at the start and after each night, if the scenario has a score. */
  readonly money: number[];
  ending?: Ending | undefined;
}

interface Conditions {
  readonly succeeded: boolean;
  readonly ending: 'fail_condition' | 'verified' | undefined;
  /** The unmet milestones that hold. */
  readonly milestones: readonly number[];
}

/** A judge between two calls of an episode with no director, as plain JSON. */
export interface SavedJudge {
  readonly tally: Tally;
  readonly progress: SavedProgress;
  readonly orders: SavedOrders;
  readonly answers: readonly string[];
  readonly questions: readonly string[];
}

/** Follows one rollout, call by call, from its recorded reads alone. The referee and `bench report` each make one. */
export class Judge {
  readonly success: Predicate | undefined;
  readonly score: Score | undefined;
  readonly fail: Predicate | undefined;
  readonly directed: boolean;
  readonly #limits: StartEvent['limits'];
  readonly #scoring: Scoring;
  readonly #companions: boolean;
  readonly #milestones: readonly Predicate[];
  /** How many milestones were not yet true at the start. */
  readonly milestonesPossible: number;
  #state: Mirror;
  #tally: Tally;
  #progress = new Progress();
  #orders = new StandingOrders();
  /** Digests of what reads have answered, and of what they asked. */
  #answers = new Set<string>();
  #questions = new Set<string>();
  /** The director's objective, which a `done` is then about. */
  #objective: Predicate | undefined;

  constructor(
    terms: Omit<StartEvent, 'state'>,
    readonly start: Mirror,
  ) {
    this.#state = start.copy();
    this.#limits = terms.limits;
    this.#scoring = scoringOf(terms);
    this.#companions = terms.toolset === 'companions';
    this.directed = terms.directed === true;
    this.success = terms.success === undefined ? undefined : storedPredicate(terms.success);
    this.score = terms.score === undefined ? undefined : storedScore(terms.score);
    this.fail = terms.fail === undefined ? undefined : storedPredicate(terms.fail);
    this.#milestones = terms.milestones.map(storedPredicate);
    const unmet = this.#stillUnmet([...this.#milestones.keys()]);
    this.milestonesPossible = unmet.length;
    this.#tally = { calls: [], unmet, milestones: 0, falseClaims: 0, barren: 0, intruded: false, money: [] };
    this.#noteMoney();
    this.#tally.best = this.score?.value(start, start);
  }

  get state(): GameState {
    return this.#state;
  }

  get ending(): Ending | undefined {
    return this.#tally.ending;
  }

  get calls(): number {
    return this.#tally.calls.length;
  }

  /** How many have come true. */
  get milestones(): number {
    return this.#tally.milestones;
  }

  get falseClaims(): number {
    return this.#tally.falseClaims;
  }

  /** The score if the episode ended now. A `fail` condition forfeits any gain. */
  get points(): number | null {
    if (!this.score) return null;
    const now = this.score.value(this.#state, this.start);
    return this.ending === 'fail_condition' ? Math.min(now, this.score.value(this.start, this.start)) : now;
  }

  /** The money at the start and after each night, and then now if that differs. Empty without a score. */
  get moneyByDay(): number[] {
    const { money } = this.#tally;
    const now = this.#state.farmer.money;
    return money.length === 0 || money.at(-1) === now ? [...money] : [...money, now];
  }

  /** Nights since the start. */
  get days(): number {
    return this.#state.world.daysPlayed - this.start.world.daysPlayed;
  }

  /** Whether the milestone at this place in the scenario has ever held, at the start too. */
  hasReached(milestone: number): boolean {
    return !this.#tally.unmet.includes(milestone);
  }

  /** Whether `test` could find anything. */
  get hasConditions(): boolean {
    return this.success !== undefined || this.fail !== undefined || this.#tally.unmet.length > 0;
  }

  /** How the conditions stand in a state. It counts nothing. */
  test(state: GameState): Conditions {
    const holds = (predicate: Predicate | undefined): boolean => predicate?.test(state, this.start) ?? false;
    const [failed, succeeded] = [holds(this.fail), holds(this.success)];
    return {
      succeeded,
      ending: failed ? 'fail_condition' : succeeded ? 'verified' : undefined,
      milestones: this.#tally.unmet.filter((index) => holds(this.#milestones[index])),
    };
  }

  classes(): CallClass[] {
    return classify(this.#tally.calls, this.#scoring);
  }

  note(note: Note): void {
    if (this.directed) this.#objective = claimAfter(note, this.#objective, this.#state, this.start);
  }

  add(call: CallEvent): void {
    const { decision, result, changes } = call;
    if (this.#tally.ending) throw new Error('It has a call after the episode had ended.');
    const tool = decision.kind === 'call' ? decision.tool : '';
    const { world } = this.#state;
    const players = this.#players();
    const intruded = this.#tally.intruded;
    const { changed, fresh, checkpoints } = this.#follow(changes);
    const now = this.#state;
    const last = this.test(now);
    const tested = [...checkpoints, last];
    const unmet = this.#tally.unmet.filter((index) => !tested.some((one) => one.milestones.includes(index)));
    const reached = this.#tally.unmet.length - unmet.length;
    const { succeeded, ending } = tested.find((one) => one.ending) ?? last;
    const timePassed = now.world.time !== world.time || now.world.daysPlayed !== world.daysPlayed;
    const anyone = (test: (was: Player, is: Player) => boolean): boolean =>
      players.some(([id, was]) => test(was, now.players.get(id) ?? was));
    const refilled = anyone((was, is) => (is.can?.water ?? 0) > (was.can?.water ?? 0));
    const facts: CallFacts = {
      invalid: decision.kind === 'invalid',
      stop: tool === 'stop',
      advanced: this.#beatsBest() || succeeded || reached > 0 || fresh,
      reportedFailure: !result.ok,
      newAnswer: this.#scoring.readTools.includes(tool) && this.#isNewAnswer(decision, result.text),
      moved: anyone((was, is) => is.location !== was.location || !samePoint(is, was)),
      ordered: this.#orders.follow(call, changed),
      waitedOrRefilled: refilled || (this.#scoring.waitTools.includes(tool) && timePassed),
      dismissed: intruded && !this.#tally.intruded,
      progressChanged: changed,
    };
    this.#tally.unmet = unmet;
    this.#tally.milestones += reached;
    this.#tally.calls.push(facts);
    this.#noteMoney();
    // Sleeping towards the last day is a way to finish an episode that has a score, and is no stall.
    const nearsEnd = this.score && this.#limits.days && now.world.daysPlayed !== world.daysPlayed;
    this.#tally.barren = isEffective(facts) || nearsEnd ? 0 : this.#tally.barren + 1;
    this.#tally.ending = ending ?? this.#endingAfter(decision);
    const claimsDone = facts.stop && decision.kind === 'call' && decision.args.status === 'done';
    const claimed = this.#objective ?? this.success;
    if (claimsDone && claimed && !this.#holds(claimed)) this.#tally.falseClaims++;
  }

  /** The result shares lists with this judge, so it is to be turned into text at once. */
  save(): SavedJudge {
    return {
      tally: this.#tally,
      progress: this.#progress.save(),
      orders: this.#orders.save(),
      answers: [...this.#answers],
      questions: [...this.#questions],
    };
  }

  restore(saved: SavedJudge, state: Mirror): void {
    this.#tally = saved.tally;
    this.#state = state.copy();
    this.#progress = new Progress(saved.progress);
    this.#orders = new StandingOrders(saved.orders);
    this.#answers = new Set(saved.answers);
    this.#questions = new Set(saved.questions);
  }

  #stillUnmet(milestones: readonly number[]): number[] {
    return milestones.filter((index) => !this.#milestones[index]?.test(this.#state, this.start));
  }

  /** Those whose doings count. */
  #players(): [string, Player][] {
    return [...this.#state.players].filter(([id]) => countsAsPlayer(id, this.#companions));
  }

  #holds(predicate: Predicate | undefined): boolean {
    return predicate?.test(this.#state, this.start) ?? false;
  }

  #noteMoney(): void {
    const { money } = this.#tally;
    while (this.score && money.length <= this.days) money.push(this.#state.farmer.money);
  }

  #beatsBest(): boolean {
    const { points } = this;
    if (points === null || points <= (this.#tally.best ?? points)) return false;
    this.#tally.best = points;
    return true;
  }

  /** A fault's change earns nothing but is kept, so that mending it is new. */
  #follow(changes: readonly Change[]): { changed: boolean; fresh: boolean; checkpoints: Conditions[] } {
    const checkpoints: Conditions[] = [];
    let changed = false;
    let fresh = false;
    for (const { by, delta, checkpoint } of changes) {
      const dated = by === 'night' && this.success?.readsDate === true;
      const counts = by === 'play' || dated || (by === 'night' && nightPaidOff(this.#state, delta));
      const records = lastingChanges(this.#state, delta, this.#companions);
      const maps = mapChanges(this.#state, delta, this.#companions);
      const isNew =
        by === 'night' && !counts
          ? this.#progress.followIdleNight(records, maps)
          : this.#progress.follow(records, maps);
      this.#state.apply(delta);
      this.#tally.intruded = (by === 'fault' || this.#tally.intruded) && this.#state.farmer.menu !== null;
      changed ||= counts && records.length + maps.length > 0;
      fresh ||= dated || (counts && isNew);
      if (checkpoint) checkpoints.push(this.test(this.#state));
    }
    return { changed, fresh, checkpoints };
  }

  /** The same question from the same place in the same state is never new, whatever the tool prints. */
  #isNewAnswer(decision: CallEvent['decision'], text: string): boolean {
    const args = decision.kind === 'call' ? Object.entries(decision.args).sort() : [];
    const answer = digest(text);
    const question = digest(
      JSON.stringify([
        decision.kind === 'call' && decision.tool,
        args,
        this.#players().map(([, { x, y }]) => [x, y]),
        this.#progress.identity,
      ]),
    );
    const isNew = !this.#answers.has(answer) && !this.#questions.has(question);
    this.#answers.add(answer);
    this.#questions.add(question);
    return isNew;
  }

  /** When neither `fail` nor `success` holds. */
  #endingAfter(decision: CallEvent['decision']): Ending | undefined {
    const { decisions, days = Number.POSITIVE_INFINITY } = this.#limits;
    if (decision.kind === 'call' && decision.tool === 'stop' && !this.directed) {
      if (!this.success) return 'stopped';
      return decision.args.status === 'done' ? 'false_claim' : 'gave_up';
    }
    if (this.#tally.barren >= this.#scoring.stallCalls) return 'stalled';
    return this.calls >= decisions || this.days >= days ? 'limit' : undefined;
  }
}
