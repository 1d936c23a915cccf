// Who is to get what, over all the days that are left.
import { z } from 'zod';
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { countOf, itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { groupBy } from '../../../base/collections.js';
import { dateOf } from '../../../world/sim/core/calendar.js';
import { shiftsBy } from '../../../world/sim/core/valley.js';
import { tasteFor } from '../../../world/sim/mechanics/villagers/friendship.js';
import {
  friendshipRules,
  people,
  type Taste,
  type VillagerRule,
} from '../../../world/sim/mechanics/villagers/tables.js';
import { almanacOf, valleyDayOf } from '../routines/almanac.js';
import { spareCalls } from '../routines/budget.js';
import { tilesWhere } from '../routines/field.js';
import { remembered } from '../routines/memo.js';
import type { Player } from '../routines/planner.js';
import { match } from './matching.js';
import { windowsOn } from './whereabouts.js';

export const Terms = z.strictObject({
  /** What the score takes off for each gift. */
  levy: z.number().default(0),
});
export type Terms = z.infer<typeof Terms>;

/** Gifts of one kind that are in the bag, or could be. */
export interface Lot {
  readonly item: Item;
  /** The first `daysPlayed` on which they can be given. */
  readonly from: number;
  /** The points that are given up to get each. */
  readonly cost: number;
  readonly source: 'bag' | 'field' | 'shop' | 'wild';
}

/** A villager's week, or their birthday. */
export interface Occasion {
  readonly villager: VillagerRule;
  /** The days on which they can be met. */
  readonly days: readonly number[];
  readonly room: number;
  readonly isBirthday: boolean;
}

export interface Gift {
  readonly lot: Lot;
  readonly occasion: Occasion;
  readonly count: number;
  readonly points: number;
}

const WEEK = 7;
/** A window that is shorter than this is too easily missed to be counted on. */
const LEAST_WINDOW = 60;

/** Gold from a harvest comes overnight, and what it buys must still be carried round. */
export const DAYS_TO_SPEND = 4;

/** From 1. The game's week starts on Sunday, whose `daysPlayed` is a multiple of seven. */
export function weekOf({ start }: Player, daysPlayed: number): number {
  return Math.floor(daysPlayed / WEEK) - Math.floor(start.world.daysPlayed / WEEK) + 1;
}

export function goldIsWorth(player: Player): number {
  return player.choose('points for a gold', [0.1, 0.04, 0.07, 0.14]);
}

/** Calls that are left at the end are worth nothing. */
export function priceOfCall(player: Player): number {
  return player.daysLeft <= DAYS_TO_SPEND ? 0 : player.choose('points for a call', [22, 4, 9, 14, 30]);
}

/** The calls that are left for gifts, once some are kept for each day's waiting and shopping. */
export function giftCalls(player: Player): number {
  return (
    spareCalls(player) - Math.floor((player.daysLeft - 1) * player.choose('chores a day', [1, 0.6, 1.5, 2.2]))
  );
}

export function occasionsOf(player: Player): Occasion[] {
  const { state, daysLeft } = player;
  const today = state.world.daysPlayed;
  const days = Array.from({ length: daysLeft }, (_, ahead) => today + ahead);
  const windows = new Map(days.map((day) => [day, windowsOn(player, day)]));
  const weeks = [...groupBy(days, (day) => `${weekOf(player, day)}`).values()];
  return people().villagers.flatMap((villager) => {
    const { name, birthday } = villager;
    const standing = state.villagers.get(name);
    if (!standing) return [];
    const isFree = (day: number): boolean =>
      !(day === today && standing.giftsToday > 0) &&
      (windows.get(day)?.get(name) ?? []).some(({ from, until }) => until - from >= LEAST_WINDOW);
    const isBirthday = (day: number): boolean =>
      dateOf(day).season === birthday.season && dateOf(day).day === birthday.day;
    return weeks.flatMap((week) => {
      const free = week.filter(isFree);
      const [feast, plain] = [free.filter(isBirthday), free.filter((day) => !isBirthday(day))];
      // A birthday gift is taken beyond the week's two, but counts towards them.
      const before = plain.filter((day) => day < (feast[0] ?? 0)).length;
      const allowed =
        friendshipRules().friendship.giftsAWeek - (week[0] === today ? standing.giftsThisWeek : 0);
      const room = Math.min(plain.length, allowed - Number(feast.length > 0 && before < allowed));
      return [
        { villager, days: feast, room: feast.length, isBirthday: true },
        { villager, days: plain, room, isBirthday: false },
      ].filter((occasion) => occasion.room > 0);
    });
  });
}

/** What is in the bag, and what is growing. */
export function lotsInHand(player: Player): Lot[] {
  const { state } = player;
  const today = state.world.daysPlayed;
  const crops = tilesWhere(state, ({ crop }) => crop?.dead === false).flatMap(
    (at) => state.tile('Farm', at)?.crop ?? [],
  );
  const growing = [...groupBy(crops, ({ name }) => name)].flatMap(([name, same]): Lot[] => {
    const first = Math.max(...same.map(({ daysLeft }) => daysLeft));
    const { regrowDays } = almanacOf(player).crops.find((crop) => crop.name === name) ?? {};
    const item = { ...almanacOf(player).item(name), count: same.length };
    const harvests = regrowDays ? [first, first + regrowDays] : [first];
    return harvests.map((days) => ({ item, from: today + days, cost: 0, source: 'field' }));
  });
  const held = itemsOf(state.farmer).filter(
    ({ kind, name }) => kind === 'other' && (player.may('bag') || countOf(player.start.farmer, name) === 0),
  );
  return [...held.map((item): Lot => ({ item, from: today, cost: 0, source: 'bag' })), ...growing];
}

const knownTastes = remembered<Taste>();

function pointsFor(player: Player, { item, from }: Lot, { villager, days, isBirthday }: Occasion): number {
  const day = valleyDayOf(player, Math.max(from, days[0] ?? from));
  const key = `${day.valley ? shiftsBy(day) : 0} ${villager.name} ${item.id}`;
  const taste = knownTastes(player.origin, key, () => tasteFor(day, villager, item));
  const { giftPoints, giftQuality, friendship } = friendshipRules();
  const quality = taste === 'love' || taste === 'like' ? (giftQuality[item.quality] ?? 1) : 1;
  return Math.trunc(giftPoints[taste] * quality * (isBirthday ? friendship.birthday : 1));
}

/** A gift takes a call, so it must earn more than the price of one. */
export function allot(
  player: Player,
  { levy }: Terms,
  occasions: readonly Occasion[],
  lots: readonly Lot[],
  most: number,
): Gift[] {
  const { decay, weekBonus, giftsAWeek } = friendshipRules().friendship;
  const { world, villagers } = player.state;
  const end = world.daysPlayed + player.daysLeft;
  const least = priceOfCall(player);
  const extras = occasions.map(({ villager, days, room, isBirthday }) => {
    const sunday = (Math.floor((days[0] ?? 0) / WEEK) + 1) * WEEK;
    const bonus = !isBirthday && sunday <= end ? weekBonus / Math.min(room, giftsAWeek) : 0;
    // Each week by which a friendship begins sooner is a week more in which it fades.
    const nights = villagers.get(villager.name)?.friendship ? 0 : Math.min(WEEK, end - sunday + 2);
    return bonus - levy - (decay * Math.max(1, nights)) / giftsAWeek;
  });
  const pairings = lots.flatMap((lot, kind) =>
    occasions.flatMap((occasion, recipient) => {
      if ((occasion.days.at(-occasion.room) ?? 0) < lot.from) return [];
      const points = Math.round(pointsFor(player, lot, occasion) + (extras[recipient] ?? 0) - lot.cost);
      return points > least ? { kind, recipient, points, lot, occasion } : [];
    }),
  );
  const market = {
    supply: lots.map(({ item }) => item.count),
    room: occasions.map(({ room }) => room),
    pairings,
  };
  const counts = match(market, most, least);
  return pairings
    .map((one, index) => ({ ...one, count: counts[index] ?? 0 }))
    .filter(({ count }) => count > 0);
}
