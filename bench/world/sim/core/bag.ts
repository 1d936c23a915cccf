import { PRODUCE_TOOLS } from '../../../../harness/contract/protocol/animals.js';
import { isBoots } from '../../../../harness/contract/protocol/mines.js';
import { type Item, TOOL_KINDS } from '../../../../harness/contract/protocol/state.js';
import { catalogue, type ItemRule, plainId } from './items.js';
import { rules } from './rules.js';

/** A watering can keeps its own water. */
export type Stack = Item & { water?: number };
export type Bag = (Stack | null)[];

export function itemOf(
  { id, name, kind, planting, price, edibility, damage, defense }: Omit<ItemRule, 'tier' | 'status'>,
  count: number,
  quality = 0,
): Item {
  const { pricePerQuality, food } = rules();
  const item: Item = { id: plainId(id), name, count, quality, kind };
  if (planting) item.planting = planting;
  if (price !== undefined) item.price = Math.floor(price * (1 + pricePerQuality * quality));
  if (edibility !== undefined) item.energy = Math.ceil(edibility * food.stamina) + edibility * quality;
  if (damage) item.damage = damage;
  if (defense !== undefined) item.defense = defense;
  return item;
}

/** The item as the protocol shows it. */
export function itemRecord({ water: _, ...item }: Stack): Item {
  return item;
}

export function isTool({ kind, name }: Item): boolean {
  return kind === 'rod' || PRODUCE_TOOLS.includes(name) || TOOL_KINDS.some((tool) => tool === kind);
}

export function itemNamed(name: string, count: number, quality = 0): Item {
  const rule = catalogue().itemByName.get(name);
  if (!rule) throw new Error(`No item is named ${name}.`);
  return itemOf(rule, count, quality);
}

/** The name of its row in the tables: `Wine` for a Melon Wine. */
export function plainName({ id, name }: Item): string {
  return catalogue().itemById.get(id)?.name ?? name;
}

export function tierOf(tool: Item): number {
  return catalogue().itemById.get(tool.id)?.tier ?? 0;
}

export function capacityOf(can: Item): number {
  return rules().canCapacity[tierOf(can)] ?? 0;
}

/** A can is full until it is first used. */
export function waterIn(can: Stack): number {
  return can.water ?? capacityOf(can);
}

export function bestCan(bag: Bag): Stack | undefined {
  let best: Stack | undefined;
  for (const stack of bag) if (stack?.kind === 'can' && (!best || tierOf(stack) > tierOf(best))) best = stack;
  return best;
}

function stackLimit(item: Item): number {
  return isTool(item) || item.kind === 'weapon' || isBoots(item) ? 1 : rules().stackSize;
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

/** Stows in a chest or the bin, which keep no gaps. Returns the new stacks and how many went in. */
export function stowed(stacks: readonly Stack[], slots: number, item: Stack): [Stack[], number] {
  const bag: Bag = stacks.map((stack) => ({ ...stack }));
  while (bag.length < slots) bag.push(null);
  const moved = stow(bag, item);
  return [bag.filter((stack) => stack !== null), moved];
}

export function spend(bag: Bag, stack: Stack, count = 1): void {
  stack.count -= count;
  if (stack.count === 0) bag[bag.indexOf(stack)] = null;
}
