// Where the television stands.
import {
  DIRECTIONS,
  type Point,
  type Rect,
  tilesOf,
} from '../../../../../harness/contract/protocol/geometry.js';
import { GROUND } from '../../../../../harness/contract/protocol/state.js';
import { BARE } from '../../core/cell.js';
import { copyMap, doorwayOf, HOUSE, isLand, paint } from '../../core/maps.js';
import { defineState } from '../../core/mechanic.js';
import type { SaveStart } from '../../core/start.js';
import type { SimWorld } from '../../core/world.js';
import { televisionRules } from './tables.js';

/** `set` is counted from the tile inside the door, so that it keeps its place as the house grows. */
const stateOf = defineState<{ set: Rect | null }>('television set', () => ({
  set: televisionRules().televisionSet,
}));

function moved({ from, to }: Rect, x: number, y: number): Rect {
  return { from: { x: from.x + x, y: from.y + y }, to: { x: to.x + x, y: to.y + y } };
}

export function takeSavedSet(world: SimWorld, { television }: SaveStart): void {
  const { x, y } = doorwayOf(world.map(HOUSE));
  if (television !== undefined) stateOf(world).set = television && moved(television, -x, -y);
  standSet(world);
}

/** Puts the set on the house's map, which lacks it if a save furnished it or an upgrade drew it anew. */
export function standSet(world: SimWorld): void {
  const { set } = stateOf(world);
  if (!set || world.map(HOUSE).television) return;
  const map = copyMap(world.map(HOUSE));
  const door = doorwayOf(map);
  const tiles = tilesOf(moved(set, door.x, door.y)).map((tile) => ({ location: HOUSE, ...tile }));
  for (const at of tiles) if (world.hasRoom(at) && world.cell(at) === BARE) paint(map, at, GROUND.wall);
  const isInReach = (at: Point): boolean =>
    !isLand(map, at) && DIRECTIONS.some(({ x, y }) => isLand(map, { x: at.x + x, y: at.y + y }));
  const front = tiles.findLast(isInReach);
  if (front) world.replaceMap(HOUSE, { ...map, television: { x: front.x, y: front.y } });
}
