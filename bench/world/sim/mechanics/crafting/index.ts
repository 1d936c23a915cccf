import { itemNamed, stow } from '../../core/bag.js';
import { refuse } from '../../core/edits.js';
import type { Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, type Script } from '../../core/script.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { facts } from './facts.js';
import { waysToMeet, without } from './ingredients.js';
import { knownRecipes, knows, learn, needsOf, reprice, teach } from './known.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { crafting } from './tables.js';

/** Teaches every recipe that the farmer's levels unlock. */
function learnByLevel(world: SimWorld): void {
  learn(world, ({ unlock }) => unlock === 'start' || (unlock && world.farmer.levels[unlock[0]] >= unlock[1]));
}

function* craft(world: SimWorld, actor: Actor, { recipe: name }: ActionOf<'craft'>): Script {
  const recipe = crafting().recipes.find((candidate) => candidate.name === name);
  if (!recipe || !knows(world, name)) return blocked('no_item');
  yield rules().actionTicks.menu;
  const bag = without(actor.bag, needsOf(world, recipe));
  if (bag && stow(bag, itemNamed(recipe.makes, recipe.count)) === recipe.count) {
    actor.bag = bag;
    world.count(`${recipe.cooked ? 'cooked' : 'crafted'}.${recipe.makes}`, recipe.count);
  }
  return DONE;
}

/** Recipes, and making things from them. */
export const mechanic: Mechanic = {
  facts,
  yields: () =>
    crafting().recipes.flatMap(({ makes, needs }) =>
      waysToMeet(needs).map((from) => ({ item: makes, from })),
    ),
  start(world, { recipes }) {
    if (recipes) learn(world, ({ name }) => recipes.includes(name));
    else learnByLevel(world);
  },
  publishes: { recipes: knownRecipes },
  actions: { craft },
  farmerOnly: ['craft'],
  endDay(world) {
    // A level counts at once, but its recipes come overnight.
    if (world.farmer.levelledUp) learnByLevel(world);
  },
  startDay: reprice,
  edits: {
    recipe(world, { recipe }) {
      if (!crafting().recipes.some(({ name }) => name === recipe))
        refuse(`There is no recipe named ${recipe}.`);
      teach(world, recipe);
    },
  },
  edited(world, { type }) {
    if (type === 'level') learnByLevel(world);
    if (type === 'profession') reprice(world);
  },
  setup,
  save,
};
