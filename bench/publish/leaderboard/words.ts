// Wording that the page, the Markdown and the terminal share.
import { amount, dollars, NONE, percent, range, someOf } from '../../base/format.js';
import type { Board, Move, Row } from './data.js';

export const VERDICTS = { supported: 'supported', refuted: 'refuted', undecided: 'not yet decided' } as const;

export const RANKING_METHOD =
  'Completion is verified episodes over scored ones, with a 95% interval. ' +
  'Models that cannot be told apart share a rank. Baselines are scripts, for reference.';

export const SCORE_METHOD =
  'A relative score of 0% is doing nothing, and 100% is the oracle, in the same world. ' +
  'Each scenario has its mean score. Scores are no part of completion.';

/** A header and a line for each of `rows`, best first. Empty if no scenario has a score. */
export function scoreTable({ scenarios, byScore }: Board, rows: readonly Row[]): string[][] {
  const ids = scenarios.filter(({ judgedBy }) => judgedBy).map(({ id }) => id);
  const lines = byScore
    .flatMap((name) => rows.filter(({ model }) => model === name))
    .map((row) => [
      String(row.scoreRank ?? (row.baseline ? 'baseline' : NONE)),
      row.model,
      percent(row.relativeScore),
      range(row.relativeScoreInterval),
      ...ids.map((id) => meanScoreOf(row, id)),
    ]);
  return ids.length > 0 ? [['Rank', 'Model', 'Relative score', '95% CI', ...ids], ...lines] : [];
}

export function meanScoreOf({ scores }: Row, id: string): string {
  return amount(scores.find(({ scenario }) => scenario === id)?.meanScore ?? null);
}

/** A plus marks a cost that is known only in part. */
export function costOf(row: Row, usd: number | null): string {
  if (row.episodes === 0) return NONE;
  return dollars(usd) + (usd !== null && row.unpricedCalls > 0 ? '+' : '');
}

export function notesOn({ unranked, baseline, passedOver, carriedFrom }: Row): string[] {
  return [
    ...(unranked ? [`${baseline ? 'Incomplete' : 'Not ranked'}: ${unranked}.`] : []),
    ...(carriedFrom ? [`Carried from release ${carriedFrom.release} by bench upgrade.`] : []),
    ...(passedOver ? [`Its later run of ${passedOver} scored nothing or had fewer scenarios.`] : []),
  ];
}

export function describeMove({ model, direction, of, since, from, to, test, scenarios }: Move): string {
  const evidence = test
    ? `p = ${test.p.toPrecision(2)}, against ${test.threshold.toPrecision(2)}`
    : 'a script, so not by chance';
  const change =
    of === 'score'
      ? `Its mean score on ${scenarios[0]} went from ${amount(from)} to ${amount(to)}`
      : `Completion went from ${percent(from)} to ${percent(to)}`;
  const verb = direction === 'up' ? 'rose' : 'fell';
  return `${model} ${verb} on ${someOf(scenarios, 3)} since ${since} (${evidence}). ${change}.`;
}
