import {
  type Point,
  parseTileKey,
  rectAround,
  tilesOf,
} from '../../../harness/contract/protocol/geometry.js';
import { draw } from '../../base/random.js';
import type { Cell } from './cell.js';
import { FARM } from './maps.js';
import { rules } from './rules.js';
import { crafting } from './tables.js';
import type { Place, SimWorld } from './world.js';

interface Reach extends Point {
  readonly radius: number;
}

function farmTiles(world: SimWorld, wanted: (cell: Cell) => unknown): Place[] {
  const tiles: Place[] = [];
  for (const [key, cell] of world.cells.get(FARM) ?? []) {
    if (wanted(cell)) tiles.push({ ...parseTileKey(key), location: FARM });
  }
  return tiles;
}

/** The Farm's sprinklers or scarecrows. */
function reaches(world: SimWorld, effect: 'waters' | 'guards'): Reach[] {
  const { placeables } = crafting();
  const radiusOf = ({ thing }: Cell): number =>
    (thing?.kind === 'placed' && placeables[thing.name]?.[effect]) || 0;
  return farmTiles(world, radiusOf).map((place) => ({ ...place, radius: radiusOf(world.cell(place)) }));
}

function covers({ x, y, radius }: Reach, tile: Point): boolean {
  return Math.hypot(tile.x - x, tile.y - y) < radius;
}

export function runSprinklers(world: SimWorld): void {
  for (const sprinkler of reaches(world, 'waters')) {
    for (const tile of tilesOf(rectAround(sprinkler, Math.floor(sprinkler.radius)))) {
      const place = { ...tile, location: FARM };
      const cell = world.cell(place);
      const own = tile.x === sprinkler.x && tile.y === sprinkler.y;
      if (cell.soil && !own && covers(sprinkler, tile)) world.setCell(place, { ...cell, soil: 'wet' });
    }
  }
}

/** Where a crow may land: soil, trees, grass and paths. */
function isPerch({ soil, thing }: Cell): boolean {
  if (soil) return true;
  if (thing?.kind === 'placed') return crafting().placeables[thing.name]?.paves === true;
  return thing?.kind === 'tree' || thing?.kind === 'stump' || thing?.kind === 'grass';
}

function hasSprouted({ crop }: Cell): boolean {
  return crop !== undefined && !crop.dead && crop.daysLeft < (rules().cropBySeed.get(crop.seed)?.days ?? 0);
}

export function sendCrows(world: SimWorld): void {
  const { perCrops, most, chance, looks } = rules().crows;
  const crows = Math.min(most, Math.floor(farmTiles(world, ({ crop }) => crop).length / perCrops));
  for (let crow = 0; crow < crows; crow++) {
    const roll = (...key: number[]): number => draw(world.seed, world.daysPlayed, 'crow', crow, ...key);
    if (roll() >= chance) continue;
    // Sorted, so that the order in which tiles were worked makes no difference.
    const perches = farmTiles(world, isPerch).sort((a, b) => a.y - b.y || a.x - b.x);
    const meal = Array.from(
      { length: looks },
      (_, look) => perches[Math.floor(roll(look) * perches.length)],
    ).find((perch) => perch && hasSprouted(world.cell(perch)));
    if (!meal || reaches(world, 'guards').some((scarecrow) => covers(scarecrow, meal))) continue;
    world.setCell(meal, { ...world.cell(meal), crop: undefined });
  }
}
