import { z } from 'zod';

export const OBJECTIVE_ENDS = ['completed', 'expired', 'handed_back', 'stalled'] as const;
export type ObjectiveEnd = (typeof OBJECTIVE_ENDS)[number];

/** What the harness says that it did, for a reader of the trace. Notes never affect a score. */
export const Note = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('objective_set'), objective: z.string(), success: z.string() }),
  z.object({ kind: z.literal('objective_refused'), reason: z.string() }),
  z.object({ kind: z.literal('objective_ended'), how: z.enum(OBJECTIVE_ENDS), calls: z.int() }),
  z.object({ kind: z.literal('director_gave_up'), reason: z.string() }),
  /** What the actor put in its notes with the next call, as it wrote it. */
  z.object({ kind: z.literal('actor_wrote'), text: z.string() }),
  /** `calls` in a row have made no progress. */
  z.object({ kind: z.literal('watchdog'), action: z.enum(['warn', 'replan']), calls: z.int() }),
  z.object({ kind: z.literal('tools_narrowed'), tools: z.array(z.string()) }),
  z.object({ kind: z.literal('tools_released'), why: z.enum(['not_due', 'stuck']) }),
]);
export type Note = z.infer<typeof Note>;
