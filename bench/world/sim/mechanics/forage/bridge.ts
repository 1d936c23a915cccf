// The beach's footbridge, which leads to the tide pools once it is mended.
import { BROKEN_BRIDGE } from '../../../../../harness/contract/protocol/grounds.js';
import { spend } from '../../core/bag.js';
import type { StartTile } from '../../core/start.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { forageRules } from './tables.js';

export function brokenBridge(): StartTile {
  const { x, y } = forageRules().bridge;
  return { x, y, thing: { kind: 'other', name: BROKEN_BRIDGE.name, blocked: true } };
}

/** The deed that mends it; undefined if it is not there, or the farmer lacks the wood. */
export function mending(world: SimWorld, actor: Actor, place: Place): (() => void) | undefined {
  const { thing } = world.cell(place);
  if (thing?.kind !== 'other' || thing.name !== BROKEN_BRIDGE.name || actor !== world.farmer)
    return undefined;
  const stacks = actor.bag.flatMap((stack) => (stack?.name === 'Wood' ? stack : []));
  if (stacks.reduce((sum, { count }) => sum + count, 0) < BROKEN_BRIDGE.wood) return undefined;
  return () => {
    let owed: number = BROKEN_BRIDGE.wood;
    for (const stack of stacks) {
      const paid = Math.min(owed, stack.count);
      spend(actor.bag, stack, paid);
      owed -= paid;
    }
    world.wipe(place);
    world.count(`cleared.${BROKEN_BRIDGE.name}`);
  };
}
