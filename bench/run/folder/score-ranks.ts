import { groupBy, sum } from '../../../harness/base/collections.js';
import { leadsAmong, type Placing, placings } from '../../base/stats/ranking.js';
import { gainTest } from '../../base/stats/scores.js';
import type { Episode } from '../../judge/score/episode.js';
import { pairScores, type Scores, scoresOf } from '../../judge/score/scores.js';
import { isBaseline } from '../baselines/baselines.js';
import { isWhole } from './unranked.js';

/** The two-sided p-value that `a` scores more, in the worlds that both have a score for. */
function leadTest(a: readonly Episode[], b: readonly Episode[]): number {
  return Math.min(1, 2 * gainTest(pairScores(b, a).map(({ gain }) => gain)));
}

export function countScores({ scores }: Pick<Scores, 'scores'>): number {
  return sum(scores, ({ episodes }) => episodes);
}

/** The relative score or, where a scenario has none, each mean's place between the lowest and the highest. */
function meritAmong(models: readonly Scores[]): (model: Scores) => number {
  const all = models.flatMap(({ scores }) => scores);
  if (all.every(({ relativeScore }) => relativeScore !== null))
    return ({ relativeScore }) => relativeScore ?? 0;
  const byScenario = groupBy(all, ({ scenario }) => scenario);
  return ({ scores }) =>
    sum(scores, ({ scenario, meanScore }) => {
      const means = (byScenario.get(scenario) ?? []).map((one) => one.meanScore);
      return (meanScore - Math.min(...means)) / (Math.max(...means) - Math.min(...means) || 1);
    });
}

/** Takes each model's episodes, of `planned` that should have a score. Baselines get no placing. */
export function scorePlacings(
  models: readonly (readonly Episode[])[],
  planned: number,
  mayRank: (index: number) => boolean = () => true,
): (Placing | null)[] {
  const all = models.map((episodes) => ({
    episodes,
    model: episodes[0]?.model ?? '',
    ...scoresOf(episodes),
  }));
  const ranked = all.filter(
    (own, index) => mayRank(index) && isWhole(countScores(own), planned) && !isBaseline(own.model),
  );
  const merit = meritAmong(all);
  const placed = placings(
    ranked.map((own) => ({ model: own.model, figure: merit(own) })),
    leadsAmong(ranked, (a, b) => leadTest(a.episodes, b.episodes)),
  );
  return all.map((own) => placed[ranked.indexOf(own)] ?? null);
}

/** Best first. Those that lack too many of their `planned` scores come last. */
export function byScore<Model extends Scores>(models: readonly Model[], planned: number): Model[] {
  const merit = meritAmong(models);
  const whole = (model: Model): number => Number(isWhole(countScores(model), planned));
  return models.toSorted((a, b) => whole(b) - whole(a) || merit(b) - merit(a));
}
