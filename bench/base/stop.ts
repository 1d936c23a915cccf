import { setMaxListeners } from 'node:events';
import { Halt } from './halt.js';

/** What asks a command to stop: Ctrl-C, a plain kill, or its terminal closing. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Calls `interrupt` at each of them, until the function that it returns is called. */
export function onStop(interrupt: () => void): () => void {
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  return () => {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  };
}

/** A request that is aborted is billed all the same, so those in flight get a moment to be answered. */
export const GRACE_SECONDS = 5;
/** Under npm or npx one Ctrl-C arrives twice: from the terminal, and passed on by the parent. */
const ECHO_MS = 300;

/** Ends a run early: first nothing new is sent, and soon after whatever is in flight is aborted. */
export class Stop {
  readonly #abort = new AbortController();
  #reason: Halt | undefined;
  #requestedAt = 0;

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
    if (!this.#reason) {
      this.#reason = new Halt('interrupted', message);
      this.#requestedAt = performance.now();
      setTimeout(abort, GRACE_SECONDS * 1000).unref();
    } else if (performance.now() - this.#requestedAt > ECHO_MS) abort();
  }
}
