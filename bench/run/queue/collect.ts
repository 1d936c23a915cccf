// Moves what workers recorded into the run's folder.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseJson } from '../../../harness/model/json.js';
import { InputError } from '../../base/problems.js';
import { GRACE_SECONDS } from '../../base/stop.js';
import { isFile } from '../../base/storage.js';
import type { Episode } from '../../judge/score/episode.js';
import { TraceEvent } from '../../judge/trace/events.js';
import { readTrace, type StoredTrace, TraceFile } from '../../judge/trace/file.js';
import { type RunFolder, type Slot, scoreEvents } from '../folder/folder.js';
import type { Turn } from './messages.js';
import type { Store } from './store.js';

export function storedTrace(folder: RunFolder, slot: Slot): StoredTrace {
  const path = folder.tracePath(slot);
  return isFile(path) ? readTrace(path) : { events: [], tornAt: undefined };
}

/** Checks without rebuilding, so that a line is written as its worker wrote it. */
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
 * Closes a turn, adds its events to the trace and scores the whole. The server's copy goes only once the
 * trace is on disk, and events that the trace has already are skipped, so a kill at any point loses nothing.
 */
export async function collect(
  store: Store,
  folder: RunFolder,
  [id, turn]: readonly [string, Turn],
  warn: (message: string) => void,
): Promise<Episode | undefined> {
  const [, lines] = await Promise.all([store.close(id), store.events(id)]);
  const path = folder.tracePath(turn);
  const { events, tornAt } = storedTrace(folder, turn);
  // A trace that was moved away has lost its earlier takes, but a turn begins with a take of its own.
  let added = lines.slice(Math.max(0, events.length - turn.base)).map(parseJson);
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
    const file = new TraceFile(path, tornAt);
    try {
      for (const event of added) file.write(event as TraceEvent);
      await file.flush();
    } finally {
      file.close();
    }
  }
  await store.removeTurn(id);
  return episode;
}

/** Stops the workers of a coordinator that died, gives their requests a moment, and collects every turn. */
export async function collectOrphans(
  store: Store,
  folder: RunFolder,
  warn: (message: string) => void,
): Promise<void> {
  await store.endLease();
  const turns = await store.turns();
  for (const [id] of turns) await store.withdraw(id);
  const deadline = performance.now() + GRACE_SECONDS * 1000;
  while (performance.now() < deadline && (await store.isAnyPlaying())) await sleep(100);
  for (const turn of turns) await collect(store, folder, turn, warn);
}
