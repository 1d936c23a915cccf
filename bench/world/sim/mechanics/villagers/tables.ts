import { z } from 'zod';
import { Season } from '../../../../../harness/contract/protocol/state.js';
import { WEEKDAYS } from '../../../../../harness/contract/text/clock.js';
import { Count, type Marked, once, readMarked, readTable, Status, table } from '../../core/data.js';
import { Category, ItemName } from '../../core/items.js';
import { MapName } from '../../core/maps.js';

export const TASTES = ['love', 'like', 'neutral', 'dislike', 'hate'] as const;
export type Taste = (typeof TASTES)[number];

const Tastes = z.partialRecord(z.enum(TASTES), z.array(z.union([Category, ItemName])));
const Place = z.tuple([MapName, z.int(), z.int()]).transform(([location, x, y]) => ({ location, x, y }));

const Schedule = z.strictObject({
  days: z.array(z.enum(WEEKDAYS)).optional(),
  seasons: z.array(Season).optional(),
  rain: z.boolean().optional(),
  /** By the time from which it holds, the name of one of the villager's places. */
  stops: z.record(z.string().regex(/^\d+$/), z.string()),
});

const VillagerRule = z
  .strictObject({
    name: z.string(),
    status: Status,
    birthday: z.strictObject({ season: Season, day: Count }),
    /** The size of their friendship meter. */
    hearts: Count,
    tastes: Tastes,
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
export type VillagerRule = z.infer<typeof VillagerRule>;

const People = z.strictObject({ sharedTastes: Tastes, villagers: z.array(VillagerRule) });
export const people: () => z.infer<typeof People> = once(() =>
  readTable(new URL('villagers.yaml', import.meta.url), People),
);

/** rules.yaml explains each. */
const FriendshipRules = z.strictObject({
  friendship: table(['heart', 'talk', 'decay', 'giftsADay', 'giftsAWeek', 'weekBonus', 'birthday'], Count),
  giftPoints: table(TASTES, z.int()),
  giftQuality: z.array(z.number()).length(5),
});

export const friendshipRules: () => Marked<z.infer<typeof FriendshipRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), FriendshipRules),
);
