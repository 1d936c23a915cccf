import { compact, dollars, table } from '../../base/format.js';
import type { ModelSummary } from '../../judge/score/summary.js';

/** Cost by role and by game day, over the episodes that had a director. Empty if none had. */
export function roleTable(models: readonly ModelSummary[]): string {
  const rows = models.flatMap(({ model, directed }) =>
    (directed?.roles ?? []).map((spend) => {
      const atLeast = spend.costUsd !== null && spend.unpricedCalls > 0 ? '+' : '';
      return [
        `${model}, ${spend.role}`,
        directed?.gameDays ?? 0,
        spend.requests,
        compact(spend.inputTokens + spend.outputTokens),
        dollars(spend.costUsd) + atLeast,
        dollars(spend.costPerGameDayUsd) + atLeast,
      ];
    }),
  );
  const header = ['directed play', 'game days', 'requests', 'tokens', 'cost', 'per game day'];
  return rows.length > 0 ? table([header, ...rows]) : '';
}
