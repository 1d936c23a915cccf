import { z } from 'zod';
import { Season } from '../../../../../harness/contract/protocol/state.js';
import { Count, type Marked, once, readMarked, readTable, Status, table } from '../../core/data.js';
import { Category, ItemName } from '../../core/items.js';
import { MapName } from '../../core/maps.js';

export const TASTES = ['love', 'like', 'neutral', 'dislike', 'hate'] as const;
export type Taste = (typeof TASTES)[number];

const Tastes = z.partialRecord(z.enum(TASTES), z.array(z.union([Category, ItemName])));
const Stop = z.strictObject({ time: Count, location: MapName, x: z.int(), y: z.int() });

const VillagerRule = z.strictObject({
  name: z.string(),
  status: Status,
  birthday: z.strictObject({ season: Season, day: Count }),
  /** The size of their friendship meter. */
  hearts: Count,
  tastes: Tastes,
  schedule: z.tuple([Stop], Stop),
});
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
