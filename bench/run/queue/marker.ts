import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { parseStored, type StoredFormat } from '../../base/input/stored.js';
import { writeAtomic } from '../../base/storage.js';
import { FORMAT_VERSION } from '../../judge/trace/events.js';
import { asJson } from '../folder/folder.js';

/** In a run's folder for as long as a server may hold something that the folder lacks. */
const Marker = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  server: z.string(),
  id: z.string().regex(/^[0-9a-f]{16}$/),
});
type Marker = z.infer<typeof Marker>;

const MARKER_FORMAT: StoredFormat = {
  version: FORMAT_VERSION,
  damaged: () => 'It is damaged. Delete it to go on without what the queue holds.',
};

function markerPath(dir: string): string {
  return join(dir, 'queue.json');
}

export function readMarker(dir: string): Marker | undefined {
  const file = markerPath(dir);
  return existsSync(file)
    ? parseStored(readFileSync(file, 'utf8'), Marker, MARKER_FORMAT, { file })
    : undefined;
}

export function writeMarker(dir: string, server: string, id: string): void {
  writeAtomic(markerPath(dir), asJson({ formatVersion: FORMAT_VERSION, server, id }));
}

export function removeMarker(dir: string): void {
  rmSync(markerPath(dir), { force: true });
}

export function uncollected(dir: string, { server }: Marker): string {
  return `The queue at ${server} may hold replies that this run has paid for. Resume with --queue ${server} to collect them, or delete ${markerPath(dir)} to go on without them.`;
}
