import { setTimeout } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../../../harness/contract/protocol/actions.js';
import type { Result } from '../../../../harness/contract/protocol/messages.js';
import type { Engine } from './engine.js';

/** Real time, in milliseconds. It never goes back. */
export interface Clock {
  now(): number;
  sleep(ms: number): Promise<void>;
}

export const REAL_TIME: Clock = { now: () => performance.now(), sleep: (ms) => setTimeout(ms) };

/** A wait looks up this often, since another request can end a command. */
const NAP_TICKS = 2;

/** Keeps a world up with real time. Nothing runs between requests: each first plays the ticks that are owed. */
export class LiveRun {
  readonly #engine: Engine;
  readonly #clock: Clock;
  readonly #began: number;
  #played = 0;
  #stopped = false;

  constructor(engine: Engine, clock: Clock) {
    this.#engine = engine;
    this.#clock = clock;
    this.#began = clock.now();
  }

  catchUp(): void {
    const due = Math.floor(((this.#clock.now() - this.#began) * TICKS_PER_SECOND) / 1000);
    const owed = due - this.#played;
    this.#played = due;
    this.#engine.play(owed);
  }

  /** Ends any wait that is under way. */
  stop(): void {
    this.#stopped = true;
  }

  async wait(ticks: number): Promise<Result<'advance'>> {
    const from = this.#played;
    let ended = this.#engine.report();
    while (ended.length === 0 && this.#played - from < ticks) {
      const nap = Math.min(NAP_TICKS, ticks - (this.#played - from));
      await this.#clock.sleep(Math.ceil((nap * 1000) / TICKS_PER_SECOND));
      if (this.#stopped) break;
      this.catchUp();
      ended = this.#engine.report();
    }
    return { ticks: Math.min(ticks, this.#played - from), ended };
  }
}
