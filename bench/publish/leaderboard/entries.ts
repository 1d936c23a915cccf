import { groupBy } from '../../../harness/base/collections.js';
import { EVIDENCE } from '../../analysis/verify/evidence.js';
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

const CUT_SHORT: readonly string[] = ['budget', 'interrupted'];

/** Rankable, and stopped neither by the cap nor by a kill. */
function ranToItsEnd({ unranked, summary }: Entry): boolean {
  return (
    unranked === null &&
    summary.unplayed === 0 &&
    summary.causes.every(({ cause }) => !CUT_SHORT.includes(cause))
  );
}

/** Each counts only between entries that are equal in those before it. */
const MERITS: readonly ((entry: Entry) => number)[] = [
  ({ unranked }) => Number(unranked === null),
  ({ scored }) => scored.size,
  ({ run }) => EVIDENCE.indexOf(run.evidence ?? 'self-reported'),
  ({ summary }) => summary.episodes - summary.unscored,
];

/**
 * The best evidence of a model, and the latest of equals. Its score has no say. A night that ran to its end
 * supersedes those before it, or one timeout a night would hold the row in the past.
 */
export function entryToShow(oldestFirst: readonly Entry[]): Entry | undefined {
  const newest = oldestFirst.findLastIndex((entry) => entry.run.isNight && ranToItsEnd(entry));
  return oldestFirst
    .filter(({ run }, index) => !run.isNight || index >= newest)
    .sort((a, b) => MERITS.map((merit) => merit(a) - merit(b)).find(Boolean) ?? 0)
    .at(-1);
}

/** Of the trials of one cell, the one that it opens: the first that failed, or else the first. */
export function tellingEpisode(trials: readonly Episode[]): Episode | undefined {
  const inOrder = trials.toSorted((a, b) => a.trial - b.trial);
  return inOrder.find(({ outcome }) => outcome === 'failed') ?? inOrder[0];
}
