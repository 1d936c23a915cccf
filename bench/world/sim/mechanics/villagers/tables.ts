import { z } from 'zod';
import { type Point, tileKey } from '../../../../../harness/contract/protocol/geometry.js';
import { Season } from '../../../../../harness/contract/protocol/state.js';
import { WEEKDAYS } from '../../../../../harness/contract/text/clock.js';
import { Count, type Marked, once, readMarked, readTable, Status, table } from '../../core/data.js';
import { Category, ItemName } from '../../core/items.js';
import { MapName } from '../../core/maps.js';

export const TASTES = ['love', 'like', 'neutral', 'dislike', 'hate'] as const;
export type Taste = (typeof TASTES)[number];

const Tastes = z.partialRecord(z.enum(TASTES), z.array(z.union([Category, ItemName])));
type Tastes = z.infer<typeof Tastes>;
const Place = z.tuple([MapName, z.int(), z.int()]).transform(([location, x, y]) => ({ location, x, y }));

const Schedule = z.strictObject({
  /** By season, the day of the month. */
  dates: z.partialRecord(Season, Count).optional(),
  days: z.array(z.enum(WEEKDAYS)).optional(),
  seasons: z.array(Season).optional(),
  rain: z.boolean().optional(),
  /** By the time from which it holds, the name of one of the villager's places. */
  stops: z.record(z.string().regex(/^\d+[0-5]0$/), z.string()),
});

const VillagerRule = z
  .strictObject({
    name: z.string(),
    status: Status,
    birthday: z.strictObject({ season: Season, day: Count }),
    /** The size of their friendship meter. */
    hearts: Count,
    /** The year in which they come to the valley. */
    fromYear: Count.default(1),
    places: z.record(z.string(), Place),
    schedules: z.array(Schedule),
  })
  .refine(
    ({ places, schedules }) =>
      schedules.every(({ stops }) => '600' in stops && Object.values(stops).every((name) => name in places)),
    'Each schedule starts at 600, and names only places that the villager has.',
  )
  .refine(
    ({ schedules }) => Object.keys(schedules.at(-1) ?? {}).join() === 'stops',
    'The last schedule must fit every day.',
  );
export type VillagerRule = z.infer<typeof VillagerRule> & { readonly tastes: Tastes };

const People = z.strictObject({ villagers: z.array(VillagerRule) });
const AllTastes = z.strictObject({ shared: Tastes, villagers: z.record(z.string(), Tastes) });

export const people: () => { sharedTastes: Tastes; villagers: VillagerRule[] } = once(() => {
  const { villagers } = readTable(new URL('villagers.yaml', import.meta.url), People);
  const tastes = readTable(new URL('tastes.yaml', import.meta.url), AllTastes);
  return {
    sharedTastes: tastes.shared,
    villagers: villagers.map((rule) => ({ ...rule, tastes: tastes.villagers[rule.name] ?? {} })),
  };
});

const stopKeys = once(() => {
  const places = people().villagers.flatMap(({ places }) => Object.values(places));
  return new Set(places.map((place) => `${place.location} ${tileKey(place)}`));
});

/** Whether some schedule stands a villager on the tile. */
export function isVillagerStop(location: string, tile: Point): boolean {
  return stopKeys().has(`${location} ${tileKey(tile)}`);
}

/** rules.yaml explains each. */
const FriendshipRules = z.strictObject({
  friendship: table(['heart', 'talk', 'decay', 'giftsADay', 'giftsAWeek', 'weekBonus', 'birthday'], Count),
  giftPoints: table(TASTES, z.int()),
  giftQuality: z.array(z.number()).length(5),
});

export const friendshipRules: () => Marked<z.infer<typeof FriendshipRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), FriendshipRules),
);
