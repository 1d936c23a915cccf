// Wording that the page, the Markdown and the terminal share.
import { dollars, NONE, percent, someOf } from '../../base/format.js';
import type { Move, Row } from './data.js';

export const VERDICTS = { supported: 'supported', refuted: 'refuted', undecided: 'not yet decided' } as const;

export const RANKING_METHOD =
  'Completion is verified episodes over scored ones, with a 95% interval. ' +
  'Models that cannot be told apart share a rank. Baselines are scripts, for reference.';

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

export function describeMove({ model, direction, since, from, to, test, scenarios }: Move): string {
  const evidence = test
    ? `p = ${test.p.toPrecision(2)}, against ${test.threshold.toPrecision(2)}`
    : 'a script, so not by chance';
  const verb = direction === 'up' ? 'rose' : 'fell';
  return `${model} ${verb} on ${someOf(scenarios, 3)} since ${since} (${evidence}). Completion went from ${percent(from)} to ${percent(to)}.`;
}
