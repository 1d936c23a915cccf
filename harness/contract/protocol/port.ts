import type { Action, CommandResult } from './actions.js';
import type { GameState } from './mirror.js';

/** All that a tool can do to the game: act as a player would, and read. It cannot reset or set up. */
export interface GamePort {
  /** Runs one action for the farmer to its end, within a budget of ticks. */
  act(action: Action, ticks: number): Promise<CommandResult>;
  /** Reads the game afresh. */
  read(): Promise<GameState>;
}
