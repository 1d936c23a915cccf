// The inside of the greenhouse. The size of its bed is the wiki's, and the rest is approximate.
import { contains, type Point } from '../../../../../harness/contract/protocol/geometry.js';
import { type GameMap, GROUND } from '../../../../../harness/contract/protocol/state.js';
import { FARM, GREENHOUSE, type Interior } from '../../core/maps.js';

const SIZE = { width: 20, height: 24 };
const FLOOR = { from: { x: 1, y: 8 }, to: { x: 18, y: 22 } };
const BED = { from: { x: 4, y: 10 }, to: { x: 15, y: 19 } };
const TROUGH = { from: { x: 9, y: 7 }, to: { x: 10, y: 7 } };
const DOORWAY = { x: 10, y: 23 };
/** From the building's top left tile, as saves have it. */
const DOOR = { x: 3, y: 5 };

function groundOf(tile: Point): string {
  if (contains(BED, tile)) return GROUND.diggable;
  if (contains(TROUGH, tile)) return GROUND.water;
  return contains(FLOOR, tile) || (tile.x === DOORWAY.x && tile.y === DOORWAY.y) ? GROUND.firm : GROUND.wall;
}

export function greenhouseAt(corner: Point): Interior {
  const door = { x: corner.x + DOOR.x, y: corner.y + DOOR.y };
  const rows = Array.from({ length: SIZE.height }, (_, y) =>
    Array.from({ length: SIZE.width }, (_, x) => groundOf({ x, y })).join(''),
  );
  const exit = {
    kind: 'walk' as const,
    x: DOORWAY.x,
    y: SIZE.height,
    to: FARM,
    toX: door.x,
    toY: door.y + 1,
  };
  return { name: GREENHOUSE, door, map: { rows, outdoors: false, exits: [exit], spots: [] } };
}

/** The maps with its room, so that a scenario can name it. Where its door leads does not matter there. */
export function withGreenhouse(maps: ReadonlyMap<string, GameMap>): ReadonlyMap<string, GameMap> {
  return maps.has(GREENHOUSE) ? maps : new Map(maps).set(GREENHOUSE, greenhouseAt({ x: 0, y: 0 }).map);
}
