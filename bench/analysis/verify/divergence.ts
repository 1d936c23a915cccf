import type { TraceEvent } from '../../judge/trace/events.js';
import { describeDifference, firstDifference } from './difference.js';
import { isAnswer } from './stored.js';

/** Something that a replay must meet again: the start, a request that was answered, or a call. */
interface Beat {
  readonly what: string;
  readonly content: unknown;
  /** The call that it leads up to, from 1. */
  readonly call: number;
  /** Its first event. */
  readonly index: number;
}

function beatsOf(rollout: readonly TraceEvent[]): Beat[] {
  const beats: Beat[] = [];
  const prompts = new Map<string, object>();
  const requests = new Map<string, { user: string; picture: string | undefined; index: number }>();
  let call = 1;
  for (const [index, event] of rollout.entries()) {
    if (event.type === 'start') {
      const content = { edits: event.edits, state: event.state };
      beats.push({ what: 'the start', content, call, index });
    } else if (event.type === 'prompt') prompts.set(event.role, { system: event.system, tools: event.tools });
    else if (event.type === 'request')
      requests.set(event.role, { user: event.user, picture: event.picture, index });
    else if (event.type === 'call') {
      const { decision, result, changes } = event;
      beats.push({ what: 'the call', content: { decision, result, changes }, call: call++, index });
    } else if (isAnswer(event)) {
      const request = requests.get(event.role);
      const content = { ...prompts.get(event.role), user: request?.user, picture: request?.picture };
      beats.push({ what: `the ${event.role}'s request`, content, call, index: request?.index ?? index });
    }
  }
  return beats;
}

export interface Parting {
  /** How many of the replay's events agree with the record. Its own end is never among them. */
  readonly kept: number;
  readonly divergence?: { readonly call: number; readonly message: string };
}

/** The replay's events before its last call. With that call, the episode would have a score. */
export function beforeLastCall(played: readonly TraceEvent[]): number {
  const index = played.findLastIndex(({ type }) => type === 'call');
  return index < 0 ? played.length - 1 : index;
}

/** Where a replay leaves its record. `cutShort` says that the record itself stops before the episode's end. */
export function compareRollouts(
  recorded: readonly TraceEvent[],
  played: readonly TraceEvent[],
  cutShort: boolean,
): Parting {
  const [before, now] = [beatsOf(recorded), beatsOf(played)];
  const end = played.at(-1);
  const broke = end?.type === 'end' ? end.unscored?.detail : undefined;
  const parted = (kept: number, call: number, message: string): Parting => ({
    kept,
    divergence: { call, message },
  });
  for (const [index, { what, content, call }] of before.entries()) {
    const beat = now[index];
    if (!beat) return parted(beforeLastCall(played), call, broke ?? `the episode now ends before ${what}.`);
    if (beat.what !== what) return parted(beat.index, call, `${beat.what} now comes in place of ${what}.`);
    const difference = firstDifference(content, beat.content);
    if (difference)
      return parted(beat.index, call, `${what} differs at ${describeDifference(difference, 'it is now')}`);
  }
  const extra = now[before.length];
  const kept = extra?.index ?? played.length - (end?.type === 'end' ? 1 : 0);
  if (cutShort || (!extra && !broke)) return { kept };
  const calls = recorded.filter(({ type }) => type === 'call').length;
  return parted(kept, calls + 1, broke ?? 'the episode now goes on past its record.');
}
