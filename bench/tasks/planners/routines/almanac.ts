// The rules of one world, as a planner looks them up. Whatever a seed may redraw is read through here.
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { minutesOf, weekdayOf } from '../../../../harness/contract/text/clock.js';
import { itemNamed } from '../../../world/sim/core/bag.js';
import { dateOf } from '../../../world/sim/core/calendar.js';
import { once } from '../../../world/sim/core/data.js';
import { type CropRule, cropTable } from '../../../world/sim/mechanics/farming/tables.js';
import { type FishRule, fishing } from '../../../world/sim/mechanics/fishing/tables.js';
import { festivals, type Shop, shops } from '../../../world/sim/mechanics/shops/tables.js';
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

export function almanacOf(_: Player): Almanac {
  return usual();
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
