export const MODES = ['follow', 'farm', 'mine', 'fish', 'idle', 'player'] as const;
export type Mode = (typeof MODES)[number];

/** How a companion's last direct command ended. */
export interface LastCommand {
  readonly action: string;
  readonly success: boolean;
  readonly detail: string;
  /** What a chest held. */
  readonly items?: readonly { name: string; stack: number; qualifiedId: string }[];
}

/** What a companion has been told, and how that is going. The game knows none of it. */
export interface Orders {
  readonly mode: Mode;
  readonly autoCombat: boolean;
  /** In a few words: `watering`, `stuck: Beach has no ladder`. */
  readonly status: string;
  readonly last?: LastCommand;
}

export const NO_ORDERS: Orders = { mode: 'idle', autoCombat: false, status: 'standing by' };
