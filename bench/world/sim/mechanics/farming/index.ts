import { GROUND } from '../../../../../harness/contract/protocol/state.js';
import type { SimCrop } from '../../core/cell.js';
import { placeName, refuse } from '../../core/edits.js';
import { catalogue } from '../../core/items.js';
import { groundAt } from '../../core/maps.js';
import type { EditOf, Mechanic } from '../../core/mechanic.js';
import { facts } from './facts.js';
import { fertilize, hasSprouted } from './fertilizer.js';
import { growCrops, letItRain } from './growth.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { watered } from './soil.js';
import { cropTable, farmingRules } from './tables.js';
import { harvest, hitSoil, ripeCrop, sow, till, useCan } from './work.js';

function cropOf({ seed, daysLeft, dead }: NonNullable<EditOf<'soil'>['crop']>): SimCrop {
  const rule = cropTable().cropBySeed.get(seed) ?? refuse(`${seed} is not the seed of a known crop.`);
  return { seed, name: rule.name, daysLeft: Math.min(daysLeft, rule.days), dead };
}

function fertilizerNamed(id: string): string {
  const name = catalogue().itemById.get(id)?.name ?? '';
  return name in farmingRules().fertilizers ? name : refuse(`${id} is not a fertilizer for soil.`);
}

/** Soil, seeds, fertilizer, watering, growth and harvest. */
export const mechanic: Mechanic = {
  facts,
  yields: () => [
    ...cropTable().crops.map(({ name, seedName }) => ({ item: name, from: [seedName] })),
    ...Object.values(farmingRules().mixedSeeds)
      .flat()
      .map((item) => ({ item, from: ['Mixed Seeds'] })),
  ],
  look({ crop, fertilizer }, look) {
    if (fertilizer) look.tile.fertilizer = fertilizer;
    if (!crop) return;
    const { seed, name, daysLeft, dead } = crop;
    const rule = cropTable().cropBySeed.get(seed);
    const scythe = rule?.scythe ?? false;
    look.tile.crop = { name, daysLeft: dead ? 0 : daysLeft, ripe: !dead && daysLeft === 0, dead, scythe };
    look.tile.blocked ||= !dead && rule?.trellis === true;
    // A crop slows a walker once it has come up.
    look.slows ||= hasSprouted(crop);
  },
  use(world, actor, item, place, power) {
    if (item.kind === 'can') return useCan(world, actor, item, place, power) ? 'used' : 'free';
    if (world.cell(place).thing) return undefined;
    if (item.kind === 'seed') sow(world, actor, item, place);
    else if (item.planting === 'fertilizer') fertilize(world, actor, item, place);
    else if (item.kind === 'hoe') till(world, place);
    else hitSoil(world, item, place);
    return 'used';
  },
  cut(world, actor, blade, place) {
    const { crop, thing } = world.cell(place);
    if (!crop || thing) return;
    const ripe = ripeCrop(world, place);
    if (blade.kind === 'scythe' && ripe?.scythe) harvest(world, actor, ripe, place);
    else hitSoil(world, blade, place);
  },
  gather(world, actor, place) {
    const ripe = ripeCrop(world, place);
    const covered = world.look(place).tile.thing?.kind === 'pickup';
    return ripe && !ripe.scythe && !covered ? () => harvest(world, actor, ripe, place) : undefined;
  },
  startDay: growCrops,
  edits: {
    soil(world, edit) {
      if (groundAt(world.map(edit.location), edit) !== GROUND.diggable)
        refuse(`${placeName(edit)} cannot be dug.`);
      const crop = edit.crop && cropOf(edit.crop);
      const fertilizer = edit.fertilizer && fertilizerNamed(edit.fertilizer);
      const soil = edit.watered || world.rainsOn(edit.location) ? 'wet' : 'dry';
      world.wipe(edit);
      world.setCell(edit, { soil, crop, fertilizer });
    },
    shortcut(world, { work, location, x, y }) {
      const place = { location, x, y };
      const cell = world.cell(place);
      const ripe = ripeCrop(world, place);
      if (work === 'hoe') till(world, place);
      else if (work === 'water' && cell.soil) world.setCell(place, watered(cell));
      else if (work === 'harvest' && ripe) harvest(world, world.farmer, ripe, place);
    },
  },
  edited(world, { type }) {
    if (type === 'weather') letItRain(world);
  },
  setup,
  save,
};
