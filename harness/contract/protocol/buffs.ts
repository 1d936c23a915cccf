import { z } from 'zod';

export const BUFF_SLOTS = ['food', 'drink', 'tipsy'] as const;

/** What a buff can raise. A skill's level here changes its work, but teaches no recipe. */
export const STATS = [
  'farming',
  'mining',
  'foraging',
  'fishing',
  'maxStamina',
  'speed',
  'attack',
  'defense',
] as const;
export type Stat = (typeof STATS)[number];

/** The effect of something that the farmer ate or drank. The night ends it. */
export const Buff = z.strictObject({
  /** What it adds to each of `STATS` that it changes. `Player.maxStamina` includes it, and `Player.levels` does not. */
  effects: z.record(z.string(), z.number()),
  /** The time of day at which it ends, at most 2600. */
  until: z.int(),
});
export type Buff = z.infer<typeof Buff>;
