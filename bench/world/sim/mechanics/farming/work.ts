import { GROUND, type Item } from '../../../../../harness/contract/protocol/state.js';
import { capacityOf, fits, itemNamed, type Stack, spend, stow, waterIn } from '../../core/bag.js';
import { catalogue } from '../../core/items.js';
import { farmlandIn, groundAt } from '../../core/maps.js';
import { gainExperience, levelOf } from '../../core/skills.js';
import { placesCharged } from '../../core/use.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { fertilizerIn, hasten } from './fertilizer.js';
import { isInSeason } from './growth.js';
import { freshSoil, justSown, watered } from './soil.js';
import { type CropRule, cropTable, farmingRules } from './tables.js';
import { cropIn } from './valley.js';

export function till(world: SimWorld, place: Place): void {
  const { soil, thing } = world.cell(place);
  if (soil || thing || groundAt(world.map(place.location), place) !== GROUND.diggable) return;
  world.setCell(place, freshSoil(world.rainsOn(place.location)));
}

/** Fills the can at water, and pours it anywhere else. Returns whether it poured. */
export function useCan(world: SimWorld, actor: Actor, can: Stack, place: Place, power: number): boolean {
  if (groundAt(world.map(place.location), place) === GROUND.water) {
    can.water = capacityOf(can);
    return false;
  }
  if (waterIn(can) === 0) return false;
  // Any water at all is enough for the whole area.
  can.water = Math.max(0, waterIn(can) - power - 1);
  for (const tile of power > 0 ? placesCharged(actor, place, power) : [place]) {
    const cell = world.cell(tile);
    if (cell.soil) world.setCell(tile, watered(cell));
  }
  return true;
}

function cropFrom(world: SimWorld, seed: Stack, place: Place): CropRule | undefined {
  const { cropBySeed, crops } = cropTable();
  const { mixedSeeds } = farmingRules();
  if (seed.name !== 'Mixed Seeds') return cropBySeed.get(seed.id);
  const names = mixedSeeds[world.date.season];
  const name = names[Math.floor(world.draw('mixed seeds', place) * names.length)];
  return crops.find((crop) => crop.name === name);
}

export function sow(world: SimWorld, actor: Actor, seed: Stack, place: Place): void {
  const { soil, crop, thing, fertilizer } = world.cell(place);
  const rule = cropFrom(world, seed, place);
  if (!farmlandIn(world.maps).includes(place.location) || !soil || crop || thing) return;
  if (!rule || !isInSeason(world, place, rule)) return;
  if (rule.trellis && world.isOccupied(place)) return;
  const sown = justSown(cropIn(world, rule), soil === 'wet');
  world.setCell(place, hasten(actor, fertilizer ? { ...sown, fertilizer } : sown));
  spend(actor.bag, seed);
  world.count(`sown.${rule.name}`);
}

/** The rule of the crop here, if it is ripe and one that the simulator knows. */
export function ripeCrop(world: SimWorld, place: Place): CropRule | undefined {
  const { crop } = world.cell(place);
  return crop && !crop.dead && crop.daysLeft === 0 ? cropTable().cropBySeed.get(crop.seed) : undefined;
}

function qualityOf(world: SimWorld, actor: Actor, place: Place): number {
  const { gold, goldPerLevel, silverCap } = farmingRules().quality;
  const { share, plus, per } = farmingRules().fertilizedGold;
  const level = levelOf(actor, 'farming');
  const grade = fertilizerIn(world.cell(place))?.grade ?? 0;
  const chance = gold + goldPerLevel * level + (grade * share * (level + plus)) / per;
  if (world.draw('gold', place) < chance) return 2;
  return world.draw('silver', place) < Math.min(silverCap, 2 * chance) ? 1 : 0;
}

/** Only the first item of a harvest has a quality. If it does not fit in the bag, the crop stays. */
export function harvest(world: SimWorld, actor: Actor, rule: CropRule, place: Place): void {
  const first = itemNamed(rule.name, 1, qualityOf(world, actor, place));
  if (!fits(actor.bag, first)) return;
  let more = rule.count - 1;
  while (world.draw(`extra ${more}`, place) < rule.extraChance) more += 1;
  world.count(`harvested.${rule.name}`, stow(actor.bag, first) + stow(actor.bag, itemNamed(rule.name, more)));
  const { scale, perGold } = farmingRules().harvestExperience;
  gainExperience(
    actor,
    'farming',
    Math.round(scale * Math.log(perGold * (catalogue().itemById.get(rule.harvest)?.price ?? 0) + 1)),
  );
  const { crop, ...rest } = world.cell(place);
  world.setCell(
    place,
    crop && rule.regrowDays
      ? { ...rest, crop: { ...crop, daysLeft: cropIn(world, rule).regrowDays ?? 0, regrowing: true } }
      : rest,
  );
}

/** A heavy tool destroys a crop, a scythe only a dead one, and a pickaxe breaks up empty soil. */
export function hitSoil(world: SimWorld, tool: Item, place: Place): void {
  const { cropClearedBy } = farmingRules();
  const { cropBySeed } = cropTable();
  const { crop, ...rest } = world.cell(place);
  if (!crop) {
    if (tool.kind === 'pickaxe') world.wipe(place);
    return;
  }
  if (!cropBySeed.has(crop.seed) || !cropClearedBy[crop.dead ? 'dead' : 'live'].includes(tool.kind)) return;
  world.setCell(place, rest);
  if (crop.dead) world.count('cleared.Dead Crop');
}
