// What verify and replay both read of a stored run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '../../../harness/model/json.js';
import { isFile } from '../../base/storage.js';
import type { ReplyEvent, TraceEvent } from '../../judge/trace/events.js';
import { fingerprintsOf } from '../../run/folder/fingerprints.js';
import type { RunFolder, Slot } from '../../run/folder/folder.js';

export function nameOf({ model, scenario, trial }: Slot): string {
  return `${model} on ${scenario}, trial ${trial}`;
}

export function lastTake(events: readonly TraceEvent[]): TraceEvent[] {
  return events.slice(events.findLastIndex(({ type }) => type === 'take'));
}

export function isAnswer(event: TraceEvent): event is ReplyEvent & { status: number } {
  return event.type === 'reply' && event.accepted && event.status !== null;
}

/** Undefined if the run has no such file. */
export function storedText({ dir }: RunFolder, name: string): string | undefined {
  const file = join(dir, name);
  if (!isFile(file)) return undefined;
  return readFileSync(file, 'utf8')
    .replace(/^\uFEFF/, '')
    .replaceAll('\r\n', '\n');
}

/** The lines of episodes.jsonl, with undefined for one that is not JSON. */
export function storedEpisodes(folder: RunFolder): unknown[] | undefined {
  return storedText(folder, 'episodes.jsonl')?.split('\n').filter(Boolean).map(parseJson);
}

const PARTS = {
  rules: "the simulator's rules",
  scorer: 'the scorer',
  prompts: 'the prompts',
  code: 'the code',
} as const;

/** Why an honest record might no longer hold, if there is a reason. */
export function likelyCause(
  { manifest }: RunFolder,
  parts: readonly Exclude<keyof typeof PARTS, 'code'>[],
): string | null {
  const today = fingerprintsOf([]);
  const differs = (part: keyof typeof PARTS): boolean =>
    manifest.fingerprints[part] !== today[part] && (part !== 'rules' || manifest.backend === 'sim');
  const named = parts.filter(differs);
  if (named.length === 0 && !differs('code')) return null;
  const what = named.length > 0 ? named.map((part) => PARTS[part]).join(' and ') : PARTS.code;
  return `The likely cause: ${what} changed since release ${manifest.release} made this run. Try the version that made it.`;
}
