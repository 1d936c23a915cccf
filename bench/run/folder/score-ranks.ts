import { groupBy, sum } from '../../base/collections.js';
import { ranksAfter } from '../../base/stats/ranking.js';
import { gainTest } from '../../base/stats/scores.js';
import type { Episode } from '../../judge/score/episode.js';
import { hasScore, pairScores, type Scores } from '../../judge/score/scores.js';
import { isBaseline } from '../baselines/baselines.js';
import { isWhole } from './unranked.js';

/** One more than the number of models that score significantly more, in the worlds that both have a score for. */
function scoreRanks(models: readonly (readonly Episode[])[]): number[] {
  const contests = models.flatMap((a, i) =>
    models.slice(0, i).map((b, j) => {
      const gains = pairScores(b, a).map(({ gain }) => gain);
      const [aLeads, bLeads] = [gainTest(gains), gainTest(gains.map((gain) => -gain))];
      return { p: Math.min(1, 2 * Math.min(aLeads, bLeads)), loser: aLeads < bLeads ? j : i };
    }),
  );
  return ranksAfter(contests, models.length);
}

export function countScores({ scores }: Pick<Scores, 'scores'>): number {
  return sum(scores, ({ episodes }) => episodes);
}

/** Takes each model's episodes, of `planned` that should have a score. Baselines get no rank. */
export function ranksByScore(models: readonly (readonly Episode[])[], planned: number): (number | null)[] {
  const ranked = models.filter(
    (own) => isWhole(own.filter(hasScore).length, planned) && !isBaseline(own[0]?.model ?? ''),
  );
  const places = scoreRanks(ranked);
  return models.map((own) => places[ranked.indexOf(own)] ?? null);
}

/**
 * Best first: by relative score, or where a scenario has none, by each mean's place between the lowest and
 * the highest. Those that lack too many of their `planned` scores come last.
 */
export function byScore<Model extends Scores>(models: readonly Model[], planned: number): Model[] {
  const all = models.flatMap(({ scores }) => scores);
  const byScenario = groupBy(all, ({ scenario }) => scenario);
  const isRelative = all.every(({ relativeScore }) => relativeScore !== null);
  const merit = ({ scores, relativeScore }: Model): number =>
    isRelative
      ? (relativeScore ?? 0)
      : sum(scores, ({ scenario, meanScore }) => {
          const means = (byScenario.get(scenario) ?? []).map((one) => one.meanScore);
          return (meanScore - Math.min(...means)) / (Math.max(...means) - Math.min(...means) || 1);
        });
  const whole = (model: Model): number => Number(isWhole(countScores(model), planned));
  return models.toSorted((a, b) => whole(b) - whole(a) || merit(b) - merit(a));
}
