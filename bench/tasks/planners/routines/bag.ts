// Eating from the bag, and selling from it.
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { goTo } from './moving.js';
import { call, type Play, type Player } from './planner.js';

export type Keeps = (item: Item) => boolean;
const NOTHING: Keeps = () => false;

/** What eating an item forgoes, for each point of stamina. */
export function costOfEnergy({ price = 0, energy = 0 }: Item): number {
  return energy > 0 ? price / energy : Number.POSITIVE_INFINITY;
}

/** Eats the cheapest food until the farmer has this much stamina, paying at most `worth` for a point. */
export function* eatUpTo(player: Player, stamina: number, worth: number, keeps = NOTHING): Play {
  while (player.state.farmer.stamina < Math.min(stamina, player.state.farmer.maxStamina)) {
    const before = player.state.farmer;
    const [food] = itemsOf(before)
      .filter((item) => !keeps(item) && (item.energy ?? 0) > 0 && costOfEnergy(item) <= worth)
      .sort((a, b) => costOfEnergy(a) - costOfEnergy(b));
    if (!food) return;
    yield call('eat', { item: food.name });
    if (player.state.farmer.stamina <= before.stamina) return;
  }
}

/** The names of what has a price, seeds and machines apart. */
export function goodsIn({ state }: Player, keeps = NOTHING): string[] {
  const goods = itemsOf(state.farmer).filter((item) => item.kind === 'other' && item.price && !keeps(item));
  return [...new Set(goods.map(({ name }) => name))];
}

export function* shipGoods(player: Player, names: readonly string[]): Play {
  if (names.length === 0 || !(yield* goTo(player, 'Farm'))) return;
  for (const item of names) yield call('ship', { item });
}

/** At the counter of the shop that the farmer is in. */
export function* sellGoods(names: readonly string[]): Play {
  for (const item of names) yield call('sell', { item });
}
