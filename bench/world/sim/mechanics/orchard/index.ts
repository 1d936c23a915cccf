import { FRUIT_TREE } from '../../../../../harness/contract/protocol/grounds.js';
import { showThing } from '../../core/cell.js';
import { refuse, replaceThing } from '../../core/edits.js';
import { farmlandIn } from '../../core/maps.js';
import type { Mechanic } from '../../core/mechanic.js';
import { facts } from './facts.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { orchardRules, treeWith } from './tables.js';
import { growFruit, picking, plantSapling } from './trees.js';

/** Fruit trees. */
export const mechanic: Mechanic = {
  facts,
  yields: () => orchardRules().trees.map(({ fruit, sapling }) => ({ item: fruit, from: [sapling] })),
  look({ thing }, look) {
    if (thing?.kind !== 'fruitTree') return;
    const fruit = { name: thing.fruit, count: thing.count, daysLeft: Math.max(0, thing.daysLeft) };
    showThing(look, { kind: 'other', name: FRUIT_TREE, fruit });
  },
  use(world, actor, item, place) {
    const tree = item.planting === 'sapling' ? treeWith('sapling', item.id) : undefined;
    if (tree) plantSapling(world, actor, item, tree.fruit, place);
    return tree && 'used';
  },
  gather(world, actor, place) {
    const { thing } = world.cell(place);
    return thing?.kind === 'fruitTree' ? picking(world, actor, thing, place) : undefined;
  },
  startDay(world) {
    for (const location of farmlandIn(world.maps)) growFruit(world, location);
  },
  edits: {
    orchard(world, edit) {
      const { sapling, daysLeft, count, location } = edit;
      const { fruit } =
        treeWith('sapling', sapling) ?? refuse(`${sapling} is not the sapling of a fruit tree.`);
      if (!farmlandIn(world.maps).includes(location))
        refuse('Fruit trees grow only on the Farm and in its greenhouse.');
      replaceThing(world, edit, { kind: 'fruitTree', fruit, daysLeft, count: daysLeft > 0 ? 0 : count });
    },
  },
  setup,
  save,
};
