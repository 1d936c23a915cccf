// Who has too few scores to be ranked. A model that loses its bad episodes to timeouts must not lead on the rest.
import { plural } from '../../base/format.js';
import type { ModelSummary } from '../../judge/score/summary.js';

/** One episode in this many may lack a score. */
const ONE_IN = 10;

export function isWhole(scored: number, planned: number): boolean {
  return scored > 0 && (planned - scored) * ONE_IN <= planned;
}

/** Null if it can be ranked. `missing` counts the scenarios in which it has no score at all. */
export function whyUnranked(summary: ModelSummary, missing: number): string | null {
  const planned = summary.episodes + summary.unplayed;
  const unscored = summary.unscored + summary.unplayed;
  const causes = [...summary.causes.map(({ cause }) => cause), ...(summary.unplayed > 0 ? ['unplayed'] : [])];
  if (!isWhole(planned - unscored, planned))
    return `${unscored} of ${planned} episodes have no score (${causes.join(', ')})`;
  return missing > 0 ? `${plural(missing, 'scenario')} missing` : null;
}
