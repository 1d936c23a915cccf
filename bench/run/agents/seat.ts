import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Briefing } from '../../../harness/contract/session/session.js';
import { refused, type ToolResult } from '../../../harness/contract/session/tool.js';
import { repairCall } from '../../../harness/model/reply.js';
import { pictureOf } from '../../../harness/observe/pictured.js';
import { renderPrompt } from '../../../harness/observe/prompt.js';
import { digest } from '../../base/digest.js';
import { viewOf } from '../../env/offer.js';
import { type Standing, standingOf } from '../../env/standing.js';
import { OVER, type Referee } from '../../judge/referee/referee.js';
import { AgentClock } from './clock.js';

/**
 * An outside agent's side of an episode. It takes calls in turn, however they arrive,
 * and runs a clock that counts only the agent's own time since its last call.
 */
export class Seat {
  readonly briefing: Briefing;
  readonly instructions: string;
  /** The hashes of the pictures that the agent was shown. */
  readonly pictures = new Set<string>();
  /** Settles when there is no more to play: with what the agent did wrong, if that is why. */
  readonly #finished: Promise<string | undefined>;
  readonly #clock: AgentClock;
  readonly #turns = pLimit(1);
  readonly #excused = new Set<Promise<unknown>>();
  readonly #abort = (): void => this.break(this.signal.reason);
  #finish: (failure: string | undefined) => void = () => {};
  #endGrace: () => void = () => {};
  #open = true;
  #broken: { error: unknown } | undefined;
  #calls = 0;
  #lookedLast = false;

  constructor(
    private readonly session: Referee,
    timeoutSeconds: number,
    private readonly signal: AbortSignal,
    private readonly keep: (png: Uint8Array) => void = () => {},
  ) {
    signal.throwIfAborted();
    this.briefing = session.briefing;
    this.instructions = renderPrompt(session.briefing);
    this.#finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
    const hang = (): void => this.leave(`The agent hung: it made no call for ${timeoutSeconds} s.`);
    this.#clock = new AgentClock(timeoutSeconds * 1000, hang);
    signal.addEventListener('abort', this.#abort);
    this.#setClock();
  }

  get ended(): boolean {
    return !this.#open || this.session.ended;
  }

  get standing(): Standing {
    return standingOf(this.session.judge);
  }

  get calls(): number {
    return this.#calls;
  }

  /** Costs no call, and does not wind the clock back. */
  view(): Promise<string> {
    return this.#turns(async () => {
      // An agent in this process that only looks would otherwise give the clock's timer no turn.
      if (this.#lookedLast) await setImmediate();
      this.#lookedLast = true;
      return this.ended ? OVER : viewOf(this.session);
    });
  }

  /** Costs no call, and the time that drawing takes is the agent's, so one that only looks still runs out. */
  picture(): Promise<Uint8Array> {
    return this.#turns(async () => {
      await setImmediate();
      const png = await pictureOf(await this.session.observe());
      if (this.ended) return png;
      try {
        this.keep(png);
        this.pictures.add(digest(Buffer.from(png)));
      } catch (error) {
        this.break(error);
      }
      return png;
    });
  }

  call(tool: string, args: unknown): Promise<ToolResult> {
    if (this.ended) return Promise.resolve(refused(OVER));
    const play = async (): Promise<ToolResult> => {
      if (this.#broken) return refused(OVER);
      try {
        const result = await this.session.call(repairCall(String(tool), args, this.briefing.tools));
        this.#calls++;
        this.#lookedLast = false;
        this.#clock.refill();
        if (this.session.ended) this.leave(undefined);
        return result;
      } catch (error) {
        this.break(error);
        return refused(OVER);
      }
    };
    return this.excuse(this.#turns(play));
  }

  /** Stops the clock while the agent waits on us. `close` waits for it too. */
  async excuse<T>(work: Promise<T>): Promise<T> {
    this.#excused.add(work);
    this.#setClock();
    try {
      return await work;
    } finally {
      this.#excused.delete(work);
      this.#setClock();
    }
  }

  /** The first reason stands. Calls that were already queued are still played. */
  leave(failure: string | undefined): void {
    this.#open = false;
    this.#setClock();
    this.#finish(failure);
  }

  /** Something other than the agent failed, so the episode goes unscored. */
  break(error: unknown): void {
    this.#broken ??= { error };
    this.#endGrace();
    this.leave(undefined);
  }

  /**
   * Waits until there is no more to play. If the referee called the episode, the agent then has
   * `graceSeconds` to leave by itself, which settles `gone`. Stopping the run cuts that short.
   */
  async outlast(gone: Promise<unknown>, graceSeconds: number): Promise<void> {
    await this.#finished;
    if (!this.session.ended || this.#broken) return;
    const timer = setTimeout(() => this.#endGrace(), graceSeconds * 1000);
    await new Promise<void>((resolve) => {
      this.#endGrace = resolve;
      void gone.then(() => resolve());
    });
    clearTimeout(timer);
  }

  /** Waits until all that was begun is in the trace. Throws what broke, else returns the agent's failure. */
  async close(): Promise<string | undefined> {
    this.leave(undefined);
    await Promise.allSettled(this.#excused);
    this.signal.removeEventListener('abort', this.#abort);
    if (this.#broken) throw this.#broken.error;
    return this.session.ended ? undefined : this.#finished;
  }

  #setClock(): void {
    if (!this.#open) this.#clock.stop();
    else if (this.#excused.size > 0) this.#clock.pause();
    else this.#clock.run();
  }
}
