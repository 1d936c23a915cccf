// The chests of every tenth floor.

import { fits, itemNamed, stow } from '../../core/bag.js';
import type { SimThing } from '../../core/cell.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { minesOf } from './state.js';
import { mines } from './tables.js';

/** It is eaten as it is found, so it is never an item in a bag. */
const STARDROP = 'Stardrop';

/** The floor's chest, unless it has none or it was emptied. */
export function chestOn(world: SimWorld, depth: number): SimThing[] {
  const { chests, stardrop } = mines();
  const name = depth === stardrop.floor ? STARDROP : chests[depth];
  return name && !minesOf(world).emptied.includes(depth) ? [{ kind: 'treasure', name, depth }] : [];
}

/** The deed that empties the chest on the tile; undefined if there is none, or the bag has no room. */
export function openChest(world: SimWorld, actor: Actor, place: Place): (() => void) | undefined {
  const { thing } = world.cell(place);
  if (thing?.kind !== 'treasure' || actor !== world.farmer) return undefined;
  const item = thing.name === STARDROP ? undefined : itemNamed(thing.name, 1);
  if (item && !fits(actor.bag, item)) return undefined;
  return () => {
    minesOf(world).emptied.push(thing.depth);
    world.wipe(place);
    if (item) return world.count(`foraged.${item.name}`, stow(actor.bag, item));
    actor.maxStamina += mines().stardrop.stamina;
    actor.stamina = actor.maxStamina;
  };
}
