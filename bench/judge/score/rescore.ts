import type { TraceEvent } from '../trace/events.js';
import type { Scoring } from '../trace/scoring.js';
import { EpisodeScorer } from './episode.js';

const ENDED_EARLY = {
  cause: 'interrupted',
  detail: 'The scorer of its day ended this episode, and this scorer would have let it go on.',
} as const;

/**
 * A trace as it would read had other parameters judged the same play. Calls after the new ending are left
 * out, though what they cost is not. An episode that would not have ended yet is left without a score.
 */
export function rescored(events: readonly TraceEvent[], scoring: Scoring): TraceEvent[] {
  const [recorded, now] = [new EpisodeScorer(), new EpisodeScorer()];
  const restate = (event: TraceEvent): TraceEvent[] => {
    const hasEnded = now.judge?.ending !== undefined;
    if (event.type === 'start') return [{ ...event, scoring }];
    if (event.type === 'call' && hasEnded) return [];
    if (event.type === 'end' && recorded.judge?.ending && !hasEnded)
      return [{ type: 'end', unscored: ENDED_EARLY }];
    return [event];
  };
  return events.flatMap((event) => {
    recorded.add(event);
    const restated = restate(event);
    for (const one of restated) now.add(one);
    return restated;
  });
}
