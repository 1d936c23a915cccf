// When each villager can be given something, and what it would earn.
import { z } from 'zod';
import { groupBy } from '../../../../harness/base/collections.js';
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { dateOf } from '../../../world/sim/core/calendar.js';
import { shiftsBy } from '../../../world/sim/core/valley.js';
import { tasteFor } from '../../../world/sim/mechanics/villagers/friendship.js';
import {
  friendshipRules,
  people,
  type Taste,
  type VillagerRule,
} from '../../../world/sim/mechanics/villagers/tables.js';
import { valleyDayOf } from '../routines/almanac.js';
import { remembered } from '../routines/memo.js';
import type { Player } from '../routines/planner.js';
import { windowsOn } from './whereabouts.js';

export const Terms = z.strictObject({
  /** What the score takes off for each gift. */
  levy: z.number().default(0),
});
export type Terms = z.infer<typeof Terms>;

/** A villager's birthday, or the other days of a week on which their tastes stay the same. */
export interface Occasion {
  readonly villager: VillagerRule;
  /** The days on which they can be met. */
  readonly days: readonly number[];
  readonly room: number;
  /** The last day on which to begin, if all the room is to be used. */
  readonly due: number;
  /** The room of the whole week, which a shift of tastes may cut into two occasions. */
  readonly week: { readonly name: string; readonly room: number };
  /** How often tastes have shifted by then. */
  readonly shifts: number;
  readonly isBirthday: boolean;
}

const WEEK = 7;
/** A window that is shorter than this is too easily missed to be counted on. */
const LEAST_WINDOW = 60;

/** From 1. The game's week starts on Sunday, whose `daysPlayed` is a multiple of seven. */
export function weekOf({ start }: Player, daysPlayed: number): number {
  return Math.floor(daysPlayed / WEEK) - Math.floor(start.world.daysPlayed / WEEK) + 1;
}

export function daysAhead({ state, daysLeft }: Player): number[] {
  return Array.from({ length: daysLeft }, (_, ahead) => state.world.daysPlayed + ahead);
}

export function occasionsOf(player: Player): Occasion[] {
  const { state } = player;
  const today = state.world.daysPlayed;
  const ahead = daysAhead(player).map((day) => {
    const rules = valleyDayOf(player, day);
    const shifts = rules.valley ? shiftsBy(rules) : 0;
    return { day, shifts, date: dateOf(day), windows: windowsOn(player, day) };
  });
  const weeks = [...groupBy(ahead, ({ day }) => `${weekOf(player, day)}`)];
  return people().villagers.flatMap((villager) => {
    const { name, birthday } = villager;
    const standing = state.villagers.get(name);
    if (!standing) return [];
    return weeks.flatMap(([number, all]) => {
      const free = all.filter(
        ({ day, windows }) =>
          !(day === today && standing.giftsToday > 0) &&
          windows.get(name)?.some(({ from, until }) => until - from >= LEAST_WINDOW),
      );
      const feast = free.find(({ date }) => date.season === birthday.season && date.day === birthday.day);
      const plain = free.filter((one) => one !== feast);
      // A birthday gift is taken beyond the week's two, but counts towards them.
      const before = plain.filter(({ day }) => day < (feast?.day ?? 0));
      const allowed =
        friendshipRules().friendship.giftsAWeek - (all[0]?.day === today ? standing.giftsThisWeek : 0);
      const isEarly = !!feast && before.length >= allowed;
      const week = { name: `${name} ${number}`, room: allowed - Number(!!feast && !isEarly) };
      const spells = [...groupBy(isEarly ? before : plain, ({ shifts }) => `${shifts}`).values()];
      return [...spells, ...(feast ? [[feast]] : [])].flatMap((spell) => {
        const isBirthday = spell[0] === feast;
        const days = spell.map(({ day }) => day);
        const room = isBirthday ? 1 : Math.min(days.length, week.room);
        const [due, shifts] = [days.at(-room) ?? today, spell[0]?.shifts ?? 0];
        return room > 0 ? { villager, days, room, due, week, shifts, isBirthday } : [];
      });
    });
  });
}

const knownTastes = remembered<Taste>();

/** With its share of the bonus for a full week. */
export function pointsFor(player: Player, item: Item, occasion: Occasion): number {
  const { villager, due, week, shifts, isBirthday } = occasion;
  const taste = knownTastes(player.origin, `${shifts} ${villager.name} ${item.id}`, () =>
    tasteFor(valleyDayOf(player, due), villager, item),
  );
  const { giftPoints, giftQuality, friendship } = friendshipRules();
  const quality = taste === 'love' || taste === 'like' ? (giftQuality[item.quality] ?? 1) : 1;
  if (isBirthday) return Math.trunc(giftPoints[taste] * quality * friendship.birthday);
  const sunday = (Math.floor(due / WEEK) + 1) * WEEK;
  const isPaid = sunday <= player.state.world.daysPlayed + player.daysLeft;
  return Math.trunc(giftPoints[taste] * quality) + (isPaid ? friendship.weekBonus / week.room : 0);
}
