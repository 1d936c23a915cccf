import { z } from 'zod';

/** Why an episode has no score. None of these causes is a failure of the model. */
export const Cause = z.enum([
  'provider',
  'game',
  'harness',
  'budget',
  'cost_limit',
  'time_limit',
  'interrupted',
]);
export type Cause = z.infer<typeof Cause>;

/** Stops an episode for a reason that is not the model's, and leaves it unscored. */
export class Halt extends Error {
  constructor(
    readonly why: Cause,
    message: string,
  ) {
    super(message);
  }
}
