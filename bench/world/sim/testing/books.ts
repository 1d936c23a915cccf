import type { Action } from '../../../../harness/contract/protocol/actions.js';
import type { Offer } from '../../../../harness/contract/protocol/shops.js';
import { COOKOUT_KIT, type Item } from '../../../../harness/contract/protocol/state.js';
import type { Driver } from '../../testing/contract/driver.js';
import { rules } from '../core/rules.js';
import { ranchDeed, ranchGoods } from '../mechanics/carpentry/testing/ledger.js';
import { crafting } from '../mechanics/crafting/tables.js';
import { cropTable } from '../mechanics/farming/tables.js';
import { processesOf } from '../mechanics/machines/tables.js';
import { communityDeed } from '../mechanics/museum/testing/ledger.js';
import { placingRules } from '../mechanics/placing/tables.js';

/** The one letter that the audited plays are sent. */
export const LETTER = { money: 70, item: 'Stone', count: 4 };

interface Books {
  /** By name, all that the farmer owns: in the bag, in chests, and placed. */
  readonly goods: Map<string, number>;
  readonly counters: Record<string, number>;
  readonly bag: readonly (Item | null)[];
  readonly money: number;
  readonly offers: readonly Offer[];
  /** One for each recipe, order and row of the bag that the farmer has. */
  readonly rights: number;
  readonly binWorth: number;
  readonly day: number;
  readonly animals: Map<string, { price?: number }>;
}

export function booksOf(game: Driver): Books {
  const { state, farmer } = game;
  const goods = new Map<string, number>();
  const own = (name: string, count: number): unknown => goods.set(name, (goods.get(name) ?? 0) + count);
  for (const item of farmer.bag) if (item) own(item.name, item.count);
  for (const item of farmer.bag) if (item?.bait) own(item.bait.name, item.bait.left);
  for (const [name, count] of ranchGoods(state)) own(name, count);
  for (const location of state.maps.keys()) {
    for (const { thing } of state.tiles(location).values()) {
      // A Cookout Kit is spent once it is lit.
      if (thing && thing.name in placingRules().placeables && thing.name !== COOKOUT_KIT) own(thing.name, 1);
      for (const item of thing?.items ?? []) own(item.name, item.count);
    }
  }
  const binWorth = state.bin.reduce((sum, { price = 0, count }) => sum + price * count, 0);
  return {
    goods,
    counters: game.counters(),
    bag: farmer.bag,
    money: farmer.money,
    offers: farmer.menu?.offers ?? [],
    rights: state.recipes.size + state.orders.size + farmer.bag.length / 12,
    binWorth,
    day: game.world.daysPlayed,
    animals: new Map(state.animals),
  };
}

/** Holds every change of goods and money to the deeds that were counted. Returns what is not accounted for. */
export function audit(before: Books, after: Books, action: Action, collapsed: boolean): string[] {
  const expected = new Map(before.goods);
  const move = (name: string, count: number): unknown =>
    expected.set(name, (expected.get(name) ?? 0) + count);
  const held = 'slot' in action ? before.bag[action.slot] : undefined;
  /** How many more or fewer of an item the rules leave to chance, or let be lost. */
  const leeway = new Map<string, [number, number]>();
  let money = before.money + (after.day > before.day ? before.binWorth : 0);
  const gaps: string[] = [];
  for (const [counter, total] of Object.entries(after.counters)) {
    const times = total - (before.counters[counter] ?? 0);
    if (times < 0 || total === 0) gaps.push(`${counter} is ${total}`);
    if (times === 0) continue;
    const [deed = '', name = '', gift = ''] = counter.split('.');
    if (
      [
        'harvested',
        'foraged',
        'bought',
        'crafted',
        'cooked',
        'collected',
        'caught',
        'dug',
        'picked',
      ].includes(deed)
    )
      move(name, times);
    if (['sold', 'shipped', 'eaten', 'activated'].includes(deed)) move(name, -times);
    if (deed === 'fromGeodes') move(name, times);
    if (deed === 'gifted') move(gift, -times);
    if (['planted', 'fertilized'].includes(deed)) move(name, -times);
    if (deed === 'sown') move(cropTable().sowable.find((rule) => rule.name === name)?.seedName ?? '', -times);
    if (deed === 'sold') money += times * (held?.price ?? 0);
    if (deed === 'crafted' || deed === 'cooked') {
      const needs = crafting().recipes.find((recipe) => recipe.name === name)?.needs ?? {};
      for (const [item, count] of Object.entries(needs)) move(item, -count * times);
    }
    const process = deed === 'loaded' && processesOf(name).find(({ input }) => input === held?.name);
    if (process) {
      const needs = { [process.input]: process.count, ...process.fuel };
      for (const [item, count] of Object.entries(needs)) move(item, -count * times);
    }
    const sold = action.type === 'rehome' ? before.animals.get(action.animal) : undefined;
    const { g = 0, ...goods } = {
      ...communityDeed(deed, name),
      ...ranchDeed(deed, name, held?.name, sold?.price),
    };
    money += g * times;
    for (const [item, count] of Object.entries(goods)) move(item, count * times);
    if (counter === 'cleared.Twig') leeway.set('Wood', [0, times]);
    if (deed === 'lettersRead') {
      money += LETTER.money;
      leeway.set(LETTER.item, [0, LETTER.count]);
    }
  }
  const offer = action.type === 'buy' ? before.offers[action.index] : undefined;
  if (offer) {
    const counter = offer.kind === 'geode' ? `cracked.${offer.needs?.[0]?.name}` : `bought.${offer.name}`;
    const counted = (after.counters[counter] ?? 0) - (before.counters[counter] ?? 0);
    const times = offer.kind && offer.kind !== 'geode' ? after.rights - before.rights : counted;
    money -= times * offer.price;
    for (const { name, count } of offer.needs ?? []) move(name, -count * times);
  }
  if (action.type === 'fish' && held?.bait) leeway.set(held.bait.name, [-1, 0]);
  if (action.type === 'discard' && held)
    leeway.set(held.name, [-action.count, leeway.get(held.name)?.[1] ?? 0]);
  for (const name of new Set([...expected.keys(), ...after.goods.keys()])) {
    const gap = (after.goods.get(name) ?? 0) - (expected.get(name) ?? 0);
    const [least, most] = leeway.get(name) ?? [0, 0];
    if (gap < least || gap > most) gaps.push(`${gap} ${name}`);
  }
  const fee = collapsed ? Math.floor(before.money * rules().collapse.feeShare) : 0;
  if (after.money > money || after.money < Math.max(0, money - fee)) gaps.push(`${after.money - money}g`);
  return gaps;
}
