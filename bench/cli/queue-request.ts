// What `bench run` needs to know of the queue before it loads any of it.
import type { Flags } from '../base/terminal/flags.js';
import { GAME_FLAGS } from '../run/backends/flags.js';
import { addressOf, type QueueRequest } from '../run/queue/address.js';
import { readMarker, uncollected } from '../run/queue/marker.js';

const DEFAULT_TIMEOUT_SECONDS = 120;

/** Reads `--queue`, and refuses what cannot go with it, or without it. */
export function queueRequestOf(flags: Flags): QueueRequest | undefined {
  const { problems } = flags;
  if (!flags.has('queue')) {
    if (flags.has('queue-timeout')) problems.add('--queue-timeout needs --queue.');
    const dir = flags.on('dry-run') ? undefined : flags.values('resume')[0];
    const marker = dir === undefined ? undefined : readMarker(dir);
    if (dir !== undefined && marker) problems.add(uncollected(dir, marker));
    return undefined;
  }
  if (flags.has('agent')) problems.add(NO_AGENT);
  for (const name of GAME_FLAGS.filter((flag) => flags.has(flag)))
    problems.add(`--${name} cannot be given with --queue. Give it to each bench worker.`);
  const address = addressOf(flags);
  const timeoutSeconds = flags.whole('queue-timeout', 1, 604_800) ?? DEFAULT_TIMEOUT_SECONDS;
  return address && { address, timeoutSeconds };
}

export const NO_AGENT = '--agent cannot be used with --queue: a worker never runs a command from a job.';
