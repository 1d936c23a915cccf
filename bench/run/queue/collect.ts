// Moves what workers recorded into the run's folder.
import { parseJson } from '../../../harness/model/json.js';
import { InputError } from '../../base/problems.js';
import { isFile } from '../../base/storage.js';
import type { Episode } from '../../judge/score/episode.js';
import { TraceEvent } from '../../judge/trace/events.js';
import { NO_TRACE, readTrace, type StoredTrace, TraceFile } from '../../judge/trace/file.js';
import { type RunFolder, type Slot, scoreEvents } from '../folder/folder.js';
import type { Assignment } from './messages.js';
import type { Store } from './store.js';

export function storedTrace(folder: RunFolder, slot: Slot): StoredTrace {
  const path = folder.tracePath(slot);
  return isFile(path) ? readTrace(path) : NO_TRACE;
}

/** The parsed copy is not used, so that the trace gets each line exactly as the worker wrote it. */
function isEvent(data: unknown): data is TraceEvent {
  return TraceEvent.safeParse(data).success;
}

function scoreChecked(folder: RunFolder, path: string, events: readonly unknown[]): Episode | undefined {
  if (events.length === 0) return undefined;
  const episode = events.every(isEvent) ? scoreEvents(events, path) : undefined;
  if (episode && folder.tracePath(episode) === path && episode.backend === folder.manifest.backend)
    return episode;
  throw new InputError({ file: path, message: 'Its events are damaged, or of another episode or backend.' });
}

/**
 * Closes an assignment, adds its events to the trace and scores the whole. The server's copy goes only once the
 * trace is on disk, and events that the trace has already are skipped, so a kill at any point loses nothing.
 */
export async function collect(
  store: Store,
  folder: RunFolder,
  [id, assignment]: readonly [string, Assignment],
  warn: (message: string) => void,
): Promise<Episode | undefined> {
  const [, lines] = await Promise.all([store.close(id), store.events(id)]);
  const path = folder.tracePath(assignment);
  const stored = storedTrace(folder, assignment);
  const { events } = stored;
  // A trace that was moved away has lost its earlier rollouts, but each assignment starts a new rollout.
  let added = lines.slice(Math.max(0, events.length - assignment.base)).map(parseJson);
  let episode: Episode | undefined;
  try {
    episode = scoreChecked(folder, path, [...events, ...added]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`What a worker sent is dropped. ${error.message}`);
    added = [];
    episode = scoreChecked(folder, path, events);
  }
  if (added.length > 0) {
    const file = new TraceFile(path, stored);
    try {
      for (const event of added) file.write(event as TraceEvent);
      await file.flush();
    } finally {
      file.close();
    }
  }
  await store.removeAssignment(id);
  return episode;
}
