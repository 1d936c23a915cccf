import { type Stack, spend } from '../../core/bag.js';
import type { SimThing } from '../../core/cell.js';
import type { Mechanic } from '../../core/mechanic.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { clearingRules } from '../clearing/tables.js';
import { MATURE, SPECIES, TREE_FERTILIZER } from '../clearing/things.js';
import { isPlantable, plantThing } from '../orchard/trees.js';
import { regrow } from './night.js';

function seedlingOf({ name }: Stack): SimThing | undefined {
  if (name === 'Grass Starter') return { kind: 'grass', plantedFrom: name };
  const species = SPECIES.find((one) => clearingRules().treeSeeds.items[one] === name);
  return species && { kind: 'tree', stage: 0, species, plantedFrom: name };
}

function fertilizeTree(world: SimWorld, actor: Actor, item: Stack, place: Place): void {
  const { thing } = world.cell(place);
  if (thing?.kind !== 'tree' || thing.stage >= MATURE || thing.fertilized) return;
  world.setCell(place, { thing: { ...thing, fertilized: true } });
  spend(actor.bag, item);
  world.count(`fertilized.${item.name}`);
}

/** Wild trees, grass and weeds: planting them, and how they grow and spread by night. */
export const mechanic: Mechanic = {
  use(world, actor, item, place) {
    const seedling = item.planting === 'sapling' ? seedlingOf(item) : undefined;
    if (item.name === TREE_FERTILIZER) fertilizeTree(world, actor, item, place);
    else if (!seedling) return undefined;
    else if (isPlantable(world, place)) plantThing(world, actor, item, place, seedling);
    return 'used';
  },
  startDay: regrow,
};
