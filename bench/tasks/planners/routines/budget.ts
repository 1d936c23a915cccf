// Sharing out an episode's calls.
import type { Player } from './planner.js';

/** The calls that are left once each night has its `sleep`. */
export function spareCalls({ callsLeft, daysLeft }: Player): number {
  return callsLeft - daysLeft;
}

/** Call it in the morning. It gives how much is left of today's even share of the spare calls. */
export function todaysCalls(player: Player, weight = 1): () => number {
  const keep = player.callsLeft - Math.floor((weight * spareCalls(player)) / player.daysLeft);
  return () => Math.min(spareCalls(player), player.callsLeft - keep);
}
