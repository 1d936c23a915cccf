import { sum } from '../../../harness/base/collections.js';
import { signFlipTest } from '../../base/stats/ranking.js';
import type { Episode } from '../../judge/score/episode.js';
import { isPassOrFail, ratio } from '../../judge/score/summary.js';
import { onSides, type Sides } from './match.js';
import type { Measure, ModelComparison } from './record.js';

/** One scenario's scored episodes: at least one on each side. */
type Paired = Sides<readonly Episode[]>;
/** Null when unknown. */
type Value = (episode: Episode) => number | null;

/** The exact test takes whole numbers, so differences are rounded to this many steps of the largest. */
const STEPS = 200;
/** Means of equal amounts may differ in their last bits. */
const NOISE = 1e-12;

function pValue(differences: readonly number[]): number {
  const largest = Math.max(0, ...differences.map(Math.abs));
  if (largest < NOISE) return 1;
  return signFlipTest(
    differences.map((one) => Math.sign(one) * Math.round((Math.abs(one) / largest) * STEPS)),
  );
}

function mean(episodes: readonly Episode[], value: Value): number {
  return sum(episodes, (episode) => value(episode) ?? 0) / episodes.length;
}

function perEpisode(scenarios: readonly Paired[], value: Value): Measure {
  const means = onSides((side) => {
    const known = scenarios.every((one) => one[side].every((episode) => value(episode) !== null));
    return ratio(known ? sum(scenarios, (one) => mean(one[side], value)) : null, scenarios.length);
  });
  const differences = scenarios.map((one) => mean(one.new, value) - mean(one.base, value));
  return { ...means, p: means.base === null || means.new === null ? null : pValue(differences) };
}

export function measure(
  scenarios: readonly Paired[],
): Pick<ModelComparison, 'completion' | 'wastedRatio' | 'callsPerEpisode' | 'costPerEpisodeUsd'> {
  const completion = perEpisode(
    scenarios.filter(({ base }) => base.every(isPassOrFail)),
    ({ outcome }) => Number(outcome === 'verified'),
  );
  const calls = perEpisode(scenarios, (episode) => episode.calls);
  const wasted = perEpisode(scenarios, (episode) => episode.wastedCalls);
  return {
    completion: onSides((side) => completion[side]),
    wastedRatio: {
      ...onSides((side) => ratio(wasted[side], calls[side] ?? 0)),
      p: perEpisode(scenarios, (episode) => ratio(episode.wastedCalls, episode.calls) ?? 0).p,
    },
    callsPerEpisode: calls,
    costPerEpisodeUsd: perEpisode(scenarios, ({ costUsd, unpricedCalls }) =>
      unpricedCalls > 0 ? null : costUsd,
    ),
  };
}
