// Getting through doors in their hours, and being served at counters.
import { samePoint } from '../../../../harness/contract/protocol/geometry.js';
import { minutesOf } from '../../../../harness/contract/text/clock.js';
import type { Shop } from '../../../world/sim/mechanics/shops/tables.js';
import { almanacOf, hoursOf, stockOf } from '../routines/almanac.js';
import { journey, now, waitUntil } from '../routines/clock.js';
import { goTo } from '../routines/moving.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { tilesOn } from './ground.js';
import { BEDTIME, held, makeRoom, night, until, untilNone } from './pace.js';

type Hours = readonly [opens: number, closes: number];

/** The minutes that it takes to reach a counter from its door, and be served. */
const SERVING = 20;

/** Those of the door to a map, or to the house that it is a room of. */
function doorHours({ state }: Player, location: string): Hours {
  const [from, door] =
    [...state.maps]
      .flatMap(([name, { exits }]) => exits.map((exit) => [name, exit] as const))
      .find(([, { to }]) => to === location) ?? [];
  const outer = from && !state.maps.get(from)?.outdoors && !state.maps.get(location)?.outdoors;
  const hours =
    door?.hours ??
    (outer
      ? [...state.maps.values()].flatMap(({ exits }) => exits).find((exit) => exit.to === from && exit.hours)
          ?.hours
      : undefined);
  return hours ? [minutesOf(hours[0]), minutesOf(hours[1])] : [0, BEDTIME];
}

/** Goes there today, if it can be reached within these hours. */
function* setOut(player: Player, location: string, [opens, closes]: Hours): Play {
  const { minutes } = journey(player.state, player.state.farmer, location);
  if (Number.isFinite(minutes) && now(player) + minutes + SERVING > closes) return;
  yield* waitUntil(player, opens);
  const from = player.state.farmer.location;
  // A door can also be locked for the whole day.
  if (!(yield* goTo(player, location)) && player.state.farmer.location === from) yield* night(player);
}

export function enter(player: Player, location: string): Play {
  return until(
    player,
    () => player.state.farmer.location === location,
    () => setOut(player, location, doorHours(player, location)),
  );
}

export function shopAt(player: Player, location: string): Shop | undefined {
  return almanacOf(player).shops.find(({ post, stall }) => !stall && post.location === location);
}

function hoursToday(player: Player, shop: Shop): Hours | undefined {
  const { state, start } = player;
  const keeper = start.villagers.get(shop.keeper);
  // A keeper whom the setup holds at the counter serves at any hour.
  const isHeld = player.day === 1 && keeper?.location === shop.post.location && samePoint(keeper, shop.post);
  const isInside = state.farmer.location === shop.post.location;
  if (isInside && (isHeld || !shop.hours)) return [0, BEDTIME];
  const isBuilding = shop.keeper === 'Robin' && [...state.buildings.values()].some(({ work }) => work);
  const hours = hoursOf(shop, state.world.daysPlayed, ['rain', 'storm'].includes(state.world.weather));
  if (!hours || isBuilding) return undefined;
  const [opens, closes] = doorHours(player, shop.post.location);
  return [Math.max(opens, hours[0]), Math.min(closes, hours[1])];
}

/** Ends in the shop on this map while it serves, on whichever day that is. */
export function* atCounter(player: Player, location: string): Play {
  const shop = shopAt(player, location);
  if (!shop) return;
  const isServed = (): boolean => {
    const [opens, closes] = hoursToday(player, shop) ?? [0, 0];
    return player.state.farmer.location === location && now(player) >= opens && now(player) + 10 < closes;
  };
  yield* until(player, isServed, function* () {
    const hours = hoursToday(player, shop);
    if (hours) yield* setOut(player, location, hours);
  });
}

/** The map of the nearest shop that sells an item. */
export function sellerOf(player: Player, item: string): string | undefined {
  const { world, farmer } = player.state;
  const minutesTo = (location: string): number => journey(player.state, farmer, location).minutes;
  return almanacOf(player)
    .shops.filter((shop) => !shop.stall && stockOf(shop, world.daysPlayed, farmer.levels).has(item))
    .map(({ post }) => post.location)
    .sort((a, b) => minutesTo(a) - minutesTo(b))[0];
}

/** Takes an offer: goods, or a service. */
export function* buy(player: Player, item: string, count: number, location: string): Play {
  yield* atCounter(player, location);
  if (held(player, item) === 0) yield* makeRoom(player);
  yield call('buy', { item, count });
}

function chestWith({ state }: Player, item: string): { x: number; y: number } | undefined {
  return tilesOn(state, 'Farm', (tile) => tile?.thing?.items?.some(({ name }) => name === item))[0];
}

export function canFetch(player: Player, item: string): boolean {
  return chestWith(player, item) !== undefined || sellerOf(player, item) !== undefined;
}

/** Ends with so many in the bag, from a chest on the Farm or from a shop. */
export function fetch(player: Player, item: string, count: number): Play {
  const lacking = (): number => count - held(player, item);
  return untilNone(player, lacking, function* () {
    const [chest, seller] = [chestWith(player, item), sellerOf(player, item)];
    if (chest) yield call('chest', { action: 'take', item, ...chest });
    else if (seller) yield* buy(player, item, lacking(), seller);
  });
}
