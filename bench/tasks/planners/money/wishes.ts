// What is worth buying, other than seeds.
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { rules } from '../../../world/sim/core/rules.js';
import { fishing } from '../../../world/sim/mechanics/fishing/tables.js';
import { type Shop, services } from '../../../world/sim/mechanics/shops/tables.js';
import { stockOf } from '../routines/almanac.js';
import { type Call, call } from '../routines/planner.js';
import { gearInHand } from './angling.js';
import { CHEAP_FOOD, energyInBag, FOOD, hungerOver } from './goods.js';
import { forecastOf, type Outlook } from './outlook.js';
import { type Gear, minutesPerCast, rateWith } from './waters.js';

export interface Wish {
  readonly shop: Shop;
  readonly calls: readonly Call[];
  readonly cost: number;
  /** Over the rest of the episode, with its cost paid. */
  readonly gain: number;
  /** The stamina that it gives, if it is food. */
  readonly energy?: number;
}

/** The shops that stock an item today, open or not, each with its price. */
export function sellersOf(
  { almanac, player, today }: Outlook,
  item: string,
): { shop: Shop; price: number }[] {
  return almanac.shops.flatMap((shop) => {
    const price =
      shop.stock.some((row) => row.item === item) &&
      stockOf(shop, today, player.state.farmer.levels).get(item);
    return price ? { shop, price } : [];
  });
}

/** How long a day's fishing usually lasts. */
const FISHING_MINUTES = 850;

/** With this much money, bait for the whole episode takes nothing from other plans. */
const PLENTY = 40_000;
const DAYS_OF_BAIT = 8;

/** The best bait, with the cheapest rod that takes it if the farmer's does not; or a first rod. */
function tackleWishes(outlook: Outlook, money: number): Wish[] {
  const { player } = outlook;
  if (!player.offers('fish') || !player.may('fishing')) return [];
  const { rods, baits } = fishing();
  const level = player.state.farmer.levels.fishing;
  const held = gearInHand(outlook);
  const dayWith = (rod: Gear['rod']): number => FISHING_MINUTES * rateWith(outlook, { level, rod });
  const rodsForSale = Object.entries(rods)
    .filter(([name, { training }]) => !training && countOf(player.state.farmer, name) === 0)
    .flatMap(([name, { holds }]) => sellersOf(outlook, name).map((offer) => ({ ...offer, name, holds })))
    .sort((a, b) => a.price - b.price);
  if (!held) {
    return rodsForSale.slice(0, 1).map(({ shop, name, price }) => ({
      shop,
      calls: [call('buy', { item: name, count: 1 })],
      cost: price,
      gain: dayWith({ name }) * player.daysLeft - price,
    }));
  }
  const takesBait = rods[held.rod.name]?.holds?.includes('bait');
  const rod = takesBait ? undefined : rodsForSale.find(({ holds }) => holds?.includes('bait'));
  if (!takesBait && !rod) return [];
  const left = held.rod.bait?.left ?? 0;
  const bare = dayWith({ name: held.rod.name });
  const wishes = Object.keys(baits).flatMap((name) =>
    sellersOf(outlook, name).flatMap(({ shop, price }) => {
      const baited = { name: rod?.name ?? held.rod.name, bait: { name, left: 1 } };
      const daily = (1.2 * FISHING_MINUTES) / minutesPerCast({ level, rod: baited });
      if (left > 1.3 * daily || left > daily * player.daysLeft) return [];
      const affordable = Math.floor((money - (rod?.price ?? 0)) / price);
      const days = DAYS_OF_BAIT;
      const wanted = daily * (money > PLENTY || player.daysLeft < days + 3 ? player.daysLeft : days) - left;
      const count = Math.ceil(Math.min(wanted, Math.max(affordable, daily), 2 * rules().stackSize - left));
      const cost = count * price + (rod?.price ?? 0);
      const served = rod ? player.daysLeft : count / daily;
      const gain = served * (dayWith(baited) - bare - daily * price) - (rod?.price ?? 0);
      const calls = [
        ...(rod ? [call('buy', { item: rod.name, count: 1 })] : []),
        call('buy', { item: name, count }),
      ];
      return { shop, calls, cost, gain };
    }),
  );
  return wishes.sort((a, b) => b.gain - a.gain).slice(0, 1);
}

/** What a bag of each size saves in a day, in calls and in goods that are thrown away. */
function packWishes({ player, almanac, perCall, perMinute }: Outlook): Wish[] {
  const slots = player.state.farmer.bag.length;
  const pack = services().backpacks.find((one) => one.slots > slots);
  const shop = almanac.shops.find((one) => one.services.includes('backpacks'));
  if (!pack || !shop) return [];
  const isFirst = slots === rules().start.slots;
  const daily = isFirst
    ? 3 * perCall + 100 * perMinute
    : (player.choose('largest pack', [false, true]) ? 5 : 0.7) * perCall;
  const calls = [call('buy', { item: pack.name, count: 1 })];
  return [{ shop, calls, cost: pack.price, gain: daily * player.daysLeft - pack.price }];
}

/** What a point of stamina is worth to a field that would otherwise go dry. */
const WORTH_OF_STAMINA = 12;

/** The food that the field will need, once the bag's would not last until the next trip for seeds. */
export function foodWishes(outlook: Outlook): Wish[] {
  const { player, almanac, premium } = outlook;
  const forecast = forecastOf(player);
  const [seller] = sellersOf(outlook, FOOD);
  if (!forecast || !seller || gearInHand(outlook)) return [];
  const next = Math.min(player.day + 28, ...forecast.trips.filter((day) => day > player.day)) - player.day;
  const lacking = (days: number): number =>
    hungerOver(outlook, days) - energyInBag(outlook, CHEAP_FOOD / premium);
  // The Saloon opens at noon, so food for a day of sowing is bought the day before.
  if (lacking(forecast.trips.includes(player.day) ? next : 2) < 60) return [];
  const { energy = 1 } = almanac.item(FOOD);
  const count = Math.ceil((0.9 * lacking(premium > 1.3 ? Math.max(2, next) : 28)) / energy);
  const cost = count * seller.price;
  const gain = count * energy * WORTH_OF_STAMINA - cost;
  return [
    { shop: seller.shop, calls: [call('buy', { item: FOOD, count })], cost, gain, energy: count * energy },
  ];
}

export function gearWishes(outlook: Outlook, money: number): Wish[] {
  return [...tackleWishes(outlook, money), ...packWishes(outlook)];
}
