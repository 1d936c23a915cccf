import { z } from 'zod';

const Text = z.string().trim().min(1);

/** The `nightly` section of bench.config.yaml. What is left out is as in `bench run`. */
export const NightlySettings = z.strictObject({
  models: z.array(Text).min(1),
  maxCostUsd: z.number().min(0).optional(),
  scenarios: z.array(Text).min(1).optional(),
  tags: z.array(Text).min(1).optional(),
  trials: z.int().min(1).max(100_000).optional(),
  seed: z.int().min(0).optional(),
  /** The site gives nothing of the seed away, and so has no episodes. */
  privateSeed: z.boolean().optional(),
  director: Text.optional(),
  concurrency: z.int().min(1).max(1024).optional(),
  backend: z.enum(['sim', 'game']).optional(),
  instances: z.int().min(1).max(64).optional(),
  /** How many nights keep their traces. All do unless it is set. */
  keepRuns: z.int().min(1).optional(),
});
export type NightlySettings = z.infer<typeof NightlySettings>;
