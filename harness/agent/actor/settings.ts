import { z } from 'zod';

/** The parts of the built-in harness that can be switched off, to measure what each is worth. */
export const HarnessSettings = z.strictObject({
  watchdog: z.boolean(),
  narrowing: z.boolean(),
  /** When the actor is limited to the mail tools and makes no progress with them, it gets all its tools back. */
  selfRelease: z.boolean(),
});
export type HarnessSettings = z.infer<typeof HarnessSettings>;

export const DEFAULT_HARNESS: HarnessSettings = { watchdog: true, narrowing: true, selfRelease: true };
