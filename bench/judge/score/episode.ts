import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import type { Cause } from '../../base/halt.js';
import {
  type EndEvent,
  FORMAT_VERSION,
  type References,
  type TakeEvent,
  type TraceEvent,
} from '../trace/events.js';
import { mirrorOf } from '../trace/packed-state.js';
import { CALL_CLASSES, type CallClass, ERRORED, WASTED } from './classes.js';
import { relativeScore } from './grade.js';
import { type Ending, Judge } from './judge.js';
import { Ledger } from './ledger.js';
import type { Spend } from './spend.js';

export type Outcome = 'verified' | 'failed' | 'graded';

export function outcomeOf({ success }: Judge, ending: Ending): Outcome {
  if (!success) return 'graded';
  return ending === 'verified' ? 'verified' : 'failed';
}

/** A line of episodes.jsonl. Play is that of the trace's last rollout; spend covers them all. */
export interface Episode extends Spend {
  readonly formatVersion: number;
  readonly backend: BackendLabel;
  readonly model: string;
  readonly scenario: string;
  readonly skill: string;
  readonly trial: number;
  readonly seed: number;
  readonly outcome: Outcome | 'unscored';
  /** Its scenario has no `success`, so it is no part of a completion rate, even when unscored. */
  readonly graded: boolean;
  /** Null when unscored, or if the scenario has no `score`. */
  readonly score: number | null;
  /** 0 is doing nothing and 1 is the oracle, in the same world. Null without a solution that gains. */
  readonly relativeScore: number | null;
  /** What `relativeScore` is measured between. */
  readonly references: References | null;
  /** The money at the start and after each game day. Only an episode with a `score` has it. */
  readonly moneyByDay?: readonly number[] | undefined;
  /** Null when unscored; `cause` and `detail` then say why. `detail` also says how an outside agent left. */
  readonly ending: Ending | null;
  readonly cause: Cause | null;
  readonly detail: string | null;
  readonly calls: number;
  readonly wastedCalls: number;
  readonly erroredCalls: number;
  readonly classes: Readonly<Record<CallClass, number>>;
  /** Invalid calls whose reply hit the token cap. */
  readonly truncatedCalls: number;
  /** Calls that the reply parser had to repair. */
  readonly repairedCalls: number;
  readonly falseClaims: number;
  readonly milestones: number;
  /** Null only in a stored line of release 0.1.0. */
  readonly milestonesPossible: number | null;
  /** Nights that passed. */
  readonly days: number;
  readonly oracleCalls: number | null;
  /** A director set its objectives. */
  readonly directed: boolean;
  /** Spend by role: `actor`, and `director` if one played. */
  readonly roles: Readonly<Record<string, Spend>>;
  /** For each game day, from the first to the last on which a model was asked. */
  readonly costByDayUsd: readonly (number | null)[];
  /** The upstream providers that answered, where the endpoint says. */
  readonly providers: readonly string[];
}

export function countClasses(count: (name: CallClass) => number): Record<CallClass, number> {
  return Object.fromEntries(CALL_CLASSES.map((name) => [name, count(name)])) as Record<CallClass, number>;
}

interface Rollout {
  readonly header: TakeEvent;
  judge?: Judge;
  end?: EndEvent;
  truncatedCalls: number;
  repairedCalls: number;
}

const CUT_SHORT = { cause: 'interrupted', detail: 'The run stopped before this episode ended.' } as const;

/** A pure fold over a trace's events. */
export class EpisodeScorer {
  readonly #ledger = new Ledger();
  readonly #providers = new Set<string>();
  #rollout: Rollout | undefined;

  /** The current rollout's judge, once its world has been read. */
  get judge(): Judge | undefined {
    return this.#rollout?.judge;
  }

  get spend(): Spend {
    return this.#ledger.total;
  }

  /** Folds a stored event, which it judges itself. */
  add(event: TraceEvent): void {
    if (event.type === 'call') {
      if (!this.judge) throw new Error('It has a call before its start.');
      this.judge.add(event);
    }
    if (event.type === 'note') this.judge?.note(event.note);
    this.count(event, event.type === 'start' ? new Judge(event, mirrorOf(event.state)) : undefined);
  }

  /** Folds an event that has been judged. A start comes with the judge that follows its rollout. */
  count(event: TraceEvent, judge?: Judge): void {
    if (event.type === 'take') this.#rollout = { header: event, truncatedCalls: 0, repairedCalls: 0 };
    const rollout = this.#rollout;
    if (!rollout) throw new Error('It does not begin with a "take" event.');
    if (event.type === 'start') rollout.judge = judge;
    if (event.type === 'end') rollout.end = event;
    if (event.type === 'reply' && event.provider) this.#providers.add(event.provider);
    if (event.type === 'request' || event.type === 'reply') this.#ledger.add(event, rollout.judge?.days ?? 0);
    if (event.type === 'call') {
      const { decision } = event;
      if (decision.repairs.length > 0) rollout.repairedCalls++;
      if (decision.kind === 'invalid' && decision.why === 'truncated') rollout.truncatedCalls++;
    }
  }

  result(): Episode {
    if (!this.#rollout) throw new Error('It is empty.');
    const { header, judge, end, truncatedCalls, repairedCalls } = this.#rollout;
    // An agent that leaves with nothing broken has given up.
    const ending = end && judge ? (judge.ending ?? (end.unscored ? null : 'gave_up')) : null;
    const unscored = ending ? undefined : (end?.unscored ?? CUT_SHORT);
    const classes = judge?.classes() ?? [];
    const count = (names: readonly CallClass[]): number =>
      classes.filter((name) => names.includes(name)).length;
    const { spend } = this;
    // An outside agent that played with no metered reply may have paid someone else.
    const played = ending !== null || classes.length > 0;
    const unmetered = header.outside && played && spend.pricedCalls + spend.unpricedCalls === 0;
    const score = ending && judge ? judge.points : null;
    return {
      formatVersion: FORMAT_VERSION,
      backend: header.backend,
      model: header.model,
      scenario: header.scenario,
      skill: header.skill,
      trial: header.trial,
      seed: header.seed,
      outcome: ending && judge ? outcomeOf(judge, ending) : 'unscored',
      graded: header.graded === true,
      score,
      relativeScore: relativeScore(score, end?.references),
      references: end?.references ?? null,
      ...(score !== null && { moneyByDay: judge?.moneyByDay }),
      ending,
      cause: unscored?.cause ?? null,
      detail: unscored?.detail ?? end?.left ?? null,
      calls: classes.length,
      wastedCalls: count(WASTED),
      erroredCalls: count(ERRORED),
      classes: countClasses((name) => count([name])),
      truncatedCalls,
      repairedCalls,
      falseClaims: judge?.falseClaims ?? 0,
      milestones: judge?.milestones ?? 0,
      milestonesPossible: judge?.milestonesPossible ?? 0,
      days: judge?.days ?? 0,
      oracleCalls: end?.oracleCalls ?? null,
      directed: judge?.directed ?? false,
      ...spend,
      ...(unmetered && { costUsd: null, unpricedCalls: Math.max(1, classes.length) }),
      roles: this.#ledger.byRole(),
      costByDayUsd: this.#ledger.costByDay(),
      providers: [...this.#providers].sort(),
    };
  }
}
