import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { type Stack, spend, stow, stowed } from '../../core/bag.js';
import { refuse, stackOf } from '../../core/edits.js';
import type { EditOf } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, face, type Outcome, type Script } from '../../core/script.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { placingRules } from './tables.js';

export function putInChest(
  world: SimWorld,
  actor: Actor,
  place: Place,
  stack: Stack,
  count: number,
): Outcome | undefined {
  const cell = world.cell(place);
  const { thing } = cell;
  if (thing?.kind !== 'placed' || !thing.items) return undefined;
  const [items, moved] = stowed(thing.items, placingRules().placeables[thing.name]?.slots ?? 0, {
    ...stack,
    count,
  });
  world.setCell(place, { ...cell, thing: { ...thing, items } });
  spend(actor.bag, stack, moved);
  return DONE;
}

export function* take(world: SimWorld, actor: Actor, action: ActionOf<'take'>): Script {
  const place = face(actor, action);
  if (!place) return blocked('out_of_reach');
  yield rules().actionTicks.menu;
  const cell = world.cell(place);
  const chest = cell.thing?.kind === 'placed' ? cell.thing : undefined;
  const stack = chest?.items?.[action.index];
  if (!chest?.items || !stack) return blocked('no_item');
  const count = stack.count - stow(actor.bag, { ...stack, count: Math.min(action.count, stack.count) });
  const items = chest.items.with(action.index, { ...stack, count }).filter((left) => left.count > 0);
  world.setCell(place, { ...cell, thing: { ...chest, items } });
  return DONE;
}

/** The stacks that an edit puts in an object. It is refused if the object cannot hold them. */
export function contentsOf(name: string, holds: EditOf<'object'>['holds']): Item[] {
  const slots = placingRules().placeables[name]?.slots ?? 0;
  let items: Item[] = [];
  for (const stack of holds.map(stackOf)) {
    const [filled, moved] = stowed(items, slots, stack);
    if (moved < stack.count) refuse(`The ${name} has no room for ${stack.count} ${stack.name}.`);
    items = filled;
  }
  return items;
}
