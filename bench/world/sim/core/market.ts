// What goods fetch. Only in an unknown valley does that differ from the tables, or fall as more is sold.

import type { Item } from '../../../../harness/contract/protocol/state.js';
import { catalogue } from './items.js';
import { priceFor } from './perks.js';
import { factorIn, fixedDice, isUnknown, shiftingDice, type ValleyDay, valleyRules } from './valley.js';
import type { Actor, SimWorld } from './world.js';

/** By item, how many of those sold the market has not yet forgotten. */
export type Glut = Readonly<Record<string, number>>;

/** What the valley multiplies an item's price by, in buying and in selling. */
export function priceFactor(day: ValleyDay, name: string): number {
  if (!isUnknown(day, 'prices')) return 1;
  const category = catalogue().itemByName.get(name)?.category;
  const rule = valleyRules().prices.find(({ of }) => category && of.includes(category));
  return rule ? factorIn(rule.times, (rule.shifts ? shiftingDice : fixedDice)(day, `price ${name}`)()) : 1;
}

/** How many must be sold to halve the price. */
export function depthOf(day: ValleyDay, name: string): number {
  if (!isUnknown(day, 'prices')) return Number.POSITIVE_INFINITY;
  return factorIn(valleyRules().market.depth, fixedDice(day, `depth ${name}`)());
}

/** The mean price of `count` that are sold together, each for less than the last. `listed` is the tables' price. */
export function meanPrice(day: ValleyDay, name: string, listed: number, count = 1, glut = 0): number {
  if (!isUnknown(day, 'prices')) return listed;
  const fall = 0.5 ** (1 / depthOf(day, name));
  const share = (fall ** glut * (1 - fall ** count)) / (1 - fall) / count;
  // Nothing falls to 0, since a sale for nothing could not be told from one that failed.
  return Math.max(Math.min(1, listed), Math.floor(listed * priceFactor(day, name) * share));
}

export function glutAfterNight(glut: Glut): Glut {
  const kept = 1 - valleyRules().market.recovery;
  const left = Object.entries(glut).map(([name, sold]): [string, number] => [name, sold * kept]);
  return Object.fromEntries(left.filter(([, sold]) => sold >= 0.5));
}

/** What the player would be paid for each of `count`. Undefined for what cannot be sold. */
export function quote(world: SimWorld, actor: Actor, item: Item, count = 1): number | undefined {
  const listed = priceFor(actor, item);
  return listed && meanPrice(world, item.name, listed, count, world.glut[item.name]);
}

export function flood(world: SimWorld, { name }: Item, count: number): void {
  if (isUnknown(world, 'prices')) world.glut = { ...world.glut, [name]: (world.glut[name] ?? 0) + count };
}
