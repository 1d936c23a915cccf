// Who is to get what, over all the days that are left.
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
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
import { tilesWhere } from '../routines/field.js';
import { remembered } from '../routines/memo.js';
import type { Player } from '../routines/planner.js';
import { match } from './matching.js';
import { windowsOn } from './whereabouts.js';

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

export function occasionsOf(player: Player): Occasion[] {
  const { state, daysLeft } = player;
  const today = state.world.daysPlayed;
  const days = Array.from({ length: daysLeft }, (_, ahead) => today + ahead);
  const windows = new Map(days.map((day) => [day, windowsOn(player, day)]));
  // The game's week starts on Sunday, whose `daysPlayed` is a multiple of seven.
  const weeks = [...groupBy(days, (day) => `${Math.floor(day / WEEK)}`).values()];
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
  const growing = [...groupBy(crops, ({ name }) => name)].map(([name, same]): Lot => {
    const from = today + Math.max(...same.map(({ daysLeft }) => daysLeft));
    return { item: { ...almanacOf(player).item(name), count: same.length }, from, cost: 0, source: 'field' };
  });
  const held = itemsOf(state.farmer).filter(({ kind }) => kind === 'other' && player.may('gifts'));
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

/** A gift takes a call, so it must earn more than a chat would. */
export function allot(
  player: Player,
  occasions: readonly Occasion[],
  lots: readonly Lot[],
  most: number,
): Gift[] {
  const { talk, weekBonus, giftsAWeek } = friendshipRules().friendship;
  const end = player.state.world.daysPlayed + player.daysLeft;
  const pairings = lots.flatMap((lot, kind) =>
    occasions.flatMap((occasion, recipient) => {
      const { days, room, isBirthday } = occasion;
      if (days.filter((day) => day >= lot.from).length < room) return [];
      const sunday = (Math.floor((days[0] ?? 0) / WEEK) + 1) * WEEK;
      const bonus = !isBirthday && sunday <= end ? weekBonus / Math.min(room, giftsAWeek) : 0;
      const points = Math.round(pointsFor(player, lot, occasion) + bonus - lot.cost);
      return points > talk ? { kind, recipient, points, lot, occasion } : [];
    }),
  );
  const market = {
    supply: lots.map(({ item }) => item.count),
    room: occasions.map(({ room }) => room),
    pairings,
  };
  const counts = match(market, most, talk);
  return pairings
    .map((one, index) => ({ ...one, count: counts[index] ?? 0 }))
    .filter(({ count }) => count > 0);
}
