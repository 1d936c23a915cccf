// The part of a comparison that is about scores. The nightly moves use it too.
import { groupBy } from '../../../harness/base/collections.js';
import { gainTest, mean } from '../../base/stats/scores.js';
import { relativeScoresOf, type ScorePair } from '../../judge/score/scores.js';
import type { ScoreComparison } from './record.js';

const LEVEL = 0.05;

/** `shares` is how many tests share the level, or null for scripts, in which any fall counts. */
export function compareScores(pairs: readonly ScorePair[], shares: number | null): ScoreComparison {
  const test =
    shares === null ? null : { p: gainTest(pairs.map(({ gain }) => -gain)), threshold: LEVEL / shares };
  const scaled = pairs.filter(({ before, after }) => relativeScoresOf([before, after]).length === 2);
  return {
    regressed: test ? test.p <= test.threshold : pairs.some(({ gain }) => gain < 0),
    worlds: pairs.length,
    test,
    relativeScore: {
      base: mean(relativeScoresOf(scaled.map(({ before }) => before))),
      new: mean(relativeScoresOf(scaled.map(({ after }) => after))),
    },
    scenarios: [...groupBy(pairs, ({ after }) => after.scenario)].map(([id, own]) => ({
      id,
      base: mean(own.map(({ before }) => before.score)) ?? 0,
      new: mean(own.map(({ after }) => after.score)) ?? 0,
      rose: own.filter(({ gain }) => gain > 0).length,
      fell: own.filter(({ gain }) => gain < 0).length,
    })),
  };
}
