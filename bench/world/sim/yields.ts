import { once } from './core/data.js';
import { MECHANICS } from './mechanics/index.js';

const allYields = once(() => MECHANICS.flatMap((mechanic) => mechanic.yields?.() ?? []));

/** The names of these items, and of all that the mechanics can give or make from them. */
export function obtainable(atHand: Iterable<string>): Set<string> {
  const items = new Set(atHand);
  for (let before = -1; before < items.size; ) {
    before = items.size;
    for (const { item, from = [] } of allYields()) if (from.every((name) => items.has(name))) items.add(item);
  }
  return items;
}
