// Where a map has room for a place, judged from its ground alone: what grows there differs by seed.
import {
  byReadingOrder,
  DIRECTIONS,
  type Point,
  samePoint,
  tileKey,
} from '../../../harness/contract/protocol/geometry.js';
import { type GameMap, GROUND } from '../../../harness/contract/protocol/state.js';
import { FARM, groundAt, isLand, isOpenGround, isThreshold } from '../../world/sim/core/maps.js';
import { forageRules } from '../../world/sim/mechanics/forage/tables.js';

export type Maps = ReadonlyMap<string, GameMap>;

/** The tiles that can be walked to from any way into the map, have land all around, and on the Farm can be dug. */
function openTiles(maps: Maps, location: string): Point[] {
  const map = maps.get(location);
  if (!map) return [];
  const arrivals = [...maps.values()].flatMap(({ exits }) => exits.filter(({ to }) => to === location));
  const reached = new Map<string, Point>();
  const { bridge } = forageRules();
  // Unlike debris, the broken bridge is there on every seed, and no tool clears it.
  const isBridge = (tile: Point): boolean => location === bridge.location && samePoint(tile, bridge);
  const reach = (tile: Point): unknown =>
    isLand(map, tile) && !isBridge(tile) && reached.set(tileKey(tile), tile);
  for (const { toX, toY } of arrivals) reach({ x: toX, y: toY });
  // A Map's iterator goes on to the entries that are added on the way.
  for (const { x, y } of reached.values())
    for (const step of DIRECTIONS) reach({ x: x + step.x, y: y + step.y });
  return [...reached.values()]
    .filter((tile) => isOpenGround(map, tile) && !isThreshold(maps, location, tile))
    .filter((tile) => location !== FARM || groundAt(map, tile) === GROUND.diggable)
    .sort(byReadingOrder);
}

const known = new WeakMap<Maps, Map<string, readonly Point[]>>();

/** The top left corners, in reading order, at which a rectangle of this size lies wholly on open ground. */
export function openCorners(maps: Maps, location: string, width: number, height: number): readonly Point[] {
  const key = `${location} ${width} ${height}`;
  const found = known.get(maps) ?? new Map<string, readonly Point[]>();
  const corners = found.get(key) ?? findCorners(maps, location, width, height);
  known.set(maps, found.set(key, corners));
  return corners;
}

/** A rectangle fits where two that are one tile smaller fit side by side. */
function findCorners(maps: Maps, location: string, width: number, height: number): readonly Point[] {
  if (width === 1 && height === 1) return openTiles(maps, location);
  const [across, down] = height > 1 ? [0, 1] : [1, 0];
  const smaller = openCorners(maps, location, width - across, height - down);
  const index = (x: number, y: number): number => x * 1024 + y;
  const fits = new Set(smaller.map(({ x, y }) => index(x, y)));
  return smaller.filter(({ x, y }) => fits.has(index(x + across, y + down)));
}
