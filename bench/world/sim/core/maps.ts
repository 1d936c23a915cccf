import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { type Point, tileKey, tilesOf } from '../../../../harness/contract/protocol/geometry.js';
import { Exit, type GameMap, GROUND, Spot } from '../../../../harness/contract/protocol/state.js';
import { packagePath } from '../../../base/paths.js';
import type { Building } from '../../saves/format/locations.js';
import { once, readTable, Status } from './data.js';
import { frozen } from './frozen.js';

function mapFile(name: string): URL {
  return pathToFileURL(packagePath('fixtures', 'maps', name));
}

export const FARM = 'Farm';
export const HOUSE = 'FarmHouse';
export const MINE = 'Mine';

const at = { x: z.int(), y: z.int() };
const Rows = z
  .array(z.string().regex(/^[.,#~]+$/))
  .refine((rows) => rows.every((row) => row.length === rows[0]?.length), 'Rows differ in length.');

const Size = z.int().min(1);
const Span = Exit.extend({ width: Size.default(1), height: Size.default(1) });
const Patch = z.tuple([
  z.enum(['diggable', 'firm', 'wall', 'water']),
  z.int().min(0),
  z.int().min(0),
  Size,
  Size,
]);

const Chart = z.strictObject({
  status: Status,
  outdoors: z.boolean(),
  size: z.tuple([Size, Size]).optional(),
  plan: z.array(Patch).default([]),
  exits: z.array(Span),
  spots: z.array(Spot),
});

const Atlas = z.strictObject({
  maps: z.record(z.string(), Chart),
  buildings: z.array(z.strictObject({ type: z.string(), ...at, width: z.int(), height: z.int() })),
  farmhouse: z.strictObject({
    rows: Rows,
    door: z.strictObject(at),
    inside: z.strictObject(at),
    mailbox: z.strictObject(at),
  }),
  mine: z.strictObject({ ladder: z.strictObject(at), top: z.strictObject(at) }),
  clumps: z.record(z.string(), z.array(z.tuple([z.int(), z.int()]))),
});

export const atlas: () => z.infer<typeof Atlas> = once(() => readTable(mapFile('maps.yaml'), Atlas));

function rowsOf(name: string, { size, plan }: z.infer<typeof Chart>): string[] {
  if (!size)
    return readFileSync(mapFile(`${name}.txt`), 'utf8')
      .trimEnd()
      .split(/\r?\n/);
  return Array.from({ length: size[1] }, (_, line) =>
    plan
      .filter(([, , y, , height]) => line >= y && line < y + height)
      .reduce(
        (row, [ground, x, , width]) => row.slice(0, x) + GROUND[ground].repeat(width) + row.slice(x + width),
        GROUND.wall.repeat(size[0]),
      ),
  );
}

function exitsOf({ width, height, ...exit }: z.infer<typeof Span>): Exit[] {
  const to = { x: exit.x + width - 1, y: exit.y + height - 1 };
  return tilesOf({ from: exit, to }).map((tile) => ({ ...exit, ...tile }));
}

const bareMaps = once(() =>
  Object.entries(atlas().maps).map(([name, chart]): [string, GameMap] => {
    const { outdoors, exits, spots } = chart;
    return [name, { rows: Rows.parse(rowsOf(name, chart)), outdoors, exits: exits.flatMap(exitsOf), spots }];
  }),
);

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

function copyMap({ rows, outdoors, exits, spots }: GameMap): GameMap {
  return {
    rows: [...rows],
    outdoors,
    exits: exits.map((exit) => (exit.hours ? { ...exit, hours: [...exit.hours] } : { ...exit })),
    spots: spots.map((spot) => ({ ...spot })),
  };
}

/** Changes the ground of one tile, if it is on the map. */
export function paint(map: GameMap, { x, y }: Point, ground: string): void {
  const row = map.rows[y];
  if (row?.[x] !== undefined) map.rows[y] = row.slice(0, x) + ground + row.slice(x + 1);
}

function raise(farm: GameMap, { type, x, y, width, height }: Building): void {
  const plan = type === 'Farmhouse' ? atlas().farmhouse.rows : [];
  for (let down = 0; down < Math.min(height, farm.rows.length); down++) {
    for (let across = 0; across < Math.min(width, farm.rows[0]?.length ?? 0); across++) {
      paint(farm, { x: x + across, y: y + down }, plan[down]?.[across] ?? GROUND.wall);
    }
  }
  if (type === 'Shipping Bin') farm.spots.push({ kind: 'bin', x, y });
}

/** Joins the house to the Farm, wherever it stands. */
function connect(farm: GameMap, house: GameMap, { x, y }: Point): void {
  const { door, inside, mailbox } = atlas().farmhouse;
  const entrance = { x: x + door.x, y: y + door.y };
  const box = { x: x + mailbox.x, y: y + mailbox.y };
  farm.exits.push({ kind: 'door', ...entrance, to: HOUSE, toX: inside.x, toY: inside.y });
  house.exits = house.exits.map((exit) => ({ ...exit, toX: entrance.x, toY: entrance.y + 1 }));
  farm.spots.push({ kind: 'mailbox', ...box });
  paint(farm, box, GROUND.wall);
}

/** Fresh maps with these buildings on the Farm, and the house and bin of a new farm if they lack one. */
export function mapsWith(buildings: readonly Building[]): Map<string, GameMap> {
  const built = new Map(bareMaps().map(([name, map]) => [name, copyMap(map)]));
  const farm = built.get(FARM);
  const house = built.get(HOUSE);
  if (!farm || !house) throw new Error(`fixtures/maps/maps.yaml must have ${FARM} and ${HOUSE}.`);
  const missing = atlas().buildings.filter(
    ({ type }) => ['Farmhouse', 'Shipping Bin'].includes(type) && !buildings.some((b) => b.type === type),
  );
  for (const building of [...buildings, ...missing]) {
    raise(farm, building);
    if (building.type === 'Farmhouse') connect(farm, house, building);
  }
  return built;
}

/** The maps of a new standard farm. */
export const maps: () => ReadonlyMap<string, GameMap> = once(
  () => new Map([...mapsWith(atlas().buildings)].map(([name, map]) => [name, frozen(map)])),
);

/** Where the farmer sleeps. */
export function bedOf(all: ReadonlyMap<string, GameMap>): Point & { readonly location: string } {
  const bed = all.get(HOUSE)?.spots.find(({ kind }) => kind === 'bed');
  if (!bed) throw new Error(`fixtures/maps/maps.yaml gives ${HOUSE} no bed.`);
  return { location: HOUSE, x: bed.x, y: bed.y };
}

export const MapName = z.string().refine((name) => name in atlas().maps, 'No map has this name.');
