// The day's shopping: which shops are worth the walk, and what is bought at each.
import { sum } from '../../../../harness/base/collections.js';
import type { Shop } from '../../../world/sim/mechanics/shops/tables.js';
import { hoursOf } from '../routines/almanac.js';
import { lotsOf } from '../routines/bag.js';
import { spareCalls } from '../routines/budget.js';
import { journey, minutesBetween, now, waitUntil } from '../routines/clock.js';
import { goTo } from '../routines/moving.js';
import { call, type Play } from '../routines/planner.js';
import { fishUntil } from './angling.js';
import { canWishes } from './can.js';
import { seedsOn } from './crops.js';
import { minutesLeft } from './fieldwork.js';
import { energyInBag, freeSlots, refresh, surplusFor, worthOf } from './goods.js';
import { forecastOf, type Outlook, spendable, weighMoney } from './outlook.js';
import { ranchWishes } from './ranch.js';
import { planSeeds } from './sowing-plan.js';
import { foodWishes, gearWishes, type Wish } from './wishes.js';

export interface Errand {
  readonly shop: Shop;
  readonly hours: readonly [number, number];
  readonly wishes: readonly Wish[];
  readonly forSeeds: boolean;
}

/** No seeds are bought while gear that would return its price this many times is out of reach. */
const RETURN_TO_SAVE_FOR = 4;
/** Time for the walks on a day of sowing. */
const WALKS = 70;
/** A forecast is trusted for this many days. */
const DAYS_FORESEEN = 3;

/** Works out the season afresh, if seeds may be wanted today. `more` is the money that the day may yet bring. */
export function foresee(outlook: Outlook, more = 0): void {
  const { player, today } = outlook;
  const { shop, prices } = seedsOn(outlook, today);
  const forecast = forecastOf(player);
  const isDue =
    !forecast ||
    forecast.trips.includes(player.day) ||
    player.day >= forecast.day + Math.min(DAYS_FORESEEN, forecast.hunger.length);
  if (isDue && player.offers('buy') && player.may('crops') && player.daysLeft > 2) {
    const money = player.state.farmer.money + more + (shop ? worthOf(surplusFor(outlook, shop)) : 0);
    const minutes = minutesLeft(outlook) - 3 * WALKS;
    planSeeds(outlook, { money, minutes, food: 2 * player.state.farmer.maxStamina, prices }, false);
  }
  weighMoney(outlook);
}

function costOfTrip({ player, perCall, perMinute }: Outlook, shop: Shop): number {
  return 2 * perCall + 2 * perMinute * minutesBetween(player.state, player.state.farmer, shop.post);
}

export function planErrands(outlook: Outlook): Errand[] {
  const { player, almanac, today, wet, perCall } = outlook;
  if (!player.offers('buy') || spareCalls(player) < 8) return [];
  const open = almanac.shops.flatMap((shop) => {
    const hours = hoursOf(shop, today, wet);
    const arrival = now(player) + minutesBetween(player.state, player.state.farmer, shop.post);
    return hours && arrival + 20 < hours[1] ? { shop, hours } : [];
  });
  const sales = (shop: Shop): number =>
    open.some((one) => one.shop === shop) ? worthOf(surplusFor(outlook, shop)) : 0;
  const grocer = almanac.shops.find(({ services }) => services.includes('backpacks'));
  let money = spendable(outlook);
  const purseAt = (shop: Shop): number => money + (shop === grocer ? sales(shop) : 0);

  const granted: Wish[] = [];
  let isSaving = false;
  const gear = gearWishes(outlook, money);
  const wishes = [
    ...gear,
    ...canWishes(outlook, money),
    ...ranchWishes(outlook, money),
    ...foodWishes(outlook),
  ];
  for (const wish of wishes.sort((a, b) => b.gain / (b.cost + 1) - a.gain / (a.cost + 1))) {
    if (wish.gain - (outlook.premium - 1) * wish.cost < wish.calls.length * perCall * outlook.premium)
      continue;
    if (wish.cost <= purseAt(wish.shop) && open.some(({ shop }) => shop === wish.shop)) granted.push(wish);
    else if (!gear.includes(wish) || wish.gain < RETURN_TO_SAVE_FOR * wish.cost) continue;
    isSaving ||= wish.cost > purseAt(wish.shop);
    money -= wish.cost;
  }
  const errands = open.map((one) => ({
    ...one,
    wishes: granted.filter(({ shop }) => shop === one.shop),
    forSeeds: false,
  }));
  const gainOf = ({ shop, wishes: own }: Errand): number =>
    sum(own, ({ gain, calls }) => gain - calls.length * perCall) - costOfTrip(outlook, shop);

  const seller = errands.find(({ shop }) => shop === seedsOn(outlook, today).shop);
  if (seller && !isSaving && forecastOf(player)?.trips.includes(player.day)) seller.forSeeds = true;
  // The grocer comes first, since what is sold there pays for the rest.
  return errands
    .filter((errand) => errand.forSeeds || gainOf(errand) > 0)
    .sort((a, b) => Number(b.shop === grocer) - Number(a.shop === grocer) || a.hours[1] - b.hours[1]);
}

/** `later` is what is still to be bought elsewhere today. */
function* buySeeds(outlook: Outlook, later: readonly Wish[]): Play {
  const { player, today } = outlook;
  const { prices } = seedsOn(outlook, today);
  const heldBack = sum(later, ({ cost }) => cost);
  const means = {
    money: player.state.farmer.money - heldBack,
    minutes: minutesLeft(outlook) - WALKS - (later.length > 0 ? Math.max(WALKS, 12 * 60 - now(player)) : 0),
    food: energyInBag(outlook) + sum(later, ({ energy = 0 }) => energy),
    prices,
  };
  const bought = planSeeds(outlook, means, true);
  if (freeSlots(outlook) < bought.size) yield* refresh(outlook, 0, bought.size);
  for (const [{ seedName: item }, price] of prices) {
    const count = Math.min(bought.get(item) ?? 0, Math.floor((spendable(outlook) - heldBack) / price));
    if (count > 0) yield call('buy', { item, count });
  }
}

export function* runErrands(outlook: Outlook, errands: readonly Errand[]): Play {
  const { player, perCall } = outlook;
  const { state } = player;
  for (const [index, { shop, hours, wishes, forSeeds }] of errands.entries()) {
    const { post } = shop;
    const way = (): number => journey(state, state.farmer, post.location).minutes;
    if (now(player) + way() < hours[0]) yield* fishUntil(outlook, post, hours[0] + 40);
    if (now(player) + way() > hours[1] - 10) continue;
    if (!(yield* goTo(player, post.location, true))) continue;
    yield* waitUntil(player, hours[0]);
    const goods = surplusFor(outlook, shop);
    if (worthOf(goods) > (forSeeds ? 1 : 2) * perCall) yield call('sell', { item: lotsOf(goods) });
    for (const { cost, calls } of wishes) {
      if (cost > spendable(outlook)) continue;
      if (freeSlots(outlook) < calls.length) yield* refresh(outlook, 0, calls.length);
      yield* calls;
    }
    const later = errands.slice(index + 1).flatMap((errand) => errand.wishes);
    if (forSeeds) yield* buySeeds(outlook, later);
  }
}
