import type { Offer, Presence } from './messages.js';

/** Workers look for runs twice a second, so one that is there has answered by now. */
const NOTICE_MS = 3000;

/** Tracks which models have a worker. It passes on the workers' warnings, and gives up on a model with none. */
export class Availability {
  readonly #said = new Set<string>();
  readonly #servedAt: Map<string, number>;
  readonly #stopped = new Map<string, string>();
  #noticed = false;

  constructor(
    models: readonly string[],
    /** The command that starts a worker for this run. */
    private readonly workerCommand: string,
    private readonly timeoutSeconds: number,
    private readonly warn: (message: string) => void,
  ) {
    this.#servedAt = new Map(models.map((model) => [model, performance.now()]));
  }

  stopped(model: string): string | undefined {
    return this.#stopped.get(model);
  }

  /** `waiting` holds the models that have an episode in the queue. */
  update(
    workers: readonly Presence[],
    offers: ReadonlyMap<string, Offer | undefined>,
    waiting: ReadonlySet<string>,
  ): void {
    const willing: Offer[] = [];
    for (const { id, name } of workers) {
      const offer = offers.get(id);
      if (!offer) continue;
      if (offer.refusal === undefined) willing.push(offer);
      else this.#once(`The worker ${name} is refused: ${offer.refusal}`);
      for (const { model, reason } of offer.declined)
        this.#once(`The worker ${name} does not play ${model}: ${reason}`);
      for (const warning of offer.warnings) this.#once(`On the worker ${name}: ${warning}`);
    }
    const now = performance.now();
    const unserved: string[] = [];
    for (const [model, servedAt] of this.#servedAt) {
      const isServed = willing.some(({ declined }) => declined.every((one) => one.model !== model));
      if (isServed || !waiting.has(model)) this.#servedAt.set(model, now);
      else if (now - servedAt > this.timeoutSeconds * 1000)
        this.#stopped.set(model, `No worker could play it for ${this.timeoutSeconds} s.`);
      else if (now - servedAt > NOTICE_MS) unserved.push(model);
    }
    if (unserved.length > 0 && !this.#noticed) {
      this.warn(
        `No worker can play ${unserved.join(', ')}. The run waits ${this.timeoutSeconds} s for one: ${this.workerCommand}`,
      );
    }
    this.#noticed = unserved.length > 0;
  }

  #once(message: string): void {
    if (!this.#said.has(message)) this.warn(message);
    this.#said.add(message);
  }
}
