import { MECHANICS } from './mechanics/index.js';

/** The names of these items, and of all that the mechanics can give or make from them. */
export function obtainable(atHand: Iterable<string>): Set<string> {
  const items = new Set(atHand);
  const yields = MECHANICS.flatMap((mechanic) => mechanic.yields?.() ?? []);
  for (let before = -1; before < items.size; ) {
    before = items.size;
    for (const { item, from = [] } of yields) if (from.every((name) => items.has(name))) items.add(item);
  }
  return items;
}
