import type { Item } from '../../harness/protocol/state.js';
import { type ItemRule, rules } from './rules.js';

/** A watering can keeps its own water. */
export type Stack = Item & { water?: number };
export type Bag = (Stack | null)[];

export function itemOf({ id, name, kind }: ItemRule, count: number, quality = 0): Item {
  return { id, name, count, quality, kind };
}

export function itemNamed(name: string, count: number, quality = 0): Item {
  const rule = rules().itemByName.get(name);
  if (!rule) throw new Error(`fixtures/rules has no item named ${name}.`);
  return itemOf(rule, count, quality);
}

export function tierOf(tool: Item): number {
  return rules().itemById.get(tool.id)?.tier ?? 0;
}

export function capacityOf(can: Item): number {
  return rules().canCapacity[tierOf(can)] ?? 0;
}

/** A can is full until it is first used. */
export function waterIn(can: Stack): number {
  return can.water ?? capacityOf(can);
}

export function firstCan(bag: Bag): Stack | undefined {
  return bag.find((stack) => stack?.kind === 'can') ?? undefined;
}

function stackLimit({ kind }: Item): number {
  return kind === 'seed' || kind === 'other' ? rules().stackSize : 1;
}

function spaceIn(stack: Stack | null, item: Item): number {
  if (!stack) return stackLimit(item);
  const alike = stack.id === item.id && stack.name === item.name && stack.quality === item.quality;
  return alike ? Math.max(0, stackLimit(item) - stack.count) : 0;
}

export function fits(bag: Bag, item: Item): boolean {
  return bag.reduce((space, stack) => space + spaceIn(stack, item), 0) >= item.count;
}

/** Tops up the item's stacks, then fills empty slots. Returns how many went in. */
export function stow(bag: Bag, item: Item): number {
  let left = item.count;
  for (const stack of bag) {
    if (!stack) continue;
    const moved = Math.min(left, spaceIn(stack, item));
    stack.count += moved;
    left -= moved;
  }
  for (let slot = bag.indexOf(null); slot >= 0 && left > 0; slot = bag.indexOf(null)) {
    const count = Math.min(left, stackLimit(item));
    bag[slot] = { ...item, count };
    left -= count;
  }
  return item.count - left;
}

export function spendOne(bag: Bag, stack: Stack): void {
  stack.count -= 1;
  if (stack.count === 0) bag[bag.indexOf(stack)] = null;
}
