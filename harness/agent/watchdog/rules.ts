/** The parts of the state that change by themselves, or from merely walking about. */
export type Restless = 'clock' | 'stamina' | 'position';

export interface WatchdogRules {
  /** Calls in a row without progress before the actor is told. */
  readonly warnAfter: number;
  /**
   * Calls in a row without progress before the plan is dropped. It is dropped again after each further
   * `warnAfter`.
   */
  readonly replanAfter: number;
  /** A change in these is not progress. */
  readonly masked: readonly Restless[];
}

/** The referee ends an episode after 24 such calls, which leaves room for two new plans. */
export const WATCHDOG_RULES: WatchdogRules = {
  warnAfter: 6,
  replanAfter: 12,
  masked: ['clock', 'stamina', 'position'],
};
