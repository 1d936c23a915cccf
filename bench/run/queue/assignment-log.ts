import { StorageError } from '../../base/storage.js';
import type { Sink, TraceEvent } from '../../judge/trace/events.js';
import type { Charge } from './messages.js';
import { causeOf } from './server.js';
import type { Store } from './store.js';

/** A worker's trace file: events and their charges wait here until a flush stores them on the server. */
export class AssignmentLog implements Sink {
  readonly #events: string[] = [];
  readonly #charges: Charge[] = [];
  #stored = 0;
  #flushed: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly assignment: string,
  ) {}

  write(event: TraceEvent): void {
    this.#events.push(JSON.stringify(event));
  }

  charge(charge: Charge): void {
    this.#charges.push(charge);
  }

  /** Once a flush has failed, so does every later one, which ends the episode on this worker. */
  flush(): Promise<void> {
    this.#flushed = this.#flushed.then(() => this.#send());
    return this.#flushed;
  }

  async #send(): Promise<void> {
    const events = this.#events.splice(0);
    if (events.length === 0) return;
    const isOpen = await this.store
      .append(this.assignment, this.#stored, events, this.#charges.splice(0))
      .catch((error: unknown) => {
        throw new StorageError(`The queue did not store its trace: ${causeOf(error)}.`);
      });
    if (!isOpen) throw new StorageError('The coordinator has taken it back.');
    this.#stored += events.length;
  }
}
