/** A place among the requests in flight. */
export interface Slot {
  /** The order in which slots were given, from 1. */
  readonly turn: number;
  release(): void;
}

interface Waiter {
  readonly notBefore: number;
  grant(slot: Slot): void;
  refuse(error: unknown): void;
}

/** After the limit was halved, every four replies raise it by one, so that it grows back slowly. */
const RECOVERY = 0.25;

/** Paces the requests to one model: how many at once, how many a minute, and none while told to wait. */
export class Limiter {
  readonly #ceiling: number;
  readonly #gapMs: number;
  readonly #waiting = new Set<Waiter>();
  #limit: number;
  #active = 0;
  #turns = 0;
  #shrunkAtTurn = 0;
  #nextStart = 0;
  #timer: NodeJS.Timeout | undefined;
  #closed: Error | undefined;

  constructor(concurrency: number | null, requestsPerMinute: number | null) {
    this.#ceiling = concurrency ?? Infinity;
    this.#limit = this.#ceiling;
    this.#gapMs = requestsPerMinute === null ? 0 : 60_000 / requestsPerMinute;
  }

  /** Waits `delayMs`, and for its turn. Rejects with the signal's reason, or with what `close` was given. */
  acquire(signal: AbortSignal, delayMs: number): Promise<Slot> {
    if (signal.aborted) return Promise.reject(signal.reason);
    if (this.#closed) return Promise.reject(this.#closed);
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(waiter);
        signal.removeEventListener('abort', abort);
      };
      const abort = (): void => {
        waiter.refuse(signal.reason);
        this.#admit();
      };
      const waiter: Waiter = {
        notBefore: performance.now() + delayMs,
        grant: (slot) => {
          leave();
          resolve(slot);
        },
        refuse: (error) => {
          leave();
          reject(error);
        },
      };
      signal.addEventListener('abort', abort);
      this.#waiting.add(waiter);
      this.#admit();
    });
  }

  /** Halves the limit, once for all the requests that were in flight together, and holds everyone back. */
  throttle({ turn }: Slot, pauseMs: number): void {
    this.#nextStart = Math.max(this.#nextStart, performance.now() + pauseMs);
    if (turn <= this.#shrunkAtTurn) return;
    this.#shrunkAtTurn = this.#turns;
    this.#limit = Math.max(1, Math.min(this.#limit, this.#active) / 2);
  }

  recover(): void {
    this.#limit = Math.min(this.#ceiling, this.#limit + RECOVERY);
  }

  close(reason: Error): void {
    this.#closed ??= reason;
    clearTimeout(this.#timer);
    for (const waiter of this.#waiting) waiter.refuse(this.#closed);
  }

  #admit(): void {
    clearTimeout(this.#timer);
    const now = performance.now();
    let wake = Infinity;
    for (const waiter of this.#waiting) {
      if (this.#active + 1 > this.#limit) return;
      const start = Math.max(waiter.notBefore, this.#nextStart);
      if (start > now) {
        wake = Math.min(wake, start);
        continue;
      }
      this.#active++;
      this.#nextStart = now + this.#gapMs;
      const release = (): void => {
        this.#active--;
        this.#admit();
      };
      waiter.grant({ turn: ++this.#turns, release });
    }
    if (wake < Infinity) this.#timer = setTimeout(() => this.#admit(), wake - now);
  }
}
