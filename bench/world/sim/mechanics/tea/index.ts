import { TEA_BUSH } from '../../../../../harness/contract/protocol/grounds.js';
import { itemNamed } from '../../core/bag.js';
import { showThing } from '../../core/cell.js';
import { refuse, replaceThing } from '../../core/edits.js';
import { type Fact, fact } from '../../core/facts.js';
import { farmlandIn } from '../../core/maps.js';
import { type Mechanic, PASS } from '../../core/mechanic.js';
import { isPlantable, plantThing } from '../orchard/trees.js';
import { ageSavedBushes, growBushes, noteBush, plucking } from './bushes.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { TEA_LEAVES, TEA_SAPLING, teaRules } from './tables.js';

function facts(): Fact[] {
  const { days, fromDay, restsIn } = teaRules().tea;
  return [
    fact(
      [TEA_SAPLING, TEA_BUSH, TEA_LEAVES, 'tea'],
      `${TEA_SAPLING}: planted in the Farm's untilled ground, grows for ${days} days with no water, then bears one ${TEA_LEAVES} a day from the ${fromDay}nd of each season, but not outdoors in ${restsIn}`,
    ),
  ];
}

/** Tea bushes. A read shows one as it does a fruit tree. */
export const mechanic: Mechanic = {
  facts,
  yields: () => [{ item: TEA_LEAVES, from: [TEA_SAPLING] }],
  start: ageSavedBushes,
  look({ thing }, look) {
    if (thing?.kind !== 'teaBush') return;
    const fruit = { name: TEA_LEAVES, count: Number(thing.hasLeaf), daysLeft: thing.daysLeft };
    showThing(look, { kind: 'other', name: TEA_BUSH, fruit });
  },
  use(world, actor, item, place) {
    if (item.name !== TEA_SAPLING) return undefined;
    if (!farmlandIn(world.maps).includes(place.location) || !isPlantable(world, place)) return 'used';
    plantThing(world, actor, item, place, { kind: 'teaBush', daysLeft: teaRules().tea.days, hasLeaf: false });
    noteBush(world, place.location);
    return 'used';
  },
  gather(world, actor, place) {
    const { thing } = world.cell(place);
    return thing?.kind === 'teaBush' ? plucking(world, actor, thing, place) : undefined;
  },
  startDay: growBushes,
  edits: {
    orchard(world, edit) {
      const { sapling, daysLeft, count, location } = edit;
      if (sapling !== itemNamed(TEA_SAPLING, 1).id) return PASS;
      if (!farmlandIn(world.maps).includes(location))
        refuse('Tea grows only on the Farm and in its greenhouse.');
      replaceThing(world, edit, { kind: 'teaBush', daysLeft, hasLeaf: daysLeft === 0 && count > 0 });
      return noteBush(world, location);
    },
  },
  setup,
  save,
};
