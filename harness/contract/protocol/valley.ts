import { z } from 'zod';

/** The rules that an unknown valley may draw anew. */
export const SECRETS = ['growth', 'prices', 'tastes', 'fish', 'hours'] as const;
export const Secret = z.enum(SECRETS);
export type Secret = z.infer<typeof Secret>;

/** Simulator only: the game has no such rules, and the mod does not offer this edit. No read shows it. */
export const ValleyEdit = z.strictObject({
  type: z.literal('valley'),
  unknown: z.array(Secret),
  /** Part of what is unknown is drawn again this often. */
  shiftDays: z.int().min(1).optional(),
});
