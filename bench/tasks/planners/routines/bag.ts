// Eating from the bag, and selling from it.
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { labelOf } from '../../../../harness/tools/farmer/stacks.js';
import { call, type Play, type Player } from './planner.js';

export type Keeps = (item: Item) => boolean;
const NOTHING: Keeps = () => false;

/** What eating an item forgoes, for each point of stamina. */
export function costOfEnergy({ price = 0, energy = 0 }: Item): number {
  return energy > 0 ? price / energy : Number.POSITIVE_INFINITY;
}

/** As the tools take a list: `Leek (gold) x2, Chub (normal) x1`. */
export function lotsOf(items: readonly Item[]): string {
  return items
    .map((item) => `${item.quality > 0 ? labelOf(item) : `${item.name} (normal)`} x${item.count}`)
    .join(', ');
}

/** The cheapest food among some items that gives this much stamina, at no more than `worth` for a point. */
export function mealOf(items: readonly Item[], stamina: number, worth: number, cost = costOfEnergy): Item[] {
  const meal: Item[] = [];
  let lacking = stamina;
  const foods = items.filter((item) => (item.energy ?? 0) > 0 && cost(item) <= worth);
  for (const food of foods.sort((a, b) => cost(a) - cost(b))) {
    const { energy = 1 } = food;
    const count = Math.min(food.count, Math.ceil(lacking / energy));
    if (count > 0) meal.push({ ...food, count });
    lacking -= Math.max(0, count) * energy;
  }
  return meal;
}

/** Eats, in one call, until the farmer has this much stamina. */
export function* eatUpTo({ state }: Player, stamina: number, worth: number, keeps = NOTHING): Play {
  const { farmer } = state;
  const food = itemsOf(farmer).filter((item) => !keeps(item));
  const meal = mealOf(food, Math.min(stamina, farmer.maxStamina) - farmer.stamina, worth);
  if (meal.length > 0) yield call('eat', { item: lotsOf(meal) });
}

/** The names of what has a price, seeds and machines apart. */
export function goodsIn({ state }: Player, keeps = NOTHING): string[] {
  const goods = itemsOf(state.farmer).filter((item) => item.kind === 'other' && item.price && !keeps(item));
  return [...new Set(goods.map(({ name }) => name))];
}

/** The bin's tool walks to the Farm by itself. */
export function* shipGoods(names: readonly string[]): Play {
  if (names.length > 0) yield call('ship', { item: names.join(', ') });
}

/** At the counter of the shop that the farmer is in. */
export function* sellGoods(names: readonly string[]): Play {
  if (names.length > 0) yield call('sell', { item: names.join(', ') });
}
