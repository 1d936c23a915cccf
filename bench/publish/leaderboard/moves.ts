import { compareScores } from '../../analysis/compare/scores.js';
import { sum } from '../../base/collections.js';
import { gateTest, type Pair } from '../../base/stats/gate.js';
import type { Tally } from '../../base/stats/passes.js';
import type { Episode } from '../../judge/score/episode.js';
import { pairScores } from '../../judge/score/scores.js';
import { isBaseline } from '../../run/baselines/baselines.js';
import { planOf } from '../../run/folder/manifest.js';
import { passesOf } from '../../run/folder/standing.js';
import type { Move } from './data.js';
import type { Entry } from './entries.js';

interface Step {
  readonly before: Entry;
  readonly after: Entry;
}

/** On the simulator a baseline meets the same worlds with the same calls, so no change in it is chance. */
function isScripted({ before, after }: Step): boolean {
  const asksNoModel = ({ summary, run: { manifest } }: Entry): boolean =>
    isBaseline(summary.model) && manifest.backend === 'sim' && typeof manifest.settings.director === 'string';
  return asksNoModel(before) && asksNoModel(after) && before.run.manifest.seed === after.run.manifest.seed;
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

function scoreMovesIn(step: Step, tested: number): Move[] {
  const pairs = pairScores([...step.before.scored.values()].flat(), [...step.after.scored.values()].flat());
  return (['down', 'up'] as const).flatMap((direction) => {
    const falls = pairs.map((pair) => (direction === 'down' ? pair : { ...pair, gain: -pair.gain }));
    const { regressed, test, scenarios } = compareScores(falls, isScripted(step) ? null : 2 * tested);
    const size = (id: string): number => -sum(falls, ({ after, gain }) => (after.scenario === id ? gain : 0));
    const moved = scenarios.filter(({ id }) => size(id) > 0).sort((a, b) => size(b.id) - size(a.id));
    const [furthest] = moved;
    if (!regressed || !furthest) return [];
    const { base: from, new: to } = furthest;
    return { ...datesOf(step), direction, of: 'score', from, to, test, scenarios: moved.map(({ id }) => id) };
  });
}

/** Passes and scores are tested apart, and share the level. */
function allMovesIn(step: Step, tested: number): Move[] {
  const { successScenarios, scoreScenarios } = planOf(step.after.run.manifest);
  if (scoreScenarios === 0) return movesIn(step, tested);
  const shares = tested * (successScenarios > 0 ? 2 : 1);
  return [...movesIn(step, shares), ...scoreMovesIn(step, shares)];
}

function movesIn(step: Step, tested: number): Move[] {
  const pairs = pairsOf(step);
  const mean = (side: keyof Pair): number => sum(pairs, (pair) => rate(pair[side])) / pairs.length;
  return (['down', 'up'] as const).flatMap((direction) => {
    // A rise is a fall, seen from the later run.
    const falls = pairs.map(({ id, baseline, candidate }) =>
      direction === 'down' ? { id, baseline, candidate } : { id, baseline: candidate, candidate: baseline },
    );
    const size = ({ baseline, candidate }: Pair): number => rate(baseline) - rate(candidate);
    const moved = falls.filter((pair) => size(pair) > 0).sort((a, b) => size(b) - size(a));
    if (moved.length === 0) return [];
    // Each model is tested both ways, so the level is shared out twice as far as in a gate.
    const gate = isScripted(step) ? undefined : gateTest(falls, 2 * tested);
    if (gate && !gate.regressed) return [];
    return {
      ...datesOf(step),
      direction,
      of: 'completion',
      from: mean('baseline'),
      to: mean('candidate'),
      test: gate ? { p: Math.min(gate.suite, gate.worst), threshold: gate.threshold } : null,
      scenarios: moved.map(({ id }) => id),
    };
  });
}

/** Sets each model of each run, oldest first, against the last run in which it scored anything. */
export function movesOf(runs: readonly (readonly Entry[])[]): Move[] {
  const last = new Map<string, Entry>();
  return runs.flatMap((entries) => {
    const steps = entries
      .filter(({ scored }) => scored.size > 0)
      .flatMap((after) => {
        const before = last.get(after.summary.model);
        last.set(after.summary.model, after);
        return before ? [{ before, after }] : [];
      });
    const tested = steps.filter((step) => !isScripted(step)).length;
    return steps.flatMap((step) => allMovesIn(step, tested));
  });
}
