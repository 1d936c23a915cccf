import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { spend, stowed } from '../../core/bag.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import { priceFor } from '../../core/perks.js';
import { blocked, DONE } from '../../core/script.js';
import type { Place, SimWorld } from '../../core/world.js';

/** The bin is replaced whole, never changed. */
const stateOf = defineState<{ bin: Item[] }>('shipping', () => ({ bin: [] }));

/** The bin is two tiles wide, and its spot is the left one. */
function isBin(world: SimWorld, { location, x, y }: Place): boolean {
  return world
    .map(location)
    .spots.some((spot) => spot.kind === 'bin' && spot.y === y && [0, 1].includes(x - spot.x));
}

/** The shipping bin, which pays overnight. */
export const mechanic: Mechanic = {
  publishes: { bin: (world) => stateOf(world).bin },
  receive(world, actor, place, stack, count) {
    if (!isBin(world, place)) return undefined;
    if (stack.price === undefined) return blocked('no_item');
    const state = stateOf(world);
    const [bin, moved] = stowed(state.bin, state.bin.length + 1, {
      ...stack,
      count,
      price: priceFor(actor, stack),
    });
    state.bin = bin;
    spend(actor.bag, stack, moved);
    world.count(`shipped.${stack.name}`, moved);
    return DONE;
  },
  endDay(world) {
    const state = stateOf(world);
    for (const { price = 0, count } of state.bin) world.farmer.money += price * count;
    if (state.bin.length > 0) state.bin = [];
  },
};
