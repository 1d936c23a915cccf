// Getting about, and getting home.
import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import { findPath } from '../../../../harness/tools/paths/path.js';
import { findRoute, isAtExit } from '../../../../harness/tools/paths/route.js';
import { minutesToBed, now } from './clock.js';
import { call, type Play, type Player } from './planner.js';

/** Clears what stands between the farmer and a goal on this map. False if nothing that can be cleared does. */
export function* clearWay({ state }: Player, isGoal: (at: Point) => boolean): Play<boolean> {
  const { location } = state.farmer;
  const path = findPath(state, { location, from: state.farmer, isGoal, throughDebris: true }) ?? [];
  const tiles = path.filter((at) => state.tile(location, at)?.blocked);
  if (tiles.length > 0) yield call('clear', { tiles });
  return tiles.length > 0;
}

/**
 * Costs no call if the farmer is there already. If debris stops the walk, it clears that and goes on.
 * With `waits`, a locked door is waited at.
 */
export function* goTo(player: Player, location: string, waits = false): Play<boolean> {
  const isThere = (): boolean => player.state.farmer.location === location;
  const travel = call('travel', { location, ...(waits && { wait: true }) });
  if (!isThere()) yield travel;
  if (isThere()) return true;
  const [exit] = findRoute(player.state, location, true) ?? [];
  if (exit && (yield* clearWay(player, (at) => isAtExit(exit, at)))) yield travel;
  return isThere();
}

/** The minutes that can still be spent here by a farmer who is to be in bed at `bedtime`. */
export function minutesToSpare(player: Player, bedtime: number): number {
  return bedtime - now(player) - minutesToBed(player.state);
}
