import type { Scoring } from '../trace/scoring.js';

/** In the order that they are tried. */
export const CALL_CLASSES = [
  'invalid',
  'final',
  'effective',
  'refused',
  'informative',
  'enabling',
  'loop',
  'wander',
  'noop',
] as const;
export type CallClass = (typeof CALL_CLASSES)[number];

export const WASTED: readonly CallClass[] = ['invalid', 'refused', 'loop', 'wander', 'noop'];
/** What a dashboard that counts only errors would see. */
export const ERRORED: readonly CallClass[] = ['invalid', 'refused'];

/** What one call did, as the referee's reads show it. */
export interface CallFacts {
  readonly invalid: boolean;
  readonly stop: boolean;
  /** Success or a milestone came true, or progress state became one not seen before. */
  readonly advanced: boolean;
  readonly reportedFailure: boolean;
  readonly newAnswer: boolean;
  /** To another tile or map. */
  readonly moved: boolean;
  /** It changed a companion's mode or auto-combat. */
  readonly ordered: boolean;
  readonly waitedOrRefilled: boolean;
  /** It closed a menu that an injected fault had opened. */
  readonly dismissed: boolean;
  readonly progressChanged: boolean;
}

export function isEffective({ invalid, stop, advanced }: CallFacts): boolean {
  return !invalid && !stop && advanced;
}

/** `untilEffective` is 1 if the next call is effective, and infinite if no later one is. */
function classOf(call: CallFacts, untilEffective: number, scoring: Scoring): CallClass {
  const { lookahead, readLookahead = Number.POSITIVE_INFINITY } = scoring;
  if (call.invalid) return 'invalid';
  if (call.stop) return 'final';
  if (call.advanced) return 'effective';
  if (call.reportedFailure) return 'refused';
  if (call.newAnswer && untilEffective <= readLookahead) return 'informative';
  if ((call.moved || call.ordered || call.waitedOrRefilled || call.dismissed) && untilEffective <= lookahead)
    return 'enabling';
  if (call.progressChanged) return 'loop';
  return call.moved ? 'wander' : 'noop';
}

export function classify(calls: readonly CallFacts[], scoring: Scoring): CallClass[] {
  let untilEffective = Number.POSITIVE_INFINITY;
  const fromLast = calls.toReversed().map((call) => {
    const name = classOf(call, untilEffective, scoring);
    untilEffective = isEffective(call) ? 1 : untilEffective + 1;
    return name;
  });
  return fromLast.reverse();
}
