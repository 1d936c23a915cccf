// A visit to a shop.
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { isWet } from '../../../world/sim/core/calendar.js';
import { catalogue } from '../../../world/sim/core/items.js';
import { almanacOf, hoursOf, stockOf } from './almanac.js';
import { journey, now, waitUntil } from './clock.js';
import { goTo } from './moving.js';
import { call, type Play, type Player } from './planner.js';

export interface Counter {
  readonly location: string;
  readonly opens: number;
  readonly closes: number;
  readonly prices: ReadonlyMap<string, number>;
}

/** From the door to the counter, with something to spare. */
const MINUTES_INSIDE = 15;

/** Today's counter on a map. Undefined if it is shut, or will be before the farmer can get there. */
export function counterOn(player: Player, location: string): Counter | undefined {
  const { state } = player;
  const { daysPlayed, weather } = state.world;
  const shop = almanacOf(player).shops.find(({ post }) => post.location === location);
  const hours = shop && hoursOf(shop, daysPlayed, isWet(weather));
  if (!hours || arrivalAt(player, location) + MINUTES_INSIDE >= hours[1]) return undefined;
  const [opens, closes] = hours;
  const door = [...state.maps.values()].flatMap(({ exits }) => exits).find(({ to }) => to === location);
  const unlocked = Math.floor((door?.hours?.[0] ?? 0) / 100) * 60;
  const prices = stockOf(shop, daysPlayed, state.farmer.levels);
  return { location, opens: Math.max(opens, unlocked), closes, prices };
}

export function arrivalAt(player: Player, location: string): number {
  return now(player) + journey(player.state, player.state.farmer, location).minutes;
}

/** Sets out so as to arrive once the counter is open. */
export function* waitFor(player: Player, { location, opens }: Counter): Play<boolean> {
  const early = opens - arrivalAt(player, location);
  if (early > 0) yield* waitUntil(player, now(player) + early + 10);
  if (player.state.farmer.location !== location) yield call('travel', { location });
  // A walk can be quicker than was reckoned, and end at a door that is still locked.
  yield* waitUntil(player, opens);
  return yield* goTo(player, location);
}

/** Leaves the waiting at the door to `travel`, which saves a call. */
export function* enterShop(player: Player, { location, opens }: Counter): Play<boolean> {
  if (player.state.farmer.location !== location) yield call('travel', { location, wait: true });
  yield* waitUntil(player, opens);
  return yield* goTo(player, location);
}

export function* shopAt(player: Player, counter: Counter, lots: Iterable<readonly [string, number]>): Play {
  const wanted = [...lots].filter(([, count]) => count > 0);
  if (wanted.length > 0 && (yield* waitFor(player, counter)))
    for (const [item, count] of wanted) yield call('buy', { item, count });
}

/** Those of some goods that the shop on a map buys. */
export function takenAt(player: Player, location: string, goods: readonly Item[]): Item[] {
  const buys: readonly string[] =
    almanacOf(player).shops.find(({ post }) => post.location === location)?.buys ?? [];
  return goods.filter(
    ({ id, price }) => price && buys.includes(catalogue().itemById.get(id)?.category ?? ''),
  );
}
