// The way back to the Farm and to bed.
import { TICKS_PER_TEN_MINUTES } from '../../contract/protocol/actions.js';
import { DIRECTIONS, type Point, samePoint, tileKey } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { floorOf } from '../../contract/protocol/state.js';
import { refused, type ToolResult } from '../../contract/session/tool.js';
import type { Setback } from './act.js';
import { findPath } from './path.js';
import { deadEnds, findRoute, isAtExit } from './route.js';
import { travelTo } from './walk.js';

export const FARM = 'Farm';
export const HOME = 'FarmHouse';

/** The game's pace on open ground, without buffs: the ticks for a step, and for going through an exit. */
const TICKS = { step: 12, exhaustedStep: 29, exit: 30 };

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

/** The game minutes that `sleep` would walk for, rounded up to ten. Undefined if no way is open. */
export function minutesToBed(state: GameState): number | undefined {
  const { farmer } = state;
  const bed = state.maps.get(HOME)?.spots.find(({ kind }) => kind === 'bed');
  const route = farmer.location === HOME ? [] : findRoute(state, HOME);
  if (!bed || !route) return undefined;
  let location = farmer.location;
  let from: Point = farmer;
  let steps = 0;
  for (const exit of route) {
    steps += findPath(state, { location, from, isGoal: (at) => isAtExit(exit, at) })?.length ?? 0;
    location = exit.to;
    from = { x: exit.toX, y: exit.toY };
  }
  steps += findPath(state, { location, from, isGoal: (at) => samePoint(at, bed) })?.length ?? 0;
  const ticks = steps * (farmer.exhausted ? TICKS.exhaustedStep : TICKS.step) + route.length * TICKS.exit;
  return 10 * Math.ceil(ticks / TICKS_PER_TEN_MINUTES);
}
