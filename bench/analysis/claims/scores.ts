// A claim about relative scores. They take the place that completion has in other claims.
import { meanInterval } from '../../base/stats/scores.js';

/** Each bound takes a missing score at its worst: doing nothing or the oracle, or any recorded score beyond them. */
export function scoreBounds(scores: readonly number[], planned: number): [number, number] {
  const filled = (value: number): number[] =>
    Array.from({ length: planned }, (_, index) => scores[index] ?? value);
  return [meanInterval(filled(Math.min(0, ...scores)))[0], meanInterval(filled(Math.max(1, ...scores)))[1]];
}

/** The interval that `episodes` would give if these scores came again and again. With none, the oracle's do. */
export function scoreBoundsAt(scores: readonly number[], episodes: number): [number, number] {
  return meanInterval(Array.from({ length: episodes }, (_, index) => scores[index % scores.length] ?? 1));
}
