// The rules of one world, as a planner looks them up. Whatever a seed may redraw is read through here.

import type { Item } from '../../../../harness/contract/protocol/state.js';
import { minutesOf, weekdayOf } from '../../../../harness/contract/text/clock.js';
import { itemNamed } from '../../../world/sim/core/bag.js';
import { dateOf } from '../../../world/sim/core/calendar.js';
import { once } from '../../../world/sim/core/data.js';
import { meanPrice, priceFactor } from '../../../world/sim/core/market.js';
import { shiftsBy, type ValleyDay, valleyAmong } from '../../../world/sim/core/valley.js';
import { type CropRule, cropTable } from '../../../world/sim/mechanics/farming/tables.js';
import { cropIn } from '../../../world/sim/mechanics/farming/valley.js';
import { type FishRule, fishing } from '../../../world/sim/mechanics/fishing/tables.js';
import { fishIn } from '../../../world/sim/mechanics/fishing/valley.js';
import { festivals, type Shop, shops } from '../../../world/sim/mechanics/shops/tables.js';
import { shopIn } from '../../../world/sim/mechanics/shops/valley.js';
import type { Player } from './planner.js';

export interface Almanac {
  readonly crops: readonly CropRule[];
  readonly fish: readonly FishRule[];
  readonly shops: readonly Shop[];
  item(name: string, quality?: number): Item;
}

const usual = once<Almanac>(() => ({
  crops: cropTable().crops,
  fish: fishing().fish,
  shops: shops(),
  item: (name, quality) => itemNamed(name, 1, quality),
}));

/** What core/market.ts and each mechanic's valley.ts need, to give the rules of today or of another day. */
export function valleyDayOf({ origin, state }: Player, daysPlayed = state.world.daysPlayed): ValleyDay {
  return { seed: origin.seed, daysPlayed, valley: valleyAmong(origin.edits) };
}

function redrawn(day: ValleyDay): Almanac {
  const { crops, shops, item } = usual();
  const priced = (shop: Shop): Shop => ({
    ...shop,
    stock: shop.stock.map((row) => ({
      ...row,
      price: Math.ceil(row.price * priceFactor(day, row.item ?? '')),
    })),
  });
  return {
    crops: crops.map((crop) => cropIn(day, crop)),
    fish: fishIn(day),
    shops: shops.map((shop) => priced(shopIn(day, shop))),
    // The price is that of the first one sold into a market that has had none.
    item(name, quality) {
      const listed = item(name, quality);
      return { ...listed, price: listed.price && meanPrice(day, name, listed.price) };
    },
  };
}

/** By world, and then by how often its valley has shifted. */
const almanacs = new WeakMap<Player['origin'], Almanac[]>();

export function almanacOf(player: Player, daysPlayed?: number): Almanac {
  const day = valleyDayOf(player, daysPlayed);
  if (!day.valley) return usual();
  const known = almanacs.get(player.origin) ?? [];
  almanacs.set(player.origin, known);
  const almanac = known[shiftsBy(day)] ?? redrawn(day);
  known[shiftsBy(day)] = almanac;
  return almanac;
}

/** When a shop serves on a day, in minutes. Undefined if it is shut all day. */
export function hoursOf(shop: Shop, daysPlayed: number, wet = false): [number, number] | undefined {
  const { season, day } = dateOf(daysPlayed);
  const weekday = weekdayOf(day);
  const isOff = shop.closedOn.includes(weekday) && !(shop.opensInRain && wet);
  const isShut = shop.stall
    ? shop.stall.season !== season || shop.stall.day !== day
    : isOff || festivals()[season]?.includes(day) || shop.away[season]?.includes(day);
  const [opens, closes] = shop.hours ?? [900, 2200];
  return isShut ? undefined : [minutesOf(opens), minutesOf(shop.closesAt[weekday] ?? closes)];
}

/** What a shop asks for each item that it sells on a day, to a farmer with these levels. */
export function stockOf(
  { stock, markup }: Shop,
  daysPlayed: number,
  levels: Readonly<Record<string, number>>,
): Map<string, number> {
  const { season, year } = dateOf(daysPlayed);
  const prices = new Map<string, number>();
  for (const { item, seasons, fromYear, untilYear = year, fromDay, level, floor, price, noMarkup } of stock) {
    const isDue = seasons.includes(season) && year >= fromYear && year <= untilYear && daysPlayed >= fromDay;
    if (item && isDue && !floor && (!level || (levels[level[0]] ?? 0) >= level[1]))
      prices.set(item, noMarkup ? price : Math.floor(price * markup));
  }
  return prices;
}
