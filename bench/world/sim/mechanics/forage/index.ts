import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { fits, itemNamed, itemOf, stow } from '../../core/bag.js';
import { showThing, type ThingKinds } from '../../core/cell.js';
import { replaceThing, stackOf } from '../../core/edits.js';
import { catalogue } from '../../core/items.js';
import { type Mechanic, PASS } from '../../core/mechanic.js';
import { gainExperience, levelOf } from '../../core/skills.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { contentsOf } from '../placing/chests.js';
import { save } from './save.js';
import { renewForage, startForage } from './sprouting.js';
import { forage, forageRules } from './tables.js';

declare module '../../core/cell.js' {
  interface ThingKinds {
    /** Forage, unless it is `boxed`: a present, which stays as it is and teaches nothing. */
    pickup: { readonly kind: 'pickup'; readonly item: Item; readonly boxed?: boolean };
  }
}

function graded(world: SimWorld, actor: Actor, item: Item, place: Place): Item {
  const { forageQuality } = forageRules();
  const { itemById } = catalogue();
  const rule = itemById.get(item.id);
  const grade = (name: 'gold' | 'silver'): boolean =>
    world.draw(`forage ${name}`, place) < levelOf(actor, 'foraging') / forageQuality[name];
  if (!rule || !['vegetable', 'fruit', 'flower', 'forage', 'shell'].includes(rule.category ?? ''))
    return item;
  if (grade('gold')) return itemOf(rule, item.count, 2);
  return grade('silver') ? itemOf(rule, item.count, 1) : item;
}

/** The deed that picks it up; undefined if the bag has no room. */
function foraging(
  world: SimWorld,
  actor: Actor,
  thing: ThingKinds['pickup'],
  place: Place,
): (() => void) | undefined {
  const item = thing.boxed ? thing.item : graded(world, actor, thing.item, place);
  if (!fits(actor.bag, item)) return undefined;
  return () => {
    world.count(`foraged.${item.name}`, stow(actor.bag, item));
    world.setCell(place, { ...world.cell(place), thing: undefined });
    if (!thing.boxed) gainExperience(actor, 'foraging', forageRules().forageExperience);
  };
}

/** What lies about to be picked up: wild forage, and the first morning's present. */
export const mechanic: Mechanic = {
  yields: () =>
    Object.values(forage().maps)
      .flatMap((seasons) => Object.values(seasons).flat())
      .map((item) => ({ item })),
  newFarm() {
    const { location, x, y, item, count } = forageRules().gift;
    return { [location]: [{ x, y, thing: { kind: 'pickup', item: itemNamed(item, count), boxed: true } }] };
  },
  startOn: startForage,
  look({ thing }, look) {
    if (thing?.kind === 'pickup') showThing(look, { kind: 'pickup', name: thing.item.name });
  },
  gather(world, actor, place) {
    const { thing } = world.cell(place);
    return thing?.kind === 'pickup' ? foraging(world, actor, thing, place) : undefined;
  },
  startDay: renewForage,
  edits: {
    object(world, edit) {
      const item = stackOf({ item: edit.item, count: 1 });
      if (item.kind === 'placeable') return PASS;
      // Forage holds nothing, so this refuses any contents.
      contentsOf(item.name, edit.holds);
      return replaceThing(world, edit, { kind: 'pickup', item });
    },
  },
  save,
};
