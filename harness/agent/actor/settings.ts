import { z } from 'zod';
import { type Briefing, isLong } from '../../contract/session/session.js';

/** The parts of the built-in harness that can be switched off or changed, to measure what each is worth. */
export const HarnessSettings = z.strictObject({
  watchdog: z.boolean(),
  narrowing: z.boolean(),
  /** When the actor is limited to the mail tools and makes no progress with them, it gets all its tools back. */
  selfRelease: z.boolean(),
  /** Whether the actor keeps notes. When absent, it does in long episodes only. */
  notes: z.boolean().optional(),
  /** How many past calls the actor sees. */
  history: z.int().min(0).max(100).optional(),
  /** In place of the built-in instructions. The text is kept, so that a run no longer needs the file. */
  instructions: z.strictObject({ file: z.string(), text: z.string() }).optional(),
});
export type HarnessSettings = z.infer<typeof HarnessSettings>;

export const DEFAULT_HARNESS: HarnessSettings = { watchdog: true, narrowing: true, selfRelease: true };

export function keepsNotes({ notes }: HarnessSettings, briefing: Pick<Briefing, 'limits'>): boolean {
  return notes ?? isLong(briefing);
}
