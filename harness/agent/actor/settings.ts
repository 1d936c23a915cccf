import { z } from 'zod';

/** The parts of the built-in harness that can be switched off, to measure what each is worth. */
export const HarnessSettings = z.strictObject({
  watchdog: z.boolean(),
  narrowing: z.boolean(),
  /** Narrowed tools come back by themselves once the remaining ones lead nowhere. */
  selfRelease: z.boolean(),
});
export type HarnessSettings = z.infer<typeof HarnessSettings>;

export const DEFAULT_HARNESS: HarnessSettings = { watchdog: true, narrowing: true, selfRelease: true };
