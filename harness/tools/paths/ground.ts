import { type Point, samePoint } from '../../contract/protocol/geometry.js';
import { BROKEN_BRIDGE } from '../../contract/protocol/grounds.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { GROUND, type Tile } from '../../contract/protocol/state.js';

/** The tile's `GROUND` character; undefined off the map. */
export function groundAt(state: GameState, location: string, { x, y }: Point): string | undefined {
  return state.maps.get(location)?.rows[y]?.[x];
}

export function isFloor(ground: string | undefined): boolean {
  return ground === GROUND.diggable || ground === GROUND.firm;
}

const CLEARABLE: ReadonlySet<string> = new Set(['weeds', 'stone', 'twig', 'grass', 'tree', 'stump']);

/** Whether the starter tools can remove what is on the tile, short of destroying a live crop. */
export function isClearable(tile: Tile | undefined): boolean {
  return tile?.thing ? CLEARABLE.has(tile.thing.kind) : tile?.crop?.dead === true;
}

/** Whether it is worth naming as what closes a way: debris, or a bridge that can be mended. */
export function isHindrance(tile: Tile | undefined): boolean {
  const name = tile?.thing?.name ?? '';
  return isClearable(tile) || name === BROKEN_BRIDGE.name;
}

export function villagerAt(state: GameState, location: string, at: Point): string | undefined {
  for (const [name, one] of state.villagers) if (one.location === location && samePoint(one, at)) return name;
  return undefined;
}

/** Why nobody can stand on a tile of the farmer's map, or undefined if they can. */
export function obstacleAt(state: GameState, at: Point): string | undefined {
  const { location } = state.farmer;
  const ground = groundAt(state, location, at);
  if (ground === undefined) return `outside ${location}`;
  if (ground === GROUND.water) return 'water';
  if (ground === GROUND.wall) return 'a wall or building';
  const villager = villagerAt(state, location, at);
  if (villager) return `taken by ${villager}`;
  const tile = state.tile(location, at);
  return tile?.blocked ? `taken by ${tile.thing?.name ?? tile.crop?.name ?? 'something'}` : undefined;
}
