import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { itemNamed, type Stack, spend, stow } from '../../core/bag.js';
import type { ThingKinds } from '../../core/cell.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { placingRules } from './tables.js';

declare module '../../core/cell.js' {
  interface ThingKinds {
    /** One of the `placeables` of the rules, by name. A chest, and only a chest, has `items`. */
    placed: { readonly kind: 'placed'; readonly name: string; readonly items?: readonly Item[] };
  }
}

export type Placed = ThingKinds['placed'];

/** `items` are kept only by a chest. */
export function placed(name: string, items: readonly Item[] = []): Placed {
  return placingRules().placeables[name]?.slots ? { kind: 'placed', name, items } : { kind: 'placed', name };
}

export function placeItem(world: SimWorld, actor: Actor, item: Stack, place: Place): void {
  const { soil, crop, thing, fertilizer } = world.cell(place);
  const rule = placingRules().placeables[item.name];
  if (!rule || crop || thing || (soil && rule.paves) || !world.hasRoom(place)) return;
  world.setCell(place, { soil, fertilizer, thing: placed(item.name) });
  spend(actor.bag, item);
}

/** It stays if the bag has no room, and a chest stays until it is empty. */
export function pickUpPlaced(world: SimWorld, actor: Actor, { name, items }: Placed, place: Place): void {
  if (items?.length || stow(actor.bag, itemNamed(name, 1)) === 0) return;
  world.setCell(place, { ...world.cell(place), thing: undefined });
}
