import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { LEASE_ENDED } from './episode-runner.js';
import type { Presence } from './messages.js';
import { Store } from './store.js';
import { type WorkerContext, WorkerRun } from './worker-run.js';

const POLL_MS = 500;

/** Plays for every run on a server, as they come and go. */
export class QueueWorker {
  readonly presence: Presence;
  readonly #runs = new Map<string, WorkerRun>();
  readonly #leaving = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(private readonly context: WorkerContext) {
    this.presence = {
      id: context.id,
      name: `${hostname()}:${process.pid}`,
      backend: context.own.backend,
    };
  }

  /** Returns after `stop`, once every episode is handed back. It outlasts a server that is down. */
  async run(): Promise<void> {
    const { server, say } = this.context;
    const { signal } = this.#stopping;
    let isDown = false;
    while (!signal.aborted) {
      try {
        await this.#poll();
        if (isDown) say(`The queue at ${server.shown} is back.`);
        isDown = false;
      } catch (error) {
        if (!isDown) say(`${server.failure(error).message} The worker keeps trying.`);
        isDown = true;
      }
      await sleep(POLL_MS, undefined, { signal }).catch(() => {});
    }
    for (const [id, run] of this.#runs) this.#leave(id, run, 'The worker was stopped.');
    await Promise.all(this.#leaving.values());
    if (server.redis.status === 'ready') await server.removeWorker(this.presence).catch(() => {});
  }

  /** A second request drops the requests in flight. */
  stop(): void {
    this.#stopping.abort();
    for (const run of this.#runs.values()) run.interrupt('The worker was stopped.');
  }

  async #poll(): Promise<void> {
    const { server } = this.context;
    await server.listWorker(this.presence);
    for (const [id, run] of this.#runs) {
      if (run.isStopped || !(await run.store.isLeased())) this.#leave(id, run, LEASE_ENDED);
      else await run.report();
    }
    for (const id of await server.runs()) {
      if (this.#runs.has(id) || !(await new Store(server, id).isLeased())) continue;
      if (this.#stopping.signal.aborted) return;
      const run = new WorkerRun(this.context, id);
      this.#runs.set(id, run);
      await run.report();
    }
  }

  #leave(id: string, run: WorkerRun, reason: string): void {
    if (this.#leaving.has(id)) return;
    const left = run
      .leave(reason)
      .catch((error: unknown) => this.context.say(this.context.server.failure(error).message))
      .finally(() => {
        this.#runs.delete(id);
        this.#leaving.delete(id);
      });
    this.#leaving.set(id, left);
  }
}
