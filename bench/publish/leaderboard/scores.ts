import { byScore, ranksByScore } from '../../run/folder/score-ranks.js';
import type { Board, Row } from './data.js';
import type { Entry } from './entries.js';

/** The rows with their ranks by score, best first. Undefined if no scenario has a score. */
export function inScoreOrder(
  rows: readonly { readonly shown: Entry; readonly row: Row }[],
  scenarios: Board['scenarios'],
): Row[] | undefined {
  const graded = scenarios.filter(({ judgedBy }) => judgedBy).length;
  if (graded === 0) return undefined;
  // Runs may differ in their trials, and a short one is not a broken one.
  const planned = graded * Math.min(...rows.map(({ row }) => row.trials));
  const ranks = ranksByScore(
    rows.map(({ shown }) => (shown.unranked === null ? [...shown.scored.values()].flat() : [])),
    planned,
  );
  const ranked = rows.map(({ row }, index) => ({ ...row, scoreRank: ranks[index] ?? null }));
  return byScore(ranked, planned).sort((a, b) => Number(a.unranked !== null) - Number(b.unranked !== null));
}
