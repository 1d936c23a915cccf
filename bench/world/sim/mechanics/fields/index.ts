import {
  byReadingOrder,
  type Point,
  rectAround,
  tilesOf,
} from '../../../../../harness/contract/protocol/geometry.js';
import { draw } from '../../../../base/random.js';
import type { Cell } from '../../core/cell.js';
import { FARM, farmlandIn } from '../../core/maps.js';
import type { Mechanic } from '../../core/mechanic.js';
import type { SimWorld } from '../../core/world.js';
import { hasSprouted } from '../farming/fertilizer.js';
import { watered } from '../farming/soil.js';
import { cropTable } from '../farming/tables.js';
import { placingRules } from '../placing/tables.js';
import { facts } from './facts.js';
import { fieldRules } from './tables.js';

interface Reach extends Point {
  readonly radius: number;
}

/** A map's sprinklers or scarecrows. */
function reaches(world: SimWorld, location: string, effect: 'waters' | 'guards'): Reach[] {
  const { placeables } = placingRules();
  const radiusOf = ({ thing }: Cell): number =>
    (thing?.kind === 'placed' && placeables[thing.name]?.[effect]) || 0;
  return world
    .placesWhere(location, radiusOf)
    .map((place) => ({ ...place, radius: radiusOf(world.cell(place)) }));
}

function covers({ x, y, radius }: Reach, tile: Point): boolean {
  return Math.hypot(tile.x - x, tile.y - y) < radius;
}

function runSprinklers(world: SimWorld, location: string): void {
  for (const sprinkler of reaches(world, location, 'waters')) {
    for (const tile of tilesOf(rectAround(sprinkler, Math.floor(sprinkler.radius)))) {
      const place = { ...tile, location };
      const cell = world.cell(place);
      const own = tile.x === sprinkler.x && tile.y === sprinkler.y;
      if (cell.soil && !own && covers(sprinkler, tile)) world.setCell(place, watered(cell));
    }
  }
}

/** Where a crow may land: soil, trees, grass and paths. */
function isPerch({ soil, thing }: Cell): boolean {
  if (soil) return true;
  if (thing?.kind === 'placed') return placingRules().placeables[thing.name]?.paves === true;
  return thing?.kind === 'tree' || thing?.kind === 'stump' || thing?.kind === 'grass';
}

function isMeal({ crop }: Cell): boolean {
  const rule = crop && cropTable().cropBySeed.get(crop.seed);
  return crop !== undefined && rule !== undefined && !rule.forage && hasSprouted(crop);
}

function sendCrows(world: SimWorld): void {
  const { perCrops, most, chance, looks } = fieldRules().crows;
  const crows = Math.min(most, Math.floor(world.placesWhere(FARM, ({ crop }) => crop).length / perCrops));
  for (let crow = 0; crow < crows; crow++) {
    const roll = (...key: number[]): number => draw(world.seed, world.daysPlayed, 'crow', crow, ...key);
    if (roll() >= chance) continue;
    // Sorted, so that the order in which tiles were worked makes no difference.
    const perches = world.placesWhere(FARM, isPerch).sort(byReadingOrder);
    const meal = Array.from(
      { length: looks },
      (_, look) => perches[Math.floor(roll(look) * perches.length)],
    ).find((perch) => perch && isMeal(world.cell(perch)));
    if (!meal || reaches(world, FARM, 'guards').some((scarecrow) => covers(scarecrow, meal))) continue;
    world.setCell(meal, { ...world.cell(meal), crop: undefined });
  }
}

/** What visits the crops overnight: crows, which scarecrows keep off, and sprinklers. */
export const mechanic: Mechanic = {
  facts,
  startDay(world) {
    sendCrows(world);
    for (const location of farmlandIn(world.maps)) runSprinklers(world, location);
  },
};
