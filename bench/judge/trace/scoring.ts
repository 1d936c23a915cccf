import { z } from 'zod';
import { VERSIONS } from '../../base/versions.js';

/**
 * The judge's parameters. A trace records them and is always judged by its own, so that a stored run keeps
 * its figures. To change how episodes are judged, add a parameter whose default is the earlier behaviour.
 */
export const Scoring = z.object({
  /** The scorer's declared version. */
  version: z.int().min(1),
  /** This many calls in a row with none effective end an episode as stalled. */
  stallCalls: z.int().min(1),
  /** How many later calls may redeem a move, an order, a wait or a refill. */
  lookahead: z.int().min(0),
  /** Tools whose new answer is informative. The judge keeps the list, so a tool cannot declare itself useful. */
  readTools: z.array(z.string()),
  /** Tools whose purpose is to let time pass. */
  waitTools: z.array(z.string()),
  /** How many later calls may redeem a read. Without it, a new answer is never wasted. */
  readLookahead: z.int().min(0).optional(),
  /** Actions during which the referee tests the conditions too. Without it, they are tested only between calls. */
  checkpointActions: z.array(z.string()).optional(),
});
export type Scoring = z.infer<typeof Scoring>;

/** Release 0.1.0 recorded no parameters, and judged by these. They must never change. */
const FIRST_SCORING: Scoring = Scoring.parse({
  version: 1,
  stallCalls: 24,
  lookahead: 3,
  readTools: [
    'inspect',
    'stock',
    'stardew_get_state',
    'stardew_get_surroundings',
    'stardew_get_inventory',
    'stardew_get_companion_state',
  ],
  waitTools: ['wait', 'sleep'],
});

/** What new episodes are judged by. */
export const SCORING: Scoring = {
  ...FIRST_SCORING,
  version: VERSIONS.scorer,
  readTools: [...FIRST_SCORING.readTools, 'build', 'livestock', 'rules'],
  readLookahead: 5,
  checkpointActions: ['wait', 'fish'],
};

/** What a recorded start was judged by. */
export function scoringOf(start: { readonly scoring?: Scoring | undefined }): Scoring {
  return start.scoring ?? FIRST_SCORING;
}
