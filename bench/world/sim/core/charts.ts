// Reads the drawings in fixtures/maps, and turns them into the protocol's maps.

import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import type { FarmType } from '../../../../harness/contract/protocol/edits.js';
import { tilesOf } from '../../../../harness/contract/protocol/geometry.js';
import { Exit, GameMap, GROUND, Spot } from '../../../../harness/contract/protocol/state.js';
import { packagePath } from '../../../base/paths.js';
import { Count, once, onceEach, readTable, Status } from './data.js';
import { Shapes, tilesIn } from './shapes.js';

export const FARM = 'Farm';
export const HOUSE = 'FarmHouse';

const at = { x: z.int(), y: z.int() };
const Tile = z.tuple([z.int(), z.int()]);
const Ground = z.enum(['diggable', 'firm', 'wall', 'water']);
/** An exit that is several tiles wide or high. */
const Span = Exit.extend({ width: Count.default(1), height: Count.default(1) });

const Chart = z.strictObject({
  status: Status,
  outdoors: z.boolean(),
  size: z.tuple([Count, Count]),
  /** Laid in order over a wall. */
  plan: z.array(z.partialRecord(Ground, Shapes)),
  /** Walls that a save replaces with its own. */
  furniture: Shapes.default([]),
  exits: z.array(Span),
  spots: z.array(Spot).default([]),
  kitchen: GameMap.shape.kitchen,
  television: GameMap.shape.television,
  minecart: GameMap.shape.minecart,
  lift: GameMap.shape.lift,
  displays: GameMap.shape.displays,
  /** By the map behind it, each building's door. It is used from the tile below, and opens if an exit is on it. */
  doors: z.record(z.string(), Tile).default({}),
  /** Where forage grows. */
  meadows: Shapes.default([]),
});
export type Chart = z.infer<typeof Chart>;

const FarmChart = Chart.extend({
  /** By neighbouring map, the tile on which one arrives from it. */
  arrivals: z.record(z.string(), Tile),
  /** What stands on a new farm. A save brings its own. */
  buildings: z.array(z.strictObject({ type: z.string(), ...at, width: Count, height: Count })),
  /** By name, the top left of each two-by-two obstacle. They are the same in every new game. */
  clumps: z.record(z.string(), z.array(Tile)).default({}),
});
export type FarmChart = z.infer<typeof FarmChart>;

const Atlas = z.strictObject({
  maps: z.array(z.string()),
  farmhouse: z.strictObject({
    rows: z.array(z.string().regex(/^[,#]+$/)),
    door: z.strictObject(at),
    mailbox: z.strictObject(at),
  }),
  mine: z.strictObject({ ladder: z.strictObject(at), top: z.strictObject(at) }),
});

function readChart<T>(name: string, schema: z.ZodType<T>): T {
  return readTable(pathToFileURL(packagePath('fixtures', 'maps', `${name}.yaml`)), schema);
}

export const atlas: () => z.infer<typeof Atlas> = once(() => readChart('maps', Atlas));

export const farmChart: (type: FarmType) => FarmChart = onceEach((type) =>
  readChart(`farms/${type}`, FarmChart),
);

/** Any map but the Farm. */
export const chartOf: (name: string) => Chart = onceEach((name) => readChart(name, Chart));

export function houseChart(upgrades: number): Chart {
  return chartOf(upgrades < 1 ? HOUSE : `houses/${Math.min(upgrades, 2)}`);
}

function rowsOf({ size: [width, height], plan, furniture }: Chart): string[] {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(GROUND.wall));
  for (const stroke of [...plan, { wall: furniture }]) {
    for (const ground of Ground.options) {
      for (const { x, y } of tilesIn(stroke[ground] ?? [])) {
        const row = rows[y];
        if (!row || x >= width) throw new Error(`A map of ${width} by ${height} has no tile ${x},${y}.`);
        row[x] = GROUND[ground];
      }
    }
  }
  return rows.map((row) => row.join(''));
}

function exitsOf({ width, height, ...exit }: z.infer<typeof Span>): Exit[] {
  const to = { x: exit.x + width - 1, y: exit.y + height - 1 };
  return tilesOf({ from: exit, to }).map((tile) => ({ ...exit, ...tile }));
}

export function drawMap(chart: Chart): GameMap {
  const { outdoors, exits, spots, kitchen, lift, displays, television, minecart } = chart;
  return {
    rows: rowsOf(chart),
    outdoors,
    exits: exits.flatMap(exitsOf),
    spots,
    ...(kitchen && { kitchen }),
    ...(lift && { lift }),
    ...(displays && { displays }),
    ...(television && { television }),
    ...(minecart && { minecart }),
  };
}
