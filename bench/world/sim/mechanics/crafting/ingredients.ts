import { type Bag, spend } from '../../core/bag.js';
import { catalogue, plainId } from '../../core/items.js';
import { crafting } from './tables.js';

/** Whether the item with this id can be the ingredient. A brown egg is an Egg, and any honey is Honey. */
function serves(id: string, need: string): boolean {
  const rule = catalogue().itemById.get(plainId(id));
  return (crafting().anyOf[need] ?? [need]).some((one) => one === rule?.name || one === rule?.category);
}

export function itemsServing(need: string): string[] {
  return catalogue().items.flatMap(({ id, name }) => (serves(id, need) ? name : []));
}

/** A copy of the bag less the ingredients, taken from the last slots first; undefined if it lacks any. */
export function without(bag: Bag, needs: Readonly<Record<string, number>>): Bag | undefined {
  const rest = bag.map((stack) => stack && { ...stack });
  for (const [name, count] of Object.entries(needs)) {
    for (let left = count; left > 0; ) {
      const stack = rest.findLast((candidate) => candidate && serves(candidate.id, name));
      if (!stack) return undefined;
      const used = Math.min(left, stack.count);
      spend(rest, stack, used);
      left -= used;
    }
  }
  return rest;
}

/** Each way to choose the ingredients of a recipe, by the items' names. */
export function waysToMeet(needs: Readonly<Record<string, number>>): string[][] {
  return Object.keys(needs).reduce<string[][]>(
    (ways, need) => itemsServing(need).flatMap((name) => ways.map((way) => [...way, name])),
    [[]],
  );
}
