// Tells a command that cannot start from an agent that started and then gave up.
import { Halt } from '../../base/halt.js';

/** What a POSIX shell gives for a program that is missing or not executable, and cmd.exe in a batch file. */
const NO_PROGRAM = /^could not be started|^exited with code (126|127|9009)$/;
const CLEAN_EXIT = 'exited with code 0';
const SHOWN_LINES = 12;

export interface Start {
  /** Call this for any request to the episode's endpoints, even one that is refused. */
  reach(): void;
  /** Call this once the process is gone, with how it ended by itself, if it did. */
  end(how: string | undefined, output: string): Promise<Halt | undefined>;
}

function cannotStart(how: string, output: string): Halt {
  const lines = output.trim().split(/\r?\n/).slice(-SHOWN_LINES).join('\n');
  const wrote = lines ? `It wrote:\n${lines}` : 'It wrote nothing.';
  return new Halt('harness', `The agent cannot start: its command ${how} before any request. ${wrote}`);
}

/**
 * The starts of one run's command. A command that has reached the endpoints in any episode can start, so its
 * later crashes are its own and are scored. Otherwise it could escape a score by dying on hard objectives.
 */
export class Starts {
  #everReached = false;
  /** One for each process that has neither reached its endpoints nor ended. */
  readonly #undecided = new Set<Promise<void>>();

  begin(): Start {
    let reached = false;
    let resolve = (): void => {};
    const decided = new Promise<void>((settle) => {
      resolve = settle;
    });
    this.#undecided.add(decided);
    const decide = (): void => {
      this.#undecided.delete(decided);
      resolve();
    };
    return {
      reach: () => {
        reached = true;
        this.#everReached = true;
        decide();
      },
      end: async (how, output) => {
        decide();
        if (reached || how === undefined || how === CLEAN_EXIT) return undefined;
        if (NO_PROGRAM.test(how)) return cannotStart(how, output);
        // The verdict must not depend on which of several processes was quickest.
        while (!this.#everReached && this.#undecided.size > 0) await Promise.race(this.#undecided);
        return this.#everReached ? undefined : cannotStart(how, output);
      },
    };
  }
}
