import { setMaxListeners } from 'node:events';
import { Halt } from '../referee/halt.js';

/** A request that is aborted is billed all the same, so those in flight get a moment to be answered. */
const GRACE_MS = 5000;

/** Ends a run early: first nothing new is sent, and soon after whatever is in flight is aborted. */
export class Stop {
  readonly #abort = new AbortController();
  #reason: Halt | undefined;

  constructor() {
    setMaxListeners(0, this.#abort.signal);
  }

  get reason(): Halt | undefined {
    return this.#reason;
  }

  get signal(): AbortSignal {
    return this.#abort.signal;
  }

  /** A second request skips the grace. */
  request(message: string): void {
    const abort = (): void => this.#abort.abort(this.#reason);
    if (this.#reason) abort();
    this.#reason ??= new Halt('interrupted', message);
    setTimeout(abort, GRACE_MS).unref();
  }
}
