// The closing table's parts for scores and for milestones.
import { amount, percent, range, table } from '../../base/format.js';
import type { ModelSummary } from '../../judge/score/summary.js';
import { inPlaceOrder, pairwiseTable, rankRange } from '../../run/folder/rank-words.js';
import { byScore, countScores } from '../../run/folder/score-ranks.js';
import type { Report } from '../../run/folder/standing.js';

export function inScoreOrder({ models, scoreScenarios, trials }: Report): Report['models'] {
  return scoreScenarios === 0 ? models : byScore(models, scoreScenarios * trials);
}

/** The standings by score, and each scenario's mean. Empty if no scenario has a score. */
export function scoreTables(report: Report): string {
  if (report.scoreScenarios === 0) return '';
  const models = inScoreOrder(report);
  const ids = [...new Set(models.flatMap(({ scores }) => scores.map(({ scenario }) => scenario)))].sort();
  const isRelative = models.some(({ relativeScore }) => relativeScore !== null);
  const standings = models.map(({ model, scorePlacing, relativeScore, relativeScoreInterval, ...row }) => [
    model,
    rankRange(scorePlacing),
    `${countScores(row)}/${report.scoreScenarios * report.trials}`,
    ...(isRelative ? [percent(relativeScore), range(relativeScoreInterval)] : []),
  ]);
  const means = ids.map((id) => [
    id,
    ...models.map(({ scores }) => amount(scores.find(({ scenario }) => scenario === id)?.meanScore ?? null)),
  ]);
  return [
    table([
      ['by score', 'rank', 'scored', ...(isRelative ? ['relative score', '95% CI'] : [])],
      ...standings,
    ]),
    table(
      pairwiseTable(
        'pairs, by score',
        inPlaceOrder(models, ({ scorePlacing }) => scorePlacing),
      ),
    ),
    table([['mean score', ...models.map(({ model }) => model)], ...means]),
    isRelative && 'A relative score of 0% is doing nothing, and 100% is the oracle, in the same world.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Empty unless some episode that failed reached a milestone. */
export function milestoneTable(models: readonly ModelSummary[]): string {
  if (models.every(({ partialCredit, completionRate }) => (partialCredit ?? 0) <= (completionRate ?? 0)))
    return '';
  return table([
    ['model', 'milestones reached', 'rate with partial credit'],
    ...models.map(({ model, milestones, partialCredit }) => [model, milestones, percent(partialCredit)]),
  ]);
}
