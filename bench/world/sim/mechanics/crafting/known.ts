import type { Recipe } from '../../../../../harness/contract/protocol/state.js';
import { defineState } from '../../core/mechanic.js';
import type { SimWorld } from '../../core/world.js';
import { crafting, type RecipeRule } from './tables.js';

type Known = Readonly<Record<string, Recipe>>;

/** The recipes that the farmer knows, by name. None is ever forgotten. */
const stateOf = defineState<{ known: Known }>('crafting', () => ({ known: {} }));

export function needsOf({ farmer }: SimWorld, { needs, cheaper }: RecipeRule): RecipeRule['needs'] {
  return cheaper && farmer.professions?.includes(cheaper.for) ? cheaper.needs : needs;
}

export function learn(world: SimWorld, taught: (rule: RecipeRule) => unknown): void {
  const state = stateOf(world);
  const known: Record<string, Recipe> = {};
  for (const rule of crafting().recipes) {
    const { makes } = rule;
    if (!state.known[rule.name] && !taught(rule)) continue;
    known[rule.name] = (rule.cheaper ? undefined : state.known[rule.name]) ?? {
      needs: Object.entries(needsOf(world, rule)).map(([name, count]) => ({ name, count })),
      makes,
      count: rule.count,
      ...(rule.cooked && { cooked: true }),
    };
  }
  state.known = known;
}

/** Brings the known recipes' needs in line with the farmer's professions. */
export function reprice(world: SimWorld): void {
  if (world.farmer.professions) learn(world, () => false);
}

export function knownRecipes(world: SimWorld): Known {
  return stateOf(world).known;
}

export function knows(world: SimWorld, recipe: string): boolean {
  return recipe in stateOf(world).known;
}

export function teach(world: SimWorld, recipe: string): true {
  if (!knows(world, recipe)) learn(world, ({ name }) => name === recipe);
  return true;
}
