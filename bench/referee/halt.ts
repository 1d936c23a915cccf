import type { Cause } from '../trace/events.js';

/** Stops an episode for a reason that is not the model's, and leaves it unscored. */
export class Halt extends Error {
  constructor(
    readonly why: Cause,
    message: string,
  ) {
    super(message);
  }
}
