// One test of whether a model rose or fell between two of its runs.

import { sum } from '../../../harness/base/collections.js';
import { compareScores } from '../../analysis/compare/scores.js';
import { gateTest, type Pair } from '../../base/stats/gate.js';
import type { Tally } from '../../base/stats/passes.js';
import type { Episode } from '../../judge/score/episode.js';
import { pairScores } from '../../judge/score/scores.js';
import { isBaseline } from '../../run/baselines/baselines.js';
import { passesOf } from '../../run/folder/standing.js';
import type { Move } from './data.js';
import type { Entry } from './entries.js';

export interface Step {
  readonly before: Entry;
  readonly after: Entry;
}

export interface Change {
  readonly move: Move;
  readonly isSignificant: boolean;
  /** How far it went that way over all the scenarios, in a unit of the measure's own. */
  readonly size: number;
}

/** Undefined if no scenario went that way. `shares` is how many tests share the level. */
type Test = (step: Step, direction: Move['direction'], shares: number) => Change | undefined;

/** On the simulator a baseline meets the same worlds with the same calls, so no change in it is chance. */
export function isScripted({ before, after }: Step): boolean {
  const asksNoModel = ({ summary, run: { manifest } }: Entry): boolean =>
    isBaseline(summary.model) && manifest.backend === 'sim' && typeof manifest.settings.director === 'string';
  // A private seed has been taken out, but a run that shares it has the same mark.
  const [then, now] = [before, after].map(({ run }) => run.seedMark ?? run.manifest.seed);
  return asksNoModel(before) && asksNoModel(after) && then === now;
}

function pairsOf(step: Step): (Pair & { readonly id: string })[] {
  const compared = (own: readonly Episode[], other: readonly Episode[]): Tally =>
    passesOf(isScripted(step) ? own.filter(({ trial }) => other.some((one) => one.trial === trial)) : own);
  return [...step.after.scored]
    .map(([id, now]) => {
      const then = step.before.scored.get(id) ?? [];
      return { id, baseline: compared(then, now), candidate: compared(now, then) };
    })
    .filter(({ baseline }) => baseline.trials > 0);
}

const rate = ({ passes, trials }: Tally): number => passes / trials;

function datesOf({ before, after }: Step): Pick<Move, 'model' | 'run' | 'date' | 'since'> {
  return { model: after.summary.model, run: after.run.id, date: after.run.date, since: before.run.date };
}

const ofScore: Test = (step, direction, shares) => {
  const pairs = pairScores([...step.before.scored.values()].flat(), [...step.after.scored.values()].flat());
  const falls = pairs.map((pair) => (direction === 'down' ? pair : { ...pair, gain: -pair.gain }));
  const { regressed, test, scenarios } = compareScores(falls, isScripted(step) ? null : shares);
  const size = (id: string): number => -sum(falls, ({ after, gain }) => (after.scenario === id ? gain : 0));
  const moved = scenarios.filter(({ id }) => size(id) > 0).sort((a, b) => size(b.id) - size(a.id));
  const [furthest] = moved;
  if (!furthest) return undefined;
  const { base: from, new: to } = furthest;
  return {
    move: { ...datesOf(step), direction, of: 'score', from, to, test, scenarios: moved.map(({ id }) => id) },
    isSignificant: regressed,
    size: -sum(falls, ({ gain }) => gain) / falls.length,
  };
};

const ofCompletion: Test = (step, direction, shares) => {
  const pairs = pairsOf(step);
  const mean = (side: keyof Pair): number => sum(pairs, (pair) => rate(pair[side])) / pairs.length;
  // A rise is a fall, seen from the later run.
  const falls = pairs.map(({ id, baseline, candidate }) =>
    direction === 'down' ? { id, baseline, candidate } : { id, baseline: candidate, candidate: baseline },
  );
  const size = ({ baseline, candidate }: Pair): number => rate(baseline) - rate(candidate);
  const moved = falls.filter((pair) => size(pair) > 0).sort((a, b) => size(b) - size(a));
  if (moved.length === 0) return undefined;
  const gate = isScripted(step) ? undefined : gateTest(falls, shares);
  return {
    move: {
      ...datesOf(step),
      direction,
      of: 'completion',
      from: mean('baseline'),
      to: mean('candidate'),
      test: gate ? { p: Math.min(gate.suite, gate.worst), threshold: gate.threshold } : null,
      scenarios: moved.map(({ id }) => id),
    },
    isSignificant: gate?.regressed ?? true,
    size: sum(falls, size) / falls.length,
  };
};

export const TESTS: Record<Move['of'], Test> = { completion: ofCompletion, score: ofScore };
