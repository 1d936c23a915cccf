import { sum } from '../../base/collections.js';
import { tierOfName } from '../../contract/protocol/grounds.js';
import type { Item, Player } from '../../contract/protocol/state.js';
import { foldName } from '../../contract/text/nearest.js';

export function itemsOf(player: Player): Item[] {
  return player.bag.filter((item) => item !== null);
}

/** How many of an item the bag holds, over all its stacks. */
export function countOf(player: Player, name: string): number {
  const folded = foldName(name);
  let count = 0;
  for (const item of player.bag) if (item && foldName(item.name) === folded) count += item.count;
  return count;
}

/** The Golden Scythe is found, and is no tier of Clint's. */
function rankOf({ name }: Item): number {
  return name === 'Golden Scythe' ? 1 : tierOfName(name);
}

/** The slot of the first of these kinds that the bag holds, and of two such tools the more upgraded. */
export function slotOfKind(player: Player, ...kinds: Item['kind'][]): number | undefined {
  for (const kind of kinds) {
    let best: { slot: number; tier: number } | undefined;
    for (const [slot, item] of player.bag.entries()) {
      const tier = item?.kind === kind ? rankOf(item) : -1;
      if (tier > (best?.tier ?? -1)) best = { slot, tier };
    }
    if (best) return best.slot;
  }
  return undefined;
}

export function slotOfName(player: Player, name: string): number | undefined {
  const slot = player.bag.findIndex((item) => item !== null && foldName(item.name) === foldName(name));
  return slot >= 0 ? slot : undefined;
}

/** What the bag gained, such as `+2 Wood`. */
export function gains(before: Player, after: Player): string[] {
  // Most work gains nothing, and then no slot holds more than it did.
  const grew = after.bag.some((item, slot) => {
    const old = before.bag[slot];
    return item && (item.name !== old?.name || item.count > old.count);
  });
  if (!grew) return [];
  const names = new Set(itemsOf(after).map((item) => item.name));
  return [...names].flatMap((name) => {
    const gained = countOf(after, name) - countOf(before, name);
    return gained > 0 ? [`+${gained} ${name}`] : [];
  });
}

export const DROPS_LOST = 'The bag is full: any drop that fitted no stack was not picked up.';

export function isFull(player: Player): boolean {
  return !player.bag.includes(null);
}

/** As `countOf`, but every honey counts as any other: recipes take them all, and a hive's changes with its flowers. */
export function countAlike(player: Player, name: string): number {
  if (!name.endsWith('Honey')) return countOf(player, name);
  return sum(itemsOf(player), (item) => (item.name.endsWith('Honey') ? item.count : 0));
}
