import type { Action, CommandResult } from '../../contract/protocol/actions.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';

interface Request {
  readonly action: Action;
  readonly ticks: number;
}

/**
 * Runs code that was written for a `GamePort` one command at a time. It runs only inside `next`, so the
 * order of events never depends on timing. One that is dropped is simply never resumed.
 */
export class Routine {
  #resume: (result: CommandResult | undefined) => void;
  #asked: (request: Request) => void = () => {};
  #threw: (error: unknown) => void = () => {};

  constructor(state: GameState, body: (game: GamePort) => Promise<never>) {
    const game: GamePort = {
      read: async () => state,
      act: (action, ticks) =>
        new Promise((resolve) => {
          this.#resume = (result) => result && resolve(result);
          this.#asked({ action, ticks });
        }),
    };
    this.#resume = () => void body(game).catch((error: unknown) => this.#threw(error));
  }

  /** Hands over how the last command ended, and runs until the next is asked for. Rejects if the code throws. */
  next(result: CommandResult | undefined): Promise<Request> {
    return new Promise((resolve, reject) => {
      this.#asked = resolve;
      this.#threw = reject;
      this.#resume(result);
    });
  }
}
