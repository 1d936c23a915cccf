// Getting more gifts: by growing them, at the Saloon, and from the wild.
import { groupBy, sum } from '../../../base/collections.js';
import { forage } from '../../../world/sim/mechanics/forage/tables.js';
import { almanacOf } from '../routines/almanac.js';
import { ripensInTime, sowBeds, vacantBeds } from '../routines/beds.js';
import { spareCalls } from '../routines/budget.js';
import { wildOn } from '../routines/foraging.js';
import { goTo } from '../routines/moving.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { counterOn, shopAt } from '../routines/shopping.js';
import { allot, type Gift, type Lot, lotsInHand, occasionsOf } from './gifts.js';

/** Whom the quest Introductions still wants greeted. Its end raises everyone's friendship, so each is worth a call. */
export function strangersOf(player: Player): readonly string[] {
  const strangers = player.state.quests.get('Introductions')?.greet ?? [];
  return player.may('chats') && strangers.length <= spareCalls(player) ? strangers : [];
}

/** The calls that are left for gifts, once some are kept for strangers and for each day's waiting. */
export function giftCalls(player: Player): number {
  const waits = Math.floor((player.daysLeft - 1) * player.choose('waits a day', [0.7, 0.4, 1]));
  return spareCalls(player) - waits - strangersOf(player).length;
}

const CHAT = 20;

/** What some gifts earn beyond the chats that their calls would pay for. */
function worthOf(gifts: readonly Gift[]): number {
  return sum(gifts, ({ points, count }) => (points - CHAT) * count);
}

interface Ware {
  readonly lot: Lot;
  /** What is asked for at the counter. */
  readonly name: string;
  readonly price: number;
  /** The calls that buying any of it takes. */
  readonly calls: number;
}

/** Adds the ware that gains most, then the next, while one pays for its gold and its calls. */
function chooseWares(player: Player, wares: readonly Ware[], most: number): Map<Ware, number> {
  const occasions = occasionsOf(player);
  const chosen = new Map<Ware, number>();
  let lots = lotsInHand(player);
  let [money, calls, room] = [player.state.farmer.money, giftCalls(player), most];
  let worth = worthOf(allot(player, occasions, lots, calls));
  for (let left = wares; left.length > 0; ) {
    const tries = left
      .map((ware) => {
        const count = Math.min(room, Math.floor(money / ware.price));
        const lot = { ...ware.lot, item: { ...ware.lot.item, count } };
        const gifts = allot(player, occasions, [...lots, lot], calls - ware.calls);
        const used = sum(gifts, (gift) => (gift.lot === lot ? gift.count : 0));
        return { ware, used, gain: worthOf(gifts) - ware.calls * CHAT - worth };
      })
      .filter(({ gain, used }) => gain > 0 && used > 0)
      .sort((a, b) => b.gain - a.gain);
    const [best, ...others] = tries;
    if (!best) break;
    const { ware, used, gain } = best;
    chosen.set(ware, used);
    lots = [...lots, { ...ware.lot, item: { ...ware.lot.item, count: used } }];
    [money, calls, room] = [money - used * ware.price, calls - ware.calls, room - used];
    worth += gain + ware.calls * CHAT;
    left = others.map((other) => other.ware);
  }
  return chosen;
}

function goldIsWorth(player: Player): number {
  return player.choose('points for a gold', [0.1, 0.03, 0.06, 0.15]);
}

function lotsOf(chosen: ReadonlyMap<Ware, number>): [string, number][] {
  return [...chosen].map(([{ name }, count]) => [name, count]);
}

export function* growGifts(player: Player): Play {
  const counter = counterOn(player, 'SeedShop');
  const beds = vacantBeds(player).length;
  if (!counter || beds === 0) return;
  const { crops, item } = almanacOf(player);
  const wares = crops.flatMap((crop): Ware[] => {
    const price = counter.prices.get(crop.seedName);
    if (!price || crop.trellis || !ripensInTime(player, crop)) return [];
    const from = player.state.world.daysPlayed + crop.days;
    const lot: Lot = { item: item(crop.name), from, cost: price * goldIsWorth(player), source: 'field' };
    return [{ lot, name: crop.seedName, price, calls: 2.5 }];
  });
  const chosen = chooseWares(player, wares, beds);
  yield* shopAt(player, counter, lotsOf(chosen));
  yield* sowBeds(
    player,
    [...chosen.keys()].map(({ lot }) => lot.item.name),
  );
}

export function* buyGifts(player: Player): Play {
  const counter = counterOn(player, 'Saloon');
  if (!counter) return;
  const from = player.state.world.daysPlayed;
  const wares = [...counter.prices].map(([name, price]): Ware => {
    const lot: Lot = {
      item: almanacOf(player).item(name),
      from,
      cost: price * goldIsWorth(player),
      source: 'shop',
    };
    return { lot, name, price, calls: 1 };
  });
  yield* shopAt(player, counter, lotsOf(chooseWares(player, wares, Number.POSITIVE_INFINITY)));
}

/** Picks the forage of each map where it adds more than its two calls would. */
export function* gatherGifts(player: Player): Play {
  const occasions = occasionsOf(player);
  for (const location of Object.keys(forage().maps)) {
    const finds = wildOn(player, location);
    const wild = [...groupBy(finds, ({ name }) => name)].map(([name, same]): Lot => {
      const item = { ...almanacOf(player).item(name), count: same.length };
      return { item, from: player.state.world.daysPlayed, cost: 0, source: 'wild' };
    });
    const [lots, calls] = [lotsInHand(player), giftCalls(player)];
    const richer = allot(player, occasions, [...lots, ...wild], calls - 2);
    if (worthOf(richer) - 2 * CHAT <= worthOf(allot(player, occasions, lots, calls))) continue;
    const wanted = new Set(richer.map(({ lot }) => lot.item.name));
    const tiles = finds.filter(({ name }) => wanted.has(name)).map(({ x, y }) => ({ x, y }));
    if (yield* goTo(player, location)) yield call('harvest', { tiles });
  }
}
