import { itemNamed, stow } from '../../core/bag.js';
import { between, type Roll } from '../../core/draws.js';
import type { Actor, SimWorld } from '../../core/world.js';
import type { Drop } from './tables.js';

/** Each drop is drawn by itself. Gives the name and the count of those that came up. */
export function rollLoot(drops: readonly Drop[], roll: Roll): [item: string, count: number][] {
  return drops.flatMap(({ item, chance, count }, n): [string, number][] =>
    roll('drop', n) < chance ? [[item, between(...count, roll('count', n))]] : [],
  );
}

/** What does not fit in the bag is lost. `deed` counts the rest. */
export function takeLoot(
  world: SimWorld,
  actor: Actor,
  deed: 'mined' | 'blasted' | 'dug',
  loot: readonly (readonly [item: string, count: number])[],
): void {
  for (const [item, count] of loot) world.count(`${deed}.${item}`, stow(actor.bag, itemNamed(item, count)));
}
