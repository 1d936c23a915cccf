/** An agent's time for its next call. It runs only while the agent is not waiting for us. */
export class AgentClock {
  #leftMs: number;
  #runningSince: number | undefined;
  /** It is left alone when the deadline moves, and looks again when it fires: a timer for each call would cost more than the call. */
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly limitMs: number,
    private readonly expire: () => void,
  ) {
    this.#leftMs = limitMs;
  }

  run(): void {
    this.#runningSince ??= performance.now();
    this.#timer ??= setTimeout(() => this.#look(), Math.max(0, this.#leftMs));
  }

  pause(): void {
    if (this.#runningSince !== undefined) this.#leftMs -= performance.now() - this.#runningSince;
    this.#runningSince = undefined;
  }

  /** Gives a paused clock its whole time again. */
  refill(): void {
    this.#leftMs = this.limitMs;
  }

  stop(): void {
    this.pause();
    clearTimeout(this.#timer);
  }

  #look(): void {
    this.#timer = undefined;
    if (this.#runningSince === undefined) return;
    this.pause();
    if (this.#leftMs > 0) this.run();
    else this.expire();
  }
}
