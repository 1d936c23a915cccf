// What `bench run` needs to know of the queue before it loads any of it.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Flags } from '../cli/flags.js';
import { GAME_FLAGS } from '../game/flags.js';
import { parseStored, type StoredFormat } from '../input/stored.js';
import { asJson } from '../run/folder.js';
import { writeAtomic } from '../run/storage.js';
import { FORMAT_VERSION } from '../trace/events.js';
import { type Address, addressOf } from './address.js';

const DEFAULT_TIMEOUT_SECONDS = 120;

export interface QueueRequest {
  readonly address: Address;
  /** How long a model may go with no worker to play it. */
  readonly timeoutSeconds: number;
}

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

/** Reads `--queue`, and refuses what cannot go with it, or without it. */
export function queueRequestOf(flags: Flags): QueueRequest | undefined {
  const { faults } = flags;
  if (!flags.has('queue')) {
    if (flags.has('queue-timeout')) faults.add('--queue-timeout needs --queue.');
    const dir = flags.on('dry-run') ? undefined : flags.values('resume')[0];
    const marker = dir === undefined ? undefined : readMarker(dir);
    if (dir !== undefined && marker) faults.add(uncollected(dir, marker));
    return undefined;
  }
  if (flags.has('agent')) faults.add(NO_AGENT);
  for (const name of GAME_FLAGS.filter((flag) => flags.has(flag)))
    faults.add(`--${name} cannot be given with --queue. Give it to each bench worker.`);
  const address = addressOf(flags);
  const timeoutSeconds = flags.whole('queue-timeout', 1, 604_800) ?? DEFAULT_TIMEOUT_SECONDS;
  return address && { address, timeoutSeconds };
}

export const NO_AGENT = '--agent cannot be used with --queue: a worker never runs a command from a job.';
