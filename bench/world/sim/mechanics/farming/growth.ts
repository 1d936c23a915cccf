import { isWet } from '../../core/calendar.js';
import type { Cell, SimCrop } from '../../core/cell.js';
import { FARM } from '../../core/maps.js';
import type { Place, SimWorld } from '../../core/world.js';
import { watered } from './soil.js';
import { cropTable, farmingRules } from './tables.js';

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

function grown(world: SimWorld, crop: SimCrop, wet: boolean): SimCrop {
  const rule = cropTable().cropBySeed.get(crop.seed);
  if (!rule || crop.dead) return crop;
  if (!rule.seasons.includes(world.date.season)) return { ...crop, dead: true };
  return wet && crop.daysLeft > 0 ? { ...crop, daysLeft: crop.daysLeft - 1 } : crop;
}

/** Watered crops grow, the soil dries, and some that is empty turns back into ground. */
export function growCrops(world: SimWorld): void {
  eachSoil(world, (place, cell) => {
    const { crop, thing, soil } = cell;
    const reverts = place.location !== FARM || world.draw('soil', place) < farmingRules().soilRevertChance;
    if (!crop && !thing && reverts) world.wipe(place);
    else world.setCell(place, { ...cell, soil: 'dry', crop: crop && grown(world, crop, soil === 'wet') });
  });
  letItRain(world);
}
