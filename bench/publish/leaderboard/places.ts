import { passLeads, placings } from '../../base/stats/ranking.js';
import type { Board, Row } from './data.js';
import { groupOf, MEASURES, type Measure, pricedRows } from './measures.js';

function withCompletionPlacings(rows: readonly Row[], scenarios: Board['scenarios']): Row[] {
  const canPass = scenarios.map(MEASURES.completion.covers);
  if (!canPass.includes(true)) return rows.map((row) => ({ ...row, rank: row.scoreRank }));
  const ranked = rows.filter(({ baseline, unranked }) => !baseline && unranked === null);
  const standings = ranked.map(({ cells, trials }) =>
    cells.filter((_, index) => canPass[index]).map((cell) => ({ ...cell, unscored: trials - cell.trials })),
  );
  const places = placings(
    ranked.map(({ model, completionRate }) => ({ model, figure: completionRate ?? 0 })),
    passLeads(standings),
  );
  return rows
    .map((row) => {
      const placing = places[ranked.indexOf(row)] ?? null;
      return { ...row, placing, rank: placing?.range[0] ?? null };
    })
    .sort(
      (a, b) =>
        groupOf(a, a.placing) - groupOf(b, b.placing) ||
        (b.completionRate ?? -1) - (a.completionRate ?? -1) ||
        (a.model < b.model ? -1 : 1),
    );
}

function costFrontier(measure: Measure, rows: readonly Row[]): Row[] {
  const priced = pricedRows(measure, rows);
  return priced
    .filter(
      (a) =>
        !priced.some(
          (b) => b.cost <= a.cost && b.figure >= a.figure && (b.cost < a.cost || b.figure > a.figure),
        ),
    )
    .map(({ row }) => row);
}

/** With placings by completion, and in their order if anything can pass, and with both cost frontiers. */
export function placed(unplaced: readonly Row[], scenarios: Board['scenarios']): Row[] {
  const rows = withCompletionPlacings(unplaced, scenarios);
  const byCompletion = costFrontier(MEASURES.completion, rows);
  const byScore = costFrontier(MEASURES.score, rows);
  return rows.map((row) => ({
    ...row,
    frontier: byCompletion.includes(row),
    scoreFrontier: byScore.includes(row),
  }));
}
