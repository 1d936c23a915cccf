import { z } from 'zod';

export const MACHINE_STATUSES = ['empty', 'working', 'ready'] as const;

/**
 * What a furnace, a keg or their like is doing. `put` loads an empty one, and `interact` takes the output
 * of a ready one. The record stays the same while the machine works, so its countdown is never a change.
 */
export const Machine = z.strictObject({
  status: z.enum(MACHINE_STATUSES),
  /** What it is making, or has made. Absent while it is empty, and while a crab pot is baited. */
  output: z.strictObject({ name: z.string(), count: z.int() }).optional(),
  /** When a working one will be ready, as in `World`. What finishes after 2am is due at 600 the next day. */
  due: z.strictObject({ daysPlayed: z.int(), time: z.int() }).optional(),
});
export type Machine = z.infer<typeof Machine>;
