// Food, and room in the bag.

import { sum } from '../../../../harness/base/collections.js';
import { reach } from '../../../../harness/contract/protocol/geometry.js';
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { monstersHere } from '../../../../harness/tools/paths/mines.js';
import { lotsOf, mealOf } from '../routines/bag.js';
import { call, type Play, type Player } from '../routines/planner.js';

/** A point of stamina in food heals this much. */
export const HEALING = 0.45;

export function foodIn({ state }: Player): Item[] {
  return itemsOf(state.farmer).filter(({ energy = 0 }) => energy > 0);
}

export function energyOf(items: readonly Item[]): number {
  return sum(items, ({ energy = 0, count }) => energy * count);
}

export function isThreatened({ state }: Player, range: number): boolean {
  return monstersHere(state).some(([, monster]) => reach(monster, state.farmer) <= range);
}

/** Eating takes as long for a morsel as for a meal, and monsters do not wait. */
export function* eat(player: Player, wanted: number): Play {
  const isSafe = !isThreatened(player, 8);
  const order = ({ energy = 0 }: Item): number => (isSafe ? energy : -energy);
  const meal = mealOf(foodIn(player), wanted, Number.POSITIVE_INFINITY, order);
  const last = meal.at(-1);
  const isOver = last && energyOf(meal) - wanted > (last.energy ?? 0) / 3;
  const trimmed = isOver ? [...meal.slice(0, -1), { ...last, count: last.count - 1 }] : meal;
  const eaten = trimmed.filter(({ count }) => count > 0);
  if (meal.length > 0) yield call('eat', { item: lotsOf(eaten.length > 0 ? eaten : meal) });
}

/** What is neither food nor of use below. */
export function lootIn({ state }: Player): Item[] {
  return itemsOf(state.farmer).filter(
    ({ kind, name, energy = 0 }) => kind === 'other' && energy <= 0 && !/(^Stone|Bar|Bomb)$/.test(name),
  );
}

export function worthOf(items: readonly Item[]): number {
  return sum(items, ({ price = 0, count }) => price * count);
}

/** A stack that fetches less is not worth its slot. */
const TRIFLE = 150;

/** Drops the cheapest loot, so that there is room for a chest's weapon, ore or a catch. */
export function* makeRoom(player: Player, slots: number): Play {
  if (player.state.farmer.bag.filter((slot) => !slot).length >= slots) return;
  const loot = lootIn(player).sort((a, b) => worthOf([a]) - worthOf([b]));
  const junk = loot.filter((item, index) => index < slots || worthOf([item]) < TRIFLE);
  if (junk.length > 0) yield call('discard', { item: [...new Set(junk.map(({ name }) => name))].join(', ') });
}
