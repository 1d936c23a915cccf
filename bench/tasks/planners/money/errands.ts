// The day's shopping: which shops are worth the walk, and what is bought at each.
import { groupBy, sum } from '../../../base/collections.js';
import { FARM } from '../../../world/sim/core/maps.js';
import type { Shop } from '../../../world/sim/mechanics/shops/tables.js';
import { hoursOf, stockOf } from '../routines/almanac.js';
import { lotsOf } from '../routines/bag.js';
import { spareCalls } from '../routines/budget.js';
import { journey, minutesBetween, now, waitUntil } from '../routines/clock.js';
import { goTo } from '../routines/moving.js';
import { call, type Play } from '../routines/planner.js';
import { fishUntil } from './angling.js';
import { canWishes } from './can.js';
import { minutesLeft } from './fieldwork.js';
import { freeSlots, refresh, surplusFor, worthOf } from './goods.js';
import { type Outlook, spendable } from './outlook.js';
import { ranchWishes } from './ranch.js';
import { type Sowing, SowingPlanner } from './sowing-plan.js';
import { gearWishes, type Wish } from './wishes.js';

export interface Errand {
  readonly shop: Shop;
  readonly hours: readonly [number, number];
  readonly wishes: readonly Wish[];
  readonly forSeeds: boolean;
}

/** No seeds are bought while gear that would return its price this many times is out of reach. */
const RETURN_TO_SAVE_FOR = 4;
/** Time for the walks and the watering on a day of sowing. */
const OTHER_MINUTES = 150;

function seedsAt(outlook: Outlook, planner: SowingPlanner, shop: Shop, money: number): Sowing[] {
  const stock = stockOf(shop, outlook.today, {});
  const from = Math.max(
    0,
    (shop.hours ? (hoursOf(shop, outlook.today)?.[0] ?? 0) : 540) - now(outlook.player),
  );
  return planner.plan(minutesLeft(outlook) - from - OTHER_MINUTES, { stock, money });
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
  const wishes = [...gear, ...canWishes(outlook, money), ...ranchWishes(outlook, money)];
  for (const wish of wishes.sort((a, b) => b.gain / (b.cost + 1) - a.gain / (a.cost + 1))) {
    if (wish.gain < wish.calls.length * perCall) continue;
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

  const sellers = errands.filter(({ shop }) =>
    shop.stock.some(({ item }) => almanac.crops.some(({ seedName }) => seedName === item)),
  );
  if (player.may('crops') && !isSaving && sellers.some(({ shop }) => purseAt(shop) > 0)) {
    const planner = new SowingPlanner(outlook);
    const without = planner.netGain(planner.plan(minutesLeft(outlook) - OTHER_MINUTES));
    const [best] = sellers
      .map((errand) => {
        const gain = planner.netGain(seedsAt(outlook, planner, errand.shop, purseAt(errand.shop))) - without;
        return { errand, gain: gain + Math.min(0, gainOf(errand)) - 2 * perCall, gross: gain };
      })
      .sort((a, b) => b.gain - a.gain);
    const isClear = !best || best.gross < 2 * perCall || best.gain > 40 * perCall;
    const goes =
      best &&
      best.gain > 0 !==
        (!isClear && player.choose(`change of mind on seeds, day ${player.day}`, [false, true]));
    if (goes) best.errand.forSeeds = true;
  }
  // The grocer comes first, since what is sold there pays for the rest.
  return errands
    .filter((errand) => errand.forSeeds || gainOf(errand) > 0)
    .sort((a, b) => Number(b.shop === grocer) - Number(a.shop === grocer) || a.hours[1] - b.hours[1]);
}

function* buySeeds(outlook: Outlook, shop: Shop, heldBack: number): Play {
  const sowings = seedsAt(outlook, new SowingPlanner(outlook), shop, spendable(outlook) - heldBack);
  const bought = groupBy(
    sowings.filter(({ cost }) => cost > 0),
    ({ crop }) => crop.seedName,
  );
  if (freeSlots(outlook) < bought.size) yield* refresh(outlook, 0, bought.size);
  for (const [item, { length: count }] of bought) yield call('buy', { item, count });
}

export function* runErrands(outlook: Outlook, errands: readonly Errand[]): Play {
  const { player, perCall } = outlook;
  const { state } = player;
  for (const [index, { shop, hours, wishes, forSeeds }] of errands.entries()) {
    const { post } = shop;
    const way = (): number => journey(state, state.farmer, post.location).minutes;
    if (now(player) + way() < hours[0]) yield* fishUntil(outlook, post, hours[0] + 40);
    if (now(player) + way() > hours[1] - 10) continue;
    yield* waitUntil(player, hours[0] - 0.9 * way() + 5);
    if (!(yield* goTo(player, post.location))) {
      if (now(player) >= hours[0] + 10 || state.farmer.location === FARM) continue;
      yield* waitUntil(player, hours[0]);
      if (!(yield* goTo(player, post.location))) continue;
    }
    yield* waitUntil(player, hours[0]);
    const goods = surplusFor(outlook, shop);
    if (worthOf(goods) > 2 * perCall) yield call('sell', { item: lotsOf(goods) });
    for (const { cost, calls } of wishes) {
      if (cost > spendable(outlook)) continue;
      if (freeSlots(outlook) < calls.length) yield* refresh(outlook, 0, calls.length);
      yield* calls;
    }
    const later = errands.slice(index + 1).flatMap((errand) => errand.wishes);
    if (forSeeds)
      yield* buySeeds(
        outlook,
        shop,
        sum(later, ({ cost }) => cost),
      );
  }
}
