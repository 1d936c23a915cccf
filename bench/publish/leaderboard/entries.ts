import { groupBy } from '../../base/collections.js';
import type { Episode } from '../../judge/score/episode.js';
import { isScored, type ModelSummary, summarize } from '../../judge/score/summary.js';
import { planOf } from '../../run/folder/manifest.js';
import { whyUnranked } from '../../run/folder/unranked.js';
import type { StoredRun } from './stored-run.js';

/** One model's part of one run. */
export interface Entry {
  readonly run: StoredRun;
  readonly summary: ModelSummary;
  /** By scenario. One with none has no key. */
  readonly scored: ReadonlyMap<string, readonly Episode[]>;
  /** Why it is not whole enough to be ranked, if so. */
  readonly unranked: string | null;
}

/** `scenarios` is the size of the run's suite. */
export function entriesOf(run: StoredRun, scenarios: number): Entry[] {
  const byModel = groupBy(run.episodes.filter(isScored), ({ model }) => model);
  return summarize(planOf(run.manifest), run.episodes).models.map((summary) => {
    const scored = groupBy(byModel.get(summary.model) ?? [], ({ scenario }) => scenario);
    return { run, summary, scored, unranked: whyUnranked(summary, scenarios - scored.size) };
  });
}

/** A model's latest, but that neither an outage nor a try of a few scenarios replaces a result. */
export function entryToShow(oldestFirst: readonly Entry[]): Entry | undefined {
  const worth = ({ scored, run }: Entry): number => (scored.size > 0 ? run.manifest.scenarios.length : 0);
  return oldestFirst.toSorted((a, b) => worth(a) - worth(b)).at(-1);
}
