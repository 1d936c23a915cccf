import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { fits, itemNamed, itemOf, stow } from '../../core/bag.js';
import { showThing, type ThingKinds } from '../../core/cell.js';
import { replaceThing, stackOf } from '../../core/edits.js';
import { catalogue } from '../../core/items.js';
import { type Mechanic, PASS } from '../../core/mechanic.js';
import { perkOf } from '../../core/perks.js';
import { gainExperience, levelOf } from '../../core/skills.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { farmingRules } from '../farming/tables.js';
import { contentsOf } from '../placing/chests.js';
import { brokenBridge, mending } from './bridge.js';
import { facts } from './facts.js';
import { save } from './save.js';
import { ripenWild } from './seasonal.js';
import { renewForage, startForage } from './sprouting.js';
import { forage, forageRules } from './tables.js';

declare module '../../core/cell.js' {
  interface ThingKinds {
    /** Forage, unless it is `boxed`: a present, which stays as it is and teaches nothing. See seasonal.ts for `source`. */
    pickup: {
      readonly kind: 'pickup';
      readonly item: Item;
      readonly boxed?: boolean;
      readonly source?: 'bush' | 'patch' | 'tide' | 'seed';
    };
  }
}

type Pickup = ThingKinds['pickup'];

function qualityOf(world: SimWorld, actor: Actor, { source }: Pickup, place: Place): number {
  const best = perkOf(actor, 'forageQuality');
  if (best > 0 || source === 'bush') return best;
  const grade = (name: 'gold' | 'silver'): boolean =>
    world.draw(`forage ${name}`, place) < levelOf(actor, 'foraging') / forageRules().forageQuality[name];
  return grade('gold') ? 2 : Number(grade('silver'));
}

function countOf(world: SimWorld, actor: Actor, { item, source }: Pickup, place: Place): number {
  if (source === 'bush')
    return 1 + Math.floor(levelOf(actor, 'foraging') / forageRules().berries.levelsPerBerry);
  const doubled = source !== 'patch' && world.draw('double', place) < perkOf(actor, 'doubleForageChance');
  return item.count + Number(doubled);
}

/** What the player gets of it, by their skill. */
function gathered(world: SimWorld, actor: Actor, thing: Pickup, place: Place): Item {
  const rule = catalogue().itemById.get(thing.item.id);
  if (
    thing.boxed ||
    !rule ||
    !['vegetable', 'fruit', 'flower', 'forage', 'shell'].includes(rule.category ?? '')
  )
    return thing.item;
  const quality = qualityOf(world, actor, thing, place) || thing.item.quality;
  return itemOf(rule, countOf(world, actor, thing, place), quality);
}

/** The deed that picks it up; undefined if the bag has no room. */
function foraging(world: SimWorld, actor: Actor, thing: Pickup, place: Place): (() => void) | undefined {
  const item = gathered(world, actor, thing, place);
  if (!fits(actor.bag, item)) return undefined;
  return () => {
    const { source, boxed } = thing;
    const { experience, forageExperience } = forageRules();
    world.count(`foraged.${item.name}`, stow(actor.bag, item));
    world.setCell(place, { ...world.cell(place), thing: undefined });
    if (boxed) return;
    gainExperience(
      actor,
      'foraging',
      item.count * (source && source !== 'tide' ? experience[source] : forageExperience),
    );
    if (source === 'seed') gainExperience(actor, 'farming', experience.seedFarming);
  };
}

/** What lies about to be picked up: wild forage, and the first morning's present. */
export const mechanic: Mechanic = {
  facts,
  yields() {
    const { berries, onions, tide } = forageRules();
    const wild = Object.values(forage().maps).flatMap((seasons) => Object.values(seasons).flat());
    const sown = Object.entries(farmingRules().wildSeeds).flatMap(([seed, { forage: items }]) =>
      items.map((item) => ({ item, from: [seed] })),
    );
    return [
      ...[...wild, ...Object.keys(tide.finds)].map((item) => ({ item })),
      ...berries.seasons.map(({ item }) => ({ item })),
      { item: onions.item },
      ...sown,
    ];
  },
  newFarm(_seed, farm) {
    const { location, x, y, item: usual, count } = forageRules().gift;
    const item = forageRules().otherGifts[farm] ?? usual;
    return {
      [location]: [{ x, y, thing: { kind: 'pickup', item: itemNamed(item, count), boxed: true } }],
      [forageRules().bridge.location]: [brokenBridge()],
    };
  },
  startOn: startForage,
  look({ thing }, look) {
    if (thing?.kind === 'pickup')
      showThing(look, { kind: 'pickup', name: thing.item.name }, thing.source !== 'patch');
  },
  gather(world, actor, place) {
    const { thing } = world.cell(place);
    return thing?.kind === 'pickup' ? foraging(world, actor, thing, place) : mending(world, actor, place);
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
  edited(world, edit) {
    if (edit.type === 'soil') ripenWild(world, edit);
  },
  save,
};
