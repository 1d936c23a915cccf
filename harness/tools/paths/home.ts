// The way back to the Farm.
import { DIRECTIONS, type Point, tileKey } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { floorOf } from '../../contract/protocol/state.js';
import { refused, type ToolResult } from '../../contract/session/tool.js';
import type { Setback } from './act.js';
import { findPath } from './path.js';
import { deadEnds } from './route.js';
import { travelTo } from './walk.js';

export const FARM = 'Farm';
export const HOME = 'FarmHouse';

/** A tool never leaves a floor of the mines by itself, since the farmer could not walk back to it. */
export function mayLeaveForFarm({ farmer: { location }, maps }: GameState): boolean {
  return location !== FARM && floorOf(location) === 0 && maps.has(FARM);
}

function besideAny(tiles: readonly Point[]): (at: Point) => boolean {
  const keys = new Set(
    tiles.flatMap(({ x, y }) => DIRECTIONS.map((step) => tileKey({ x: x + step.x, y: y + step.y }))),
  );
  return (at) => keys.has(tileKey(at));
}

function houseDoors({ maps }: GameState): Point[] {
  return maps.get(FARM)?.exits.filter(({ to }) => to === HOME) ?? [];
}

/** Whether the farmer is on the Farm, and debris leaves no path to the house. */
export function isCutOff(state: GameState): boolean {
  const { farmer } = state;
  const doors = houseDoors(state);
  if (farmer.location !== FARM || doors.length === 0) return false;
  return !findPath(state, { location: FARM, from: farmer, isGoal: besideAny(doors) });
}

/** Enters the Farm where a path leads on to one of `targets`, or failing that to the house, or else anywhere. */
export async function enterFarm(
  game: GamePort,
  targets: readonly Point[] = [],
): Promise<Setback | undefined> {
  const state = await game.read();
  const toTargets = targets.length > 0 ? deadEnds(state, FARM, besideAny(targets)) : undefined;
  return travelTo(game, FARM, toTargets ?? deadEnds(state, FARM, besideAny(houseDoors(state))));
}

/** Walks to the Farm for a tool whose work is there. Returns the tool's result if it did not arrive. */
export async function goToFarm(game: GamePort, targets?: readonly Point[]): Promise<ToolResult | undefined> {
  const setback = await enterFarm(game, targets);
  return setback && refused(`did not reach the Farm: ${setback.why}.`);
}
