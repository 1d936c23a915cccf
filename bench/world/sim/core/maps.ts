import { z } from 'zod';
import type { FarmType } from '../../../../harness/contract/protocol/edits.js';
import { DIRECTIONS, type Point, tileKey } from '../../../../harness/contract/protocol/geometry.js';
import { type Exit, type GameMap, GROUND } from '../../../../harness/contract/protocol/state.js';
import type { Building } from '../../saves/format/locations.js';
import { atlas, chartOf, drawMap, FARM, farmChart, HOUSE } from './charts.js';
import { onceEach } from './data.js';
import { frozen } from './frozen.js';

export { atlas, FARM, HOUSE };
export const MINE = 'Mine';
/** It has no seasons. A world has this map only once it is repaired. */
export const GREENHOUSE = 'Greenhouse';

/** The maps among these on which crops and fruit trees grow. */
export function farmlandIn(all: ReadonlyMap<string, GameMap>): string[] {
  return all.has(GREENHOUSE) ? [FARM, GREENHOUSE] : [FARM];
}

const bareMap = onceEach((name: string) => drawMap(chartOf(name)));
/** With no building on it. */
export const bareFarm: (type: FarmType) => GameMap = onceEach((type) => drawMap(farmChart(type)));

/** The `GROUND` character of a tile. All that lies off the map is wall. */
export function groundAt(map: GameMap, { x, y }: Point): string {
  return map.rows[y]?.[x] ?? GROUND.wall;
}

export function isLand(map: GameMap, tile: Point): boolean {
  const ground = groundAt(map, tile);
  return ground === GROUND.diggable || ground === GROUND.firm;
}

/** Land all around, so that one thing set down here closes no way. */
export function isOpenGround(map: GameMap, tile: Point): boolean {
  for (let y = tile.y - 1; y <= tile.y + 1; y++) {
    for (let x = tile.x - 1; x <= tile.x + 1; x++) if (!isLand(map, { x, y })) return false;
  }
  return true;
}

/** By tile key, the fewest steps to each tile that can be reached. */
export function stepsFrom(start: Point, canWalk: (tile: Point) => boolean): Map<string, number> {
  const steps = new Map([[tileKey(start), 0]]);
  const queue = [{ ...start, taken: 0 }];
  for (const { x, y, taken } of queue) {
    for (const step of DIRECTIONS) {
      const next = { x: x + step.x, y: y + step.y, taken: taken + 1 };
      if (steps.has(tileKey(next)) || !canWalk(next)) continue;
      steps.set(tileKey(next), next.taken);
      queue.push(next);
    }
  }
  return steps;
}

const thresholds = new WeakMap<ReadonlyMap<string, GameMap>, ReadonlySet<string>>();

function thresholdsOf(all: ReadonlyMap<string, GameMap>): ReadonlySet<string> {
  const keys = new Set<string>();
  for (const [location, { exits, spots }] of all) {
    for (const point of [...exits, ...spots]) keys.add(`${location} ${tileKey(point)}`);
    for (const { to, toX, toY } of exits) keys.add(`${to} ${tileKey({ x: toX, y: toY })}`);
  }
  thresholds.set(all, keys);
  return keys;
}

/** Whether a player leaves from this tile, or arrives or wakes on it. Nothing may be set down there. */
export function isThreshold(all: ReadonlyMap<string, GameMap>, location: string, tile: Point): boolean {
  return (thresholds.get(all) ?? thresholdsOf(all)).has(`${location} ${tileKey(tile)}`);
}

export function copyMap({ rows, outdoors, exits, spots, ...fixtures }: GameMap): GameMap {
  return {
    rows: [...rows],
    outdoors,
    exits: exits.map((exit) => ({
      ...exit,
      ...(exit.hours && { hours: [exit.hours[0], exit.hours[1]] }),
      ...(exit.friend && { friend: { ...exit.friend } }),
    })),
    spots: spots.map((spot) => ({ ...spot })),
    ...fixtures,
  };
}

/** Changes the ground of one tile, if it is on the map. */
export function paint(map: GameMap, { x, y }: Point, ground: string): void {
  const row = map.rows[y];
  if (row?.[x] !== undefined) map.rows[y] = row.slice(0, x) + ground + row.slice(x + 1);
}

export function raise(farm: GameMap, { type, x, y, width, height }: Building): void {
  const plan = type === 'Farmhouse' ? atlas().farmhouse.rows : [];
  for (let down = 0; down < Math.min(height, farm.rows.length); down++) {
    for (let across = 0; across < Math.min(width, farm.rows[0]?.length ?? 0); across++) {
      paint(farm, { x: x + across, y: y + down }, plan[down]?.[across] ?? GROUND.wall);
    }
  }
  if (type === 'Shipping Bin') farm.spots.push({ kind: 'bin', x, y });
}

/** The tile inside a house's door. */
export function doorwayOf({ exits: [exit] }: GameMap): Point {
  if (!exit) throw new Error(`The map of ${HOUSE} has no exit.`);
  return { x: exit.x, y: exit.y - 1 };
}

/** Joins the house to the Farm, wherever it stands. */
export function connect(farm: GameMap, house: GameMap, { x, y }: Point): void {
  const { door, mailbox } = atlas().farmhouse;
  const inside = doorwayOf(house);
  const entrance = { x: x + door.x, y: y + door.y };
  const box = { x: x + mailbox.x, y: y + mailbox.y };
  farm.exits.push({ kind: 'door', ...entrance, to: HOUSE, toX: inside.x, toY: inside.y });
  house.exits = house.exits.map((exit) => ({ ...exit, toX: entrance.x, toY: entrance.y + 1 }));
  farm.spots.push({ kind: 'mailbox', ...box });
  paint(farm, box, GROUND.wall);
}

/** The inside of a building on the Farm, whose `door` is a tile of the Farm. */
export interface Interior {
  readonly name: string;
  readonly door: Point;
  readonly map: GameMap;
}

export function doorTo({ name, door, map }: Interior): Exit {
  const inside = doorwayOf(map);
  return { kind: 'door', ...door, to: name, toX: inside.x, toY: inside.y };
}

/** What sets one farm's maps apart from another's. */
interface Estate {
  readonly farm: FarmType;
  readonly buildings: readonly Building[];
  readonly house?: GameMap | undefined;
  readonly interiors?: readonly Interior[];
}

/**
 * Fresh maps with these buildings on the Farm, and the house and bin of a new farm if they lack one.
 * `reshape` may change each map's ground before anything is built on it.
 */
export function mapsWith(
  { farm: type, buildings, house: own, interiors = [] }: Estate,
  reshape?: (name: string, map: GameMap) => void,
): Map<string, GameMap> {
  const chart = farmChart(type);
  const farm = copyMap(bareFarm(type));
  const house = copyMap(own ?? bareMap(HOUSE));
  const built = new Map<string, GameMap>();
  for (const name of atlas().maps) {
    const map = name === FARM ? farm : name === HOUSE ? house : copyMap(bareMap(name));
    const [toX, toY] = chart.arrivals[name] ?? [];
    if (toX !== undefined && toY !== undefined)
      map.exits = map.exits.map((exit) => (exit.to === FARM ? { ...exit, toX, toY } : exit));
    reshape?.(name, map);
    built.set(name, map);
  }
  const missing = chart.buildings.filter(
    ({ type }) => ['Farmhouse', 'Shipping Bin'].includes(type) && !buildings.some((b) => b.type === type),
  );
  for (const building of [...buildings, ...missing]) {
    raise(farm, building);
    if (building.type === 'Farmhouse') connect(farm, house, building);
  }
  for (const interior of interiors) {
    farm.exits.push(doorTo(interior));
    built.set(interior.name, interior.map);
  }
  for (const map of built.values()) frozen(map);
  return built;
}

const newMaps = onceEach((farm: FarmType) => mapsWith({ farm, buildings: farmChart(farm).buildings }));

/** The maps of a new game. */
export function maps(farm: FarmType = 'standard'): ReadonlyMap<string, GameMap> {
  return newMaps(farm);
}

/** Where the farmer sleeps. */
export function bedOf(all: ReadonlyMap<string, GameMap>): Point & { readonly location: string } {
  const bed = all.get(HOUSE)?.spots.find(({ kind }) => kind === 'bed');
  if (!bed) throw new Error(`The map of ${HOUSE} has no bed.`);
  return { location: HOUSE, x: bed.x, y: bed.y };
}

export const MapName = z.string().refine((name) => atlas().maps.includes(name), 'No map has this name.');

/** A tile as a table writes it: `[Town, 42, 56]`. */
export const MapPlace = z
  .tuple([MapName, z.int(), z.int()])
  .transform(([location, x, y]) => ({ location, x, y }));
