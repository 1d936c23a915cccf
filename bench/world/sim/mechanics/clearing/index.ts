import { replaceThing } from '../../core/edits.js';
import { FARM } from '../../core/maps.js';
import { type Mechanic, PASS } from '../../core/mechanic.js';
import { hitClump, putClump, showClump } from './clumps.js';
import { facts } from './facts.js';
import { clearThing, cutThing, hitThing } from './hits.js';
import { overgrowth } from './overgrowth.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { clearingRules } from './tables.js';
import { isWild, MATURE, showWild } from './things.js';

/** Weeds, grass, twigs, stones, trees and clumps, and the tools that remove them. */
export const mechanic: Mechanic = {
  facts,
  yields() {
    const { treeDrops, stumpDrops, twigDrops, stoneDrops, weedDrops, treeSeeds } = clearingRules();
    const others = ['Coal', 'Hardwood', ...Object.values(treeSeeds.items)].map((item) => ({ item }));
    return [...treeDrops, ...stumpDrops, ...twigDrops, ...stoneDrops, ...weedDrops, ...others];
  },
  newFarm: (seed, farm) => ({ [FARM]: overgrowth(seed, farm) }),
  look(cell, look) {
    showWild(cell, look);
    showClump(cell, look);
  },
  use(world, actor, item, place) {
    if (hitClump(world, actor, item, place)) return 'used';
    const { thing } = world.cell(place);
    if (!isWild(thing) || item.kind === 'can') return undefined;
    hitThing(world, actor, item, thing, place);
    return 'used';
  },
  cut: cutThing,
  edits: {
    thing(world, edit) {
      const { kind } = edit;
      replaceThing(world, edit, kind === 'tree' ? { kind, stage: MATURE, species: 'oak' } : { kind });
    },
    landmark: (world, edit) => putClump(world, edit.name, edit),
    sapling(world, edit) {
      replaceThing(world, edit, { kind: 'tree', stage: edit.stage, species: 'oak' });
    },
    shortcut(world, { work, location, x, y }) {
      if (work !== 'clear') return PASS;
      const place = { location, x, y };
      const { thing } = world.cell(place);
      if (isWild(thing) && ['weeds', 'stone', 'twig'].includes(thing.kind)) clearThing(world, thing, place);
      return undefined;
    },
  },
  setup,
  save,
};
