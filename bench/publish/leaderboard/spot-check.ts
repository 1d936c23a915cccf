// What can be told in a second of a run that is too large to be played again unasked.
import { contentOf } from '../../analysis/verify/kept.js';
import { nameOf } from '../../analysis/verify/stored.js';
import { digest } from '../../base/digest.js';
import { InputError } from '../../base/problems.js';
import { isFile } from '../../base/storage.js';
import type { Episode } from '../../judge/score/episode.js';
import { isScored } from '../../judge/score/summary.js';
import { readTrace } from '../../judge/trace/file.js';
import { type RunFolder, scoreEvents, slotKey } from '../../run/folder/folder.js';
import { resultOf } from './stored-run.js';

/** If one in twenty of a run's passes and scores is edited, 99 samples in 100 hold such a line. */
const SAMPLE = 100;

/** Undefined if the trace is missing or damaged, which is no sign of an edit. */
function tracedResult(file: string): string | undefined {
  try {
    const events = isFile(file) ? readTrace(file).events : [];
    return events.length > 0 ? resultOf(scoreEvents(events, file)) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Scores a sample of the passes and scores from their traces. The run's bytes draw it, so a build repeats. */
export function againstSample(folder: RunFolder, episodes: readonly Episode[]): string | null {
  folder.checkScorerIsKnown();
  const edited = episodes
    .filter((episode) => isScored(episode) && (episode.outcome !== 'failed' || episode.score !== null))
    .map((episode) => ({ episode, lot: digest(contentOf(folder) + slotKey(episode)) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .slice(0, SAMPLE)
    .find(({ episode }) => {
      const traced = tracedResult(folder.tracePath(episode));
      return traced !== undefined && traced !== resultOf(episode);
    });
  return edited ? `episodes.jsonl gives ${nameOf(edited.episode)} a result that its trace does not.` : null;
}
