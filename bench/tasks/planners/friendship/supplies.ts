// Getting more gifts: by growing them, at the Saloon with what crops earn, and from the wild.
import { groupBy, sum } from '../../../base/collections.js';
import { forage } from '../../../world/sim/mechanics/forage/tables.js';
import { almanacOf } from '../routines/almanac.js';
import { lotsOf } from '../routines/bag.js';
import { ripensInTime, sowBeds, vacantBeds } from '../routines/beds.js';
import { wildOn } from '../routines/foraging.js';
import { goTo } from '../routines/moving.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { counterOn, shopAt } from '../routines/shopping.js';
import {
  allot,
  DAYS_TO_SPEND,
  type Gift,
  giftCalls,
  goldIsWorth,
  type Lot,
  lotsInHand,
  occasionsOf,
  priceOfCall,
  type Terms,
  weekOf,
} from './gifts.js';
import { makeRounds } from './rounds.js';

/** What some gifts earn beyond the price of their calls. */
function worthOf(player: Player, gifts: readonly Gift[]): number {
  return sum(gifts, ({ points, count }) => (points - priceOfCall(player)) * count);
}

function countFrom(gifts: readonly Gift[], lot: Lot): number {
  return sum(gifts, (gift) => (gift.lot === lot ? gift.count : 0));
}

interface Ware {
  readonly lot: Lot;
  /** What is asked for at the counter. */
  readonly name: string;
  readonly price: number;
  /** The calls that buying any of it takes. */
  readonly calls: number;
}

/** Adds the ware that gains most for a bed, or for its price, then the next, while one pays for its gold and its calls. */
function chooseWares(player: Player, terms: Terms, wares: readonly Ware[], most: number): Map<Ware, number> {
  const occasions = occasionsOf(player);
  const chosen = new Map<Ware, number>();
  const lots = lotsInHand(player);
  let [money, calls, room] = [player.state.farmer.money, giftCalls(player), most];
  let worth = worthOf(player, allot(player, terms, occasions, lots, calls));
  const tryOut = (ware: Ware) => {
    const count = Math.min(room, Math.floor(money / ware.price));
    const lot = { ...ware.lot, item: { ...ware.lot.item, count } };
    const gifts = count > 0 ? allot(player, terms, occasions, [...lots, lot], calls - ware.calls) : [];
    const used = countFrom(gifts, lot);
    const gain = worthOf(player, gifts) - ware.calls * priceOfCall(player) - worth;
    return {
      ware,
      used,
      gain,
      rate: gain / ((used + 1) * (ware.lot.source === 'field' ? 1 : ware.price)),
      after: chosen.size,
    };
  };
  // A ware gains no more for others being bought, so only the leader need be tried again.
  const tries = wares.map(tryOut);
  for (;;) {
    const best = tries.sort((a, b) => a.rate - b.rate).pop();
    if (!best || best.gain <= 0) return chosen;
    const { ware, used, gain, after } = best;
    if (after < chosen.size) tries.push(tryOut(ware));
    if (after < chosen.size || used === 0) continue;
    chosen.set(ware, used);
    lots.push({ ...ware.lot, item: { ...ware.lot.item, count: used } });
    [money, calls, room] = [money - used * ware.price, calls - ware.calls, room - used];
    worth += gain + ware.calls * priceOfCall(player);
  }
}

/** Sows the gifts that pay, and in the other beds the crop that will buy most at the Saloon. */
export function* growGifts(player: Player, terms: Terms): Play {
  const { state, day, daysLeft } = player;
  const counter = counterOn(player, 'SeedShop');
  const beds = vacantBeds(player).length;
  player.notes.sown = !!counter;
  if (!counter || beds < 6 || daysLeft < 6) return;
  const { crops, item } = almanacOf(player);
  const onSale = crops.flatMap((crop) => {
    const price = counter.prices.get(crop.seedName);
    return price && !crop.trellis && ripensInTime(player, crop) ? { ...crop, price } : [];
  });
  // Gold that is sown as a cash crop comes back several times over.
  const worth = player.choose(`points for a gold in seed on day ${day}`, [0.12, 0.03, 0.25, 0.4]);
  const wares = onSale.map(({ name, seedName, days, price }): Ware => {
    const from = state.world.daysPlayed + days;
    const lot: Lot = { item: item(name), from, cost: price * worth, source: 'field' };
    return { lot, name: seedName, price, calls: 2.5 };
  });
  const chosen = chooseWares(player, terms, wares, beds);
  const seeds = new Map([...chosen].map(([{ name }, count]) => [name, count]));
  const money = state.farmer.money - sum([...chosen], ([{ price }, count]) => price * count);
  const [best, ...others] = onSale
    .filter(({ days }) => days + DAYS_TO_SPEND <= daysLeft && player.may('shopping'))
    .map(({ name, seedName, price }) => {
      const count = Math.min(beds - sum([...seeds.values()], Number), Math.floor(money / price));
      return { seedName, count, profit: count * (1.1 * (item(name).price ?? 0) - price) };
    })
    .filter(({ profit }) => profit * goldIsWorth(player) > 2 * priceOfCall(player))
    .sort((a, b) => b.profit - a.profit);
  const rivals = others.slice(0, 2).map(({ seedName }) => seedName);
  const pick = best && player.choose(`cash crop of day ${day}`, [best.seedName, 'none', ...rivals]);
  const cash = [best, ...others].find((one) => one?.seedName === pick);
  if (cash) seeds.set(cash.seedName, (seeds.get(cash.seedName) ?? 0) + cash.count);
  yield* shopAt(player, counter, seeds);
  yield* sowBeds(
    player,
    onSale.filter(({ seedName }) => seeds.has(seedName)).map(({ name }) => name),
  );
}

/** Ships what would buy more at the Saloon than it would earn as a gift. */
export function* shipSurplus(player: Player, terms: Terms): Play {
  if (player.daysLeft < 2 || !player.may('shopping')) return;
  const lots = lotsInHand(player).map((lot) => ({
    ...lot,
    cost: (lot.item.price ?? 0) * goldIsWorth(player),
  }));
  const gifts = allot(player, terms, occasionsOf(player), lots, giftCalls(player));
  const spare = lots
    .filter(({ source, item }) => source === 'bag' && item.price)
    .map((lot) => ({ ...lot.item, count: lot.item.count - countFrom(gifts, lot) }))
    .filter(({ count }) => count > 0);
  const gold = sum(spare, ({ price = 0, count }) => price * count);
  if (gold * goldIsWorth(player) > 2 * priceOfCall(player)) yield call('ship', { item: lotsOf(spare) });
}

/** It goes when gold has come in. The Saloon opens at noon, so the morning's visits are made first. */
export function* buyGifts(player: Player, terms: Terms): Play {
  const { state, notes } = player;
  const today = state.world.daysPlayed;
  const counter = state.farmer.money >= Number(notes.purse ?? 0) + 200 && counterOn(player, 'Saloon');
  if (!counter || !player.choose(`shop in week ${weekOf(player, today)}`, [true, false])) return;
  const wares = [...counter.prices].map(([name, price]): Ware => {
    // Near the end, gold has no other use.
    const cost = price * goldIsWorth(player) * (player.daysLeft > 7 ? 1 : 0.3);
    return {
      lot: { item: almanacOf(player).item(name), from: today, cost, source: 'shop' },
      name,
      price,
      calls: 1,
    };
  });
  const chosen = [...chooseWares(player, terms, wares, Number.POSITIVE_INFINITY)];
  if (chosen.length > 0) yield* makeRounds(player, terms, counter.opens);
  yield* shopAt(
    player,
    counter,
    chosen.map(([{ name }, count]) => [name, count] as const),
  );
  notes.purse = player.daysLeft === 8 ? 0 : state.farmer.money;
}

/** Picks the forage of each map where it adds more than its two calls would. */
export function* gatherGifts(player: Player, terms: Terms): Play {
  const occasions = occasionsOf(player);
  for (const location of Object.keys(forage().maps)) {
    const finds = wildOn(player, location);
    if (finds.length === 0) continue;
    const wild = [...groupBy(finds, ({ name }) => name)].map(([name, same]): Lot => {
      const item = { ...almanacOf(player).item(name), count: same.length };
      return { item, from: player.state.world.daysPlayed, cost: 0, source: 'wild' };
    });
    const [lots, calls] = [lotsInHand(player), giftCalls(player)];
    const [poorer, richer] = [
      allot(player, terms, occasions, lots, calls),
      allot(player, terms, occasions, [...lots, ...wild], calls - 2),
    ];
    if (worthOf(player, richer) - 2 * priceOfCall(player) <= worthOf(player, poorer)) continue;
    const wanted = new Set(richer.map(({ lot }) => lot.item.name));
    const tiles = finds.filter(({ name }) => wanted.has(name)).map(({ x, y }) => ({ x, y }));
    if (yield* goTo(player, location)) yield call('harvest', { tiles });
  }
}
