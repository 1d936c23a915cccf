import { sum } from '../../../../../harness/base/collections.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { spend, stowed } from '../../core/bag.js';
import { flood, quote } from '../../core/market.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import { blocked, DONE } from '../../core/script.js';
import type { Place, SimWorld } from '../../core/world.js';

/** The bin is replaced whole, never changed. `owed` is apart from it, since one stack may have gone in at several prices. */
const stateOf = defineState<{ bin: Item[]; owed: number }>('shipping', () => ({ bin: [], owed: 0 }));

/** The bin is two tiles wide, and its spot is the left one. */
function isBin(world: SimWorld, { location, x, y }: Place): boolean {
  return world
    .map(location)
    .spots.some((spot) => spot.kind === 'bin' && spot.y === y && [0, 1].includes(x - spot.x));
}

/** Lots of one kind share their stacks, which then carry the mean of the prices that the lots went in at. */
function atMeanPrice(bin: Item[], before: readonly Item[], lot: Item, worth: number): Item[] {
  const isAlike = ({ id, name, quality }: Item): boolean =>
    id === lot.id && name === lot.name && quality === lot.quality;
  const total = worth + sum(before.filter(isAlike), ({ price = 0, count }) => price * count);
  const price = Math.round(total / sum(bin.filter(isAlike), ({ count }) => count));
  return bin.map((item) => (isAlike(item) && item.price !== price ? { ...item, price } : item));
}

/** The shipping bin, which pays overnight. */
export const mechanic: Mechanic = {
  publishes: { bin: (world) => stateOf(world).bin },
  receive(world, actor, place, stack, count) {
    if (!isBin(world, place)) return undefined;
    const price = quote(world, actor, stack, count);
    if (price === undefined) return blocked('no_item');
    const state = stateOf(world);
    const [bin, moved] = stowed(state.bin, state.bin.length + 1, { ...stack, count, price });
    state.bin = atMeanPrice(bin, state.bin, stack, moved * price);
    state.owed += moved * price;
    flood(world, stack, moved);
    spend(actor.bag, stack, moved);
    world.count(`shipped.${stack.name}`, moved);
    return DONE;
  },
  endDay(world) {
    const state = stateOf(world);
    world.farmer.money += state.owed;
    state.owed = 0;
    if (state.bin.length > 0) state.bin = [];
  },
};
