const LOST_CALLS = 3;
/** With 30% of attempts failing at random, a run this long starts once in 200 million attempts. */
const FAILED_RUN = 16;

/**
 * Tells a dead endpoint from a flaky one. Attempts count in the order they were sent, not the order they
 * ended: errors come back at once and hangs all together, so endings bunch up on a healthy endpoint too.
 */
export class Health {
  readonly #failedTurns = new Set<number>();
  #lostCalls = 0;
  #hasAnswered = false;

  get hasAnswered(): boolean {
    return this.#hasAnswered;
  }

  get dead(): boolean {
    if (this.#lostCalls < LOST_CALLS) return false;
    const turns = [...this.#failedTurns].sort((a, b) => a - b);
    return turns.some((turn, i) => turns[i + FAILED_RUN - 1] === turn + FAILED_RUN - 1);
  }

  answered(): void {
    this.#hasAnswered = true;
    this.#lostCalls = 0;
    this.#failedTurns.clear();
  }

  failed(turn: number, callIsLost: boolean): void {
    this.#failedTurns.add(turn);
    if (callIsLost) this.#lostCalls++;
  }
}
