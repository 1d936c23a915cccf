// What the bag holds beyond the farmer's needs, and the ways to be rid of it: eating, selling and shipping.

import { sum } from '../../../../harness/base/collections.js';
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { rules } from '../../../world/sim/core/rules.js';
import { fishing } from '../../../world/sim/mechanics/fishing/tables.js';
import { bidFor } from '../../../world/sim/mechanics/shops/goods.js';
import type { Shop } from '../../../world/sim/mechanics/shops/tables.js';
import { lotsOf, mealOf } from '../routines/bag.js';
import { minutesIn, spotOf } from '../routines/clock.js';
import { debrisFor, workField } from '../routines/field.js';
import { call, type Play } from '../routines/planner.js';
import { barsWanted } from './can.js';
import { dueForSale, priceOfItem } from './market.js';
import { forecastOf, type Outlook } from './outlook.js';
import { withoutStock } from './recipes.js';

/** The cheapest stamina that a shop sells. */
export const FOOD = 'Salad';
/** What gives a point of stamina for no more than this is eaten before any food is bought. */
export const CHEAP_FOOD = 2.6;
/** The stamina that a season's first sowing takes beyond a night's rest. */
const FIRST_SOWING = 900;
/** The bag's own food is kept for so many days. */
const DAYS_OF_FOOD = 3;

export function freeSlots({ player }: Outlook): number {
  return player.state.farmer.bag.filter((item) => item === null).length;
}

export function worthOf(items: readonly Item[]): number {
  return sum(items, ({ price = 0, count }) => price * count);
}

/** All that has a price and is not needed. On the last day nothing is needed. */
export function surplus(outlook: Outlook, isForEating = false): Item[] {
  const { player, almanac } = outlook;
  const { season } = player.state.world;
  const bars = barsWanted(outlook);
  const isNeeded = ({ name, kind }: Item): boolean =>
    kind === 'placeable' ||
    name === 'Hay' ||
    bars.includes(name) ||
    name in fishing().baits ||
    almanac.crops.some(({ seedName, seasons }) => seedName === name && seasons.includes(season));
  const goods = itemsOf(player.state.farmer).filter(({ price }) => price !== undefined);
  const spare = withoutStock(
    outlook,
    goods.filter((item) => !isNeeded(item)),
  );
  return isForEating || player.daysLeft === 1 ? spare : withoutFood(outlook, spare);
}

/** The stamina that the field will need from food, over so many days from today. */
export function hungerOver({ player }: Outlook, days: number): number {
  const { day = 0, hunger = [] } = forecastOf(player) ?? {};
  const { season, day: date } = player.state.world;
  const isSowingSoon = date + days > 29 && season !== 'fall' && player.daysLeft > 29 - date + DAYS_OF_FOOD;
  return (
    sum(hunger.slice(player.day - day).slice(0, days), (points) => points) + (isSowingSoon ? FIRST_SOWING : 0)
  );
}

/** The items, less those that are kept to be eaten. A farmer who fishes lives on the day's catch. */
function withoutFood(outlook: Outlook, items: readonly Item[]): Item[] {
  const others = items.filter(({ name }) => name !== FOOD);
  const lacking = hungerOver(outlook, DAYS_OF_FOOD) - energyOf(items.filter(({ name }) => name === FOOD));
  if (lacking <= 0 || outlook.isPressed || (outlook.player.offers('fish') && outlook.player.may('fishing')))
    return others;
  const kept = mealFor(
    outlook,
    others.filter(({ energy = 0 }) => energy >= 20),
    lacking,
    CHEAP_FOOD / outlook.premium,
  );
  return others.flatMap((item) => {
    const index = kept.findIndex(({ name, quality }) => name === item.name && quality === item.quality);
    const [own] = index < 0 ? [] : kept.splice(index, 1);
    return item.count > (own?.count ?? 0) ? { ...item, count: item.count - (own?.count ?? 0) } : [];
  });
}

/** The most that is paid for a point of stamina. */
const DEAREST_FOOD = 7;

function mealFor(outlook: Outlook, items: readonly Item[], stamina: number, dearest = DEAREST_FOOD): Item[] {
  const sitting = minutesIn(rules().actionTicks.eat) * outlook.perMinute;
  return mealOf(
    items,
    stamina,
    dearest,
    (item) => (priceOfItem(outlook, item) + sitting) / (item.energy ?? 1),
  );
}

function energyOf(items: readonly Item[]): number {
  return sum(items, ({ energy = 0, count }) => Math.max(0, energy) * count);
}

export function energyInBag(outlook: Outlook, dearest?: number): number {
  return energyOf(mealFor(outlook, surplus(outlook, true), Number.MAX_SAFE_INTEGER, dearest));
}

/** What the farmer would have after a meal. */
export function staminaInReach(outlook: Outlook): number {
  const { stamina, maxStamina } = outlook.player.state.farmer;
  return Math.min(
    maxStamina,
    stamina + energyOf(mealFor(outlook, surplus(outlook, true), maxStamina - stamina)),
  );
}

/** Eats up to some stamina, and frees some slots, by giving up the least valuable stacks. */
export function* refresh(outlook: Outlook, stamina: number, slots = 0): Play {
  const { farmer } = outlook.player.state;
  const spare = surplus(outlook, true).sort((a, b) => worthOf([a]) - worthOf([b]));
  const isWhole = ({ name, quality, count }: Item): boolean =>
    farmer.bag.some((held) => held?.name === name && held.quality === quality && held.count === count);
  const given = spare.filter(isWhole).slice(0, Math.max(0, slots - freeSlots(outlook)));
  const eaten = given.filter(({ energy = 0 }) => energy > 0);
  const lacking = Math.min(stamina, farmer.maxStamina - 10) - farmer.stamina - energyOf(eaten);
  const rest = spare.filter((item) => !given.includes(item));
  const meal = [...eaten, ...mealFor(outlook, rest, lacking)];
  if (meal.length > 0) yield call('eat', { item: lotsOf(meal) });
  const thrown = given.filter((item) => !eaten.includes(item));
  if (thrown.length > 0 && freeSlots(outlook) < slots) yield call('discard', { item: lotsOf(thrown) });
}

export function forSale(outlook: Outlook): Item[] {
  return dueForSale(outlook, surplus(outlook));
}

export function surplusFor(outlook: Outlook, shop: Shop): Item[] {
  return forSale(outlook).filter((item) => bidFor(shop, item));
}

export function* ship(outlook: Outlook, items = forSale(outlook)): Play {
  const { player } = outlook;
  if (items.length === 0) return;
  const { bin } = player.state;
  yield call('ship', { item: lotsOf(items) });
  const spot = spotOf(player.state, 'bin');
  if (player.state.bin !== bin || !spot) return;
  // Debris has cut the farmer off from the house.
  yield* workField(player, 'clear', debrisFor(player, [player.state.farmer]).reverse());
  yield call('ship', { item: lotsOf(items) });
}
