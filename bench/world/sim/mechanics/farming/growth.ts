import { isWet } from '../../core/calendar.js';
import type { Cell, SimCrop } from '../../core/cell.js';
import { FARM, GREENHOUSE } from '../../core/maps.js';
import type { Place, SimWorld } from '../../core/world.js';
import { fertilizerIn } from './fertilizer.js';
import { watered } from './soil.js';
import { type CropRule, cropTable, farmingRules } from './tables.js';

function eachSoil(world: SimWorld, visit: (place: Place, cell: Cell) => void): void {
  for (const location of world.cells.keys()) {
    for (const place of world.placesWhere(location, ({ soil }) => soil)) visit(place, world.cell(place));
  }
}

export function letItRain(world: SimWorld): void {
  if (!isWet(world.weather)) return;
  eachSoil(world, (place, cell) => {
    if (world.rainsOn(place.location)) world.setCell(place, watered(cell));
  });
}

export function isInSeason(world: SimWorld, { location }: Place, rule: CropRule): boolean {
  return location === GREENHOUSE || rule.seasons.includes(world.date.season);
}

function grown(world: SimWorld, place: Place, crop: SimCrop, wet: boolean): SimCrop {
  const rule = cropTable().cropBySeed.get(crop.seed);
  if (!rule || crop.dead) return crop;
  if (!isInSeason(world, place, rule)) return { ...crop, dead: true };
  return wet && crop.daysLeft > 0 ? { ...crop, daysLeft: crop.daysLeft - 1 } : crop;
}

function overnight(world: SimWorld, place: Place, cell: Cell): Cell {
  const wet = cell.soil === 'wet';
  const crop = cell.crop && grown(world, place, cell.crop, wet);
  if (!cell.fertilizer) return wet || crop !== cell.crop ? { ...cell, soil: 'dry', crop } : cell;
  // A new season takes the fertilizer, unless the crop lives on.
  if (world.date.day === 1 && crop?.dead !== false && place.location !== GREENHOUSE)
    return { ...cell, soil: 'dry', crop, fertilizer: undefined };
  const retained = wet && world.draw('retained', place) < (fertilizerIn(cell)?.retains ?? 0);
  return { ...cell, soil: retained ? 'wet' : 'dry', crop };
}

function reverts(world: SimWorld, place: Place): boolean {
  if (place.location !== FARM) return place.location !== GREENHOUSE;
  return world.draw('soil', place) < farmingRules().soilRevertChance;
}

/** Watered crops grow, the soil dries, and some that is empty turns back into ground. */
export function growCrops(world: SimWorld): void {
  eachSoil(world, (place, cell) => {
    if (!cell.crop && !cell.thing && reverts(world, place)) world.wipe(place);
    else {
      const next = overnight(world, place, cell);
      if (next !== cell) world.setCell(place, next);
    }
  });
  letItRain(world);
}
