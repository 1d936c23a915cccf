import { compilePredicate, type Predicate } from '../../../harness/contract/predicate/predicate.js';
import { samePoint } from '../../../harness/contract/protocol/geometry.js';
import type { GameState, Mirror } from '../../../harness/contract/protocol/mirror.js';
import { FARMER, type Player } from '../../../harness/contract/protocol/state.js';
import type { Note } from '../../../harness/contract/session/note.js';
import type { CallEvent, Change, StartEvent } from '../trace/events.js';
import { mirrorOf } from '../trace/packed-state.js';
import { claimAfter } from './claims.js';
import { type CallClass, type CallFacts, classify, isEffective } from './classes.js';
import { StandingOrders } from './orders.js';
import { nightPaidOff, Progress } from './progress.js';

/** In the order that they are tried. */
export const ENDINGS = ['fail_condition', 'verified', 'false_claim', 'gave_up', 'stalled', 'limit'] as const;
export type Ending = (typeof ENDINGS)[number];

/** Calls in a row with none effective. */
const STALL = 24;

// The judge keeps its own lists: a tool cannot declare itself useful.
const READS: ReadonlySet<string> = new Set([
  'inspect',
  'stock',
  'stardew_get_state',
  'stardew_get_surroundings',
  'stardew_get_inventory',
  'stardew_get_companion_state',
]);
const WAITS: ReadonlySet<string> = new Set(['wait', 'sleep']);

/** Names were checked when the scenario loaded, and a stored trace must not depend on today's tables. */
export function storedPredicate(text: string): Predicate {
  const compiled = compilePredicate(text, null);
  if (!compiled.ok) throw new Error(`The predicate "${text}" is not valid: ${compiled.errors[0]?.message}`);
  return compiled.predicate;
}

/** Follows one take, call by call, from its recorded reads alone. The referee and `bench report` share it. */
export class Judge {
  readonly success: Predicate;
  readonly fail: Predicate | undefined;
  readonly start: Mirror;
  readonly directed: boolean;
  readonly #state: Mirror;
  readonly #limits: StartEvent['limits'];
  readonly #companions: boolean;
  readonly #orders = new StandingOrders();
  readonly #calls: CallFacts[] = [];
  readonly #progress: Progress;
  readonly #answers = new Set<string>();
  readonly #questions = new Set<string>();
  #unmet: readonly Predicate[];
  #barren = 0;
  /** The open menu is an injected fault's. */
  #intruded = false;
  #milestones = 0;
  #falseClaims = 0;
  /** The director's objective, which a `done` is then about. */
  #objective: Predicate | undefined;
  #ending: Ending | undefined;

  constructor(event: StartEvent) {
    this.start = mirrorOf(event.state);
    this.#state = this.start.copy();
    this.#limits = event.limits;
    this.#companions = event.toolset === 'companions';
    this.#progress = new Progress(this.#companions);
    this.directed = event.directed === true;
    this.success = storedPredicate(event.success);
    this.fail = event.fail === undefined ? undefined : storedPredicate(event.fail);
    this.#unmet = event.milestones.map(storedPredicate).filter((milestone) => !this.#holds(milestone));
  }

  get state(): GameState {
    return this.#state;
  }

  get ending(): Ending | undefined {
    return this.#ending;
  }

  get calls(): number {
    return this.#calls.length;
  }

  /** How many have come true. */
  get milestones(): number {
    return this.#milestones;
  }

  get falseClaims(): number {
    return this.#falseClaims;
  }

  /** Nights since the start. */
  get days(): number {
    return this.#state.world.daysPlayed - this.start.world.daysPlayed;
  }

  classes(): CallClass[] {
    return classify(this.#calls);
  }

  note(note: Note): void {
    if (this.directed) this.#objective = claimAfter(note, this.#objective, this.#state, this.start);
  }

  add(call: CallEvent): void {
    const { decision, result, changes } = call;
    if (this.#ending) throw new Error('It has a call after the episode had ended.');
    const tool = decision.kind === 'call' ? decision.tool : '';
    const { world } = this.#state;
    const players = this.#players();
    const intruded = this.#intruded;
    const { changed, fresh } = this.#follow(changes);
    const now = this.#state;
    const unmet = this.#unmet.filter((milestone) => !this.#holds(milestone));
    const reached = this.#unmet.length - unmet.length;
    const succeeded = this.#holds(this.success);
    const timePassed = now.world.time !== world.time || now.world.daysPlayed !== world.daysPlayed;
    const anyone = (test: (was: Player, is: Player) => boolean): boolean =>
      players.some(([id, was]) => test(was, now.players.get(id) ?? was));
    const refilled = anyone((was, is) => (is.can?.water ?? 0) > (was.can?.water ?? 0));
    const facts: CallFacts = {
      invalid: decision.kind === 'invalid',
      stop: tool === 'stop',
      advanced: succeeded || reached > 0 || fresh,
      reportedFailure: !result.ok,
      newAnswer: READS.has(tool) && this.#isNewAnswer(decision, result.text),
      moved: anyone((was, is) => is.location !== was.location || !samePoint(is, was)),
      ordered: this.#orders.take(call, changed),
      waitedOrRefilled: refilled || (WAITS.has(tool) && timePassed),
      dismissed: intruded && !this.#intruded,
      progressChanged: changed,
    };
    this.#unmet = unmet;
    this.#milestones += reached;
    this.#calls.push(facts);
    this.#barren = isEffective(facts) ? 0 : this.#barren + 1;
    this.#ending = this.#endingAfter(decision, succeeded);
    const claimsDone = facts.stop && decision.kind === 'call' && decision.args.status === 'done';
    if (claimsDone && !this.#holds(this.#objective ?? this.success)) this.#falseClaims++;
  }

  /** Those whose doings count. */
  #players(): [string, Player][] {
    return [...this.#state.players].filter(([id]) => this.#companions || id === FARMER);
  }

  #holds(predicate: Predicate): boolean {
    return predicate.test(this.#state, this.start);
  }

  /** A fault's change earns nothing but is kept, so that mending it is new. */
  #follow(changes: readonly Change[]): { changed: boolean; fresh: boolean } {
    let changed = false;
    let fresh = false;
    for (const { by, delta } of changes) {
      const dated = by === 'night' && this.success.readsDate;
      const counts = by === 'play' || dated || (by === 'night' && nightPaidOff(this.#state, delta));
      const step = this.#progress.follow(this.#state, delta, by === 'night' && !counts);
      this.#state.apply(delta);
      this.#intruded = (by === 'fault' || this.#intruded) && this.#state.farmer.menu !== null;
      changed ||= counts && step.changed;
      fresh ||= dated || (counts && step.fresh);
    }
    return { changed, fresh };
  }

  /** The same question from the same place in the same state is never new, whatever the tool prints. */
  #isNewAnswer(decision: CallEvent['decision'], answer: string): boolean {
    const args = decision.kind === 'call' ? Object.entries(decision.args).sort() : [];
    const question = JSON.stringify([
      decision.kind === 'call' && decision.tool,
      args,
      this.#players().map(([, { x, y }]) => [x, y]),
      String(this.#progress.world),
    ]);
    const isNew = !this.#answers.has(answer) && !this.#questions.has(question);
    this.#answers.add(answer);
    this.#questions.add(question);
    return isNew;
  }

  #endingAfter(decision: CallEvent['decision'], succeeded: boolean): Ending | undefined {
    const { decisions, days = Number.POSITIVE_INFINITY } = this.#limits;
    if (this.fail && this.#holds(this.fail)) return 'fail_condition';
    if (succeeded) return 'verified';
    if (decision.kind === 'call' && decision.tool === 'stop' && !this.directed) {
      return decision.args.status === 'done' ? 'false_claim' : 'gave_up';
    }
    if (this.#barren >= STALL) return 'stalled';
    return this.calls >= decisions || this.days >= days ? 'limit' : undefined;
  }
}
