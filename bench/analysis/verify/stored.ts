// What verify and replay both read of a stored run.

import { join } from 'node:path';
import { parseJson } from '../../../harness/model/json.js';
import { storedText } from '../../base/input/stored.js';
import { release } from '../../base/paths.js';
import type { Problem } from '../../base/problems.js';
import { differingParts, VERSIONS } from '../../base/versions.js';
import type { ReplyEvent, TraceEvent } from '../../judge/trace/events.js';
import { fingerprintsOf } from '../../run/folder/fingerprints.js';
import type { RunFolder, Slot } from '../../run/folder/folder.js';

/**
 * A problem that a true run may have, after a kill or a careless copy. `untraced` leaves a result with nothing to
 * check it against, and `harmless` has no bearing on episodes.jsonl. Any other problem is an edit.
 */
export type Finding = Problem & { readonly gap?: 'untraced' | 'harmless' };

export function asHarmless(problem: Problem): Finding {
  return { ...problem, gap: 'harmless' };
}

export function nameOf({ model, scenario, trial }: Slot): string {
  return `${model} on ${scenario}, trial ${trial}`;
}

export function lastRollout(events: readonly TraceEvent[]): TraceEvent[] {
  return events.slice(events.findLastIndex(({ type }) => type === 'take'));
}

export function isAnswer(event: TraceEvent): event is ReplyEvent & { status: number } {
  return event.type === 'reply' && event.accepted && event.status !== null;
}

/** The lines of episodes.jsonl, with undefined for one that is not JSON. */
export function storedEpisodes(folder: RunFolder): unknown[] | undefined {
  return storedText(join(folder.dir, 'episodes.jsonl'))?.split('\n').filter(Boolean).map(parseJson);
}

/** Whether another release made the run, so that its calls need not lead to the same states today. */
export function isOfAnotherRelease({ manifest }: RunFolder): boolean {
  return (
    manifest.release !== release() || differingParts(manifest.versions, VERSIONS, manifest.backend).length > 0
  );
}

/** Why an honest record might no longer hold, if there is a reason. It is a hint, and decides nothing. */
export function likelyCause({ manifest }: RunFolder): string | null {
  const today = fingerprintsOf([]);
  const changed = [
    ...differingParts(manifest.versions, VERSIONS, manifest.backend).map((part) => `the ${part}`),
    ...(manifest.fingerprints.prompts === today.prompts ? [] : ['the prompts']),
  ];
  if (changed.length === 0 && manifest.fingerprints.code === today.code) return null;
  return `The likely cause: ${changed.join(' and ') || 'the code'} changed since release ${manifest.release} made this run. Try the version that made it.`;
}
