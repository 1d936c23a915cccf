import type { Item, Player } from '../../contract/protocol/state.js';
import { foldName } from '../../contract/text/nearest.js';

export function itemsOf(player: Player): Item[] {
  return player.bag.filter((item) => item !== null);
}

/** How many of an item the bag holds, over all its stacks. */
export function countOf(player: Player, name: string): number {
  const folded = foldName(name);
  return itemsOf(player).reduce((sum, item) => sum + (foldName(item.name) === folded ? item.count : 0), 0);
}

/** The slot of the first of these kinds that the bag holds. */
export function slotOfKind(player: Player, ...kinds: Item['kind'][]): number | undefined {
  return kinds.map((kind) => player.bag.findIndex((item) => item?.kind === kind)).find((slot) => slot >= 0);
}

export function slotOfName(player: Player, name: string): number | undefined {
  const slot = player.bag.findIndex((item) => item !== null && foldName(item.name) === foldName(name));
  return slot >= 0 ? slot : undefined;
}

/** What the bag gained, such as `+2 Wood`. */
export function gains(before: Player, after: Player): string[] {
  const names = new Set(itemsOf(after).map((item) => item.name));
  return [...names].flatMap((name) => {
    const gained = countOf(after, name) - countOf(before, name);
    return gained > 0 ? [`+${gained} ${name}`] : [];
  });
}

export function isFull(player: Player): boolean {
  return !player.bag.includes(null);
}
