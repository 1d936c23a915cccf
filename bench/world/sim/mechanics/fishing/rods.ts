// Bait and tackle, which are kept on the rod. A read shares an attachment, so one is replaced and never changed.

import { itemNamed, type Stack, spend } from '../../core/bag.js';
import { catalogue } from '../../core/items.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, type Script } from '../../core/script.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { gearOf } from './odds.js';
import { fishing } from './tables.js';

export function wear(rod: Stack, part: 'bait' | 'tackle'): void {
  const attached = rod[part];
  if (attached && attached.left > 1) rod[part] = { name: attached.name, left: attached.left - 1 };
  else delete rod[part];
}

function addBait({ bag }: Actor, rod: Stack, stack: Stack): void {
  const old = rod.bait;
  const kept = old?.name === stack.name ? old.left : 0;
  const moved = Math.min(stack.count, rules().stackSize - kept);
  const slot = bag.indexOf(stack);
  rod.bait = { name: stack.name, left: kept + moved };
  spend(bag, stack, moved);
  // Bait from a save may be of a kind that the tables lack, which is then lost.
  if (old && kept === 0 && catalogue().itemByName.has(old.name)) bag[slot] = itemNamed(old.name, old.left);
}

export function* attach(_: SimWorld, actor: Actor, action: ActionOf<'attach'>): Script {
  yield rules().actionTicks.menu;
  const [stack, rod] = [actor.bag[action.slot], actor.bag[action.rod]];
  if (!stack || !rod) return blocked('no_item');
  const category = catalogue().itemById.get(stack.id)?.category;
  const part = gearOf(rod).holds?.find((held) => held === category);
  if (part === 'bait') addBait(actor, rod, stack);
  else if (part === 'tackle' && !rod.tackle) {
    rod.tackle = { name: stack.name, left: fishing().tackleUses };
    spend(actor.bag, stack);
  } else return blocked('no_item');
  return DONE;
}
