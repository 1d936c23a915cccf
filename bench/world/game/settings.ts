import { z } from 'zod';

/** How game instances are run. None of it changes what is measured. A run stores it. */
export const GameSettings = z.object({
  /** Only if `--game-path` gave it: absolute if it was typed so, else relative to the run's folder. */
  path: z.string().optional(),
  instances: z.int().min(1).default(1),
  /** Ticks for each frame while the farmer acts. */
  speed: z.int().min(1).default(10),
  /** An instance that is silent for this long has hung. */
  timeoutSeconds: z.int().min(1).default(60),
});
export type GameSettings = z.infer<typeof GameSettings>;

/** In a run's folder: what instances that broke left behind. */
export const LOGS_FOLDER = 'game-logs';
