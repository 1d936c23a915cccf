import { Queue, QueueEvents } from 'bullmq';
import type { JobData, JobResult } from './messages.js';
import { type Server, SILENCE_MS } from './server.js';
import { queueName, type Store } from './store.js';

type Outcome = JobResult | { readonly lost: string };

/** One model's BullMQ queue, as its coordinator sees it. */
export class Jobs {
  readonly #queue: Queue<JobData, JobResult>;
  readonly #events: QueueEvents;
  readonly #awaited = new Map<string, (outcome: Outcome) => void>();

  constructor({ redis }: Server, { prefix }: Store, index: number) {
    this.#queue = new Queue(queueName(index), {
      connection: redis,
      prefix,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    // From the start of the stream, since a job may end before this has connected.
    this.#events = new QueueEvents(queueName(index), {
      connection: redis,
      prefix,
      lastEventId: '0-0',
      blockingTimeout: SILENCE_MS / 3,
    });
    this.#events.on('completed', ({ jobId, returnvalue }) =>
      this.settle(jobId, returnvalue === 'ended' ? 'ended' : 'handed_back'),
    );
    this.#events.on('failed', ({ jobId, failedReason }) =>
      this.settle(jobId, { lost: /stalled/.test(failedReason) ? 'it fell silent' : failedReason }),
    );
    // The coordinator learns of a server that is down from its own commands.
    this.#queue.on('error', () => {});
    this.#events.on('error', () => {});
  }

  get awaited(): string[] {
    return [...this.#awaited.keys()];
  }

  run(id: string, data: JobData): Promise<Outcome> {
    return new Promise<Outcome>((resolve, reject) => {
      this.#awaited.set(id, resolve);
      this.#queue.add('episode', data, { jobId: id }).catch(reject);
    }).finally(() => this.#awaited.delete(id));
  }

  settle(id: string, outcome: Outcome): void {
    this.#awaited.get(id)?.(outcome);
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#queue.close(), this.#events.close()]);
  }
}
