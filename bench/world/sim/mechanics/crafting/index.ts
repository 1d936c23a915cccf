import type { Recipe } from '../../../../../harness/contract/protocol/state.js';
import { type Bag, itemNamed, spend, stow } from '../../core/bag.js';
import { refuse } from '../../core/edits.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, type Script } from '../../core/script.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { save } from './save.js';
import { setup } from './setup.js';
import { crafting } from './tables.js';

/** The recipes that the farmer knows, by name. None is ever forgotten. */
const stateOf = defineState<{ known: Readonly<Record<string, Recipe>> }>('crafting', () => ({ known: {} }));

type RecipeRule = ReturnType<typeof crafting>['recipes'][number];

function learn(world: SimWorld, taught: (rule: RecipeRule) => unknown): void {
  const state = stateOf(world);
  const known: Record<string, Recipe> = {};
  for (const rule of crafting().recipes) {
    const { name: makes, needs } = rule;
    if (!state.known[makes] && !taught(rule)) continue;
    known[makes] = {
      needs: Object.entries(needs).map(([name, count]) => ({ name, count })),
      makes,
      count: 1,
    };
  }
  state.known = known;
}

/** Teaches every recipe that the farmer's levels unlock. */
function learnByLevel(world: SimWorld): void {
  learn(world, ({ unlock }) => unlock === 'start' || (unlock && world.farmer.levels[unlock[0]] >= unlock[1]));
}

/** A copy of the bag less the ingredients, taken from the last slots first; undefined if it lacks any. */
export function without(bag: Bag, needs: Readonly<Record<string, number>>): Bag | undefined {
  const rest = bag.map((stack) => stack && { ...stack });
  for (const [name, count] of Object.entries(needs)) {
    const { id } = itemNamed(name, count);
    for (let left = count; left > 0; ) {
      const stack = rest.findLast((candidate) => candidate?.id === id);
      if (!stack) return undefined;
      const used = Math.min(left, stack.count);
      spend(rest, stack, used);
      left -= used;
    }
  }
  return rest;
}

function* craft(world: SimWorld, actor: Actor, { recipe: name }: ActionOf<'craft'>): Script {
  const recipe = crafting().recipes.find((candidate) => candidate.name === name);
  if (!recipe || !stateOf(world).known[name]) return blocked('no_item');
  yield rules().actionTicks.menu;
  const bag = without(actor.bag, recipe.needs);
  if (bag && stow(bag, itemNamed(name, 1)) > 0) {
    actor.bag = bag;
    world.count(`crafted.${name}`);
  }
  return DONE;
}

/** Recipes, and making things from them. */
export const mechanic: Mechanic = {
  yields: () => crafting().recipes.map(({ name, needs }) => ({ item: name, from: Object.keys(needs) })),
  start(world, { recipes }) {
    if (recipes) learn(world, ({ name }) => recipes.includes(name));
    else learnByLevel(world);
  },
  publishes: { recipes: (world) => stateOf(world).known },
  actions: { craft },
  farmerOnly: ['craft'],
  endDay(world) {
    // A level counts at once, but its recipes come overnight.
    if (world.farmer.levelledUp) learnByLevel(world);
  },
  edits: {
    recipe(world, { recipe }) {
      if (!crafting().recipes.some(({ name }) => name === recipe))
        refuse(`There is no recipe named ${recipe}.`);
      learn(world, ({ name }) => name === recipe);
    },
  },
  edited(world, { type }) {
    if (type === 'level') learnByLevel(world);
  },
  setup,
  save,
};
