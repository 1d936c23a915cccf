// What episodes.jsonl says was played. It follows from the traces, but is all that is left where they are not.
import { join } from 'node:path';
import { z } from 'zod';
import { parseJson } from '../../../harness/model/json.js';
import { storedText } from '../../base/input/stored.js';
import type { Episode } from '../../judge/score/episode.js';
import { isScored } from '../../judge/score/summary.js';
import type { TraceEvent } from '../../judge/trace/events.js';

const Line = z.object({
  model: z.string(),
  scenario: z.string(),
  trial: z.int(),
  outcome: z.string(),
  calls: z.number(),
  requests: z.number(),
  inputTokens: z.number(),
});

export type Listed = z.infer<typeof Line> & { readonly text: string };

/** A line that cannot be read is left out: it is made again from its trace. */
export function listedEpisodes(dir: string): Listed[] {
  return (storedText(join(dir, 'episodes.jsonl')) ?? '').split('\n').flatMap((text) => {
    const { data } = Line.safeParse(parseJson(text));
    return data ? [{ ...data, text }] : [];
  });
}

/** Whether the line holds a result that its trace no longer gives. */
export function isLost(listed: Listed, episode: Episode): boolean {
  return listed.outcome !== 'unscored' && !isScored(episode);
}

/**
 * Whether a trace with no line numbers has lost a line that the order of its events does not show, as an outside
 * agent's can. Such an agent either leaves, which its `end` says, or plays until a call ends the episode.
 */
export function hasLostLine(
  events: readonly TraceEvent[],
  episode: Episode,
  listed: Listed | undefined,
): boolean {
  if (!isScored(episode)) return false;
  const [call, end] = [events.findLast((event) => event.type === 'call'), events.at(-1)];
  const stopped = call?.decision.kind === 'call' && call.decision.tool === 'stop';
  const left = episode.directed || (end?.type === 'end' && end.left !== undefined);
  if (episode.ending === 'gave_up' && !stopped && !left) return true;
  if (!listed || listed.outcome === 'unscored') return false;
  return (['calls', 'requests', 'inputTokens'] as const).some((count) => listed[count] > episode[count]);
}
