import { setTimeout as sleep } from 'node:timers/promises';
import type { Stop } from '../../base/stop.js';
import { DATA_LOST } from './notices.js';
import type { Store } from './store.js';

const RENEWAL_MS = 250;

interface LeaseHooks {
  /** Runs after each renewal. */
  poll(): Promise<void>;
  /** Gets what a renewal or a poll threw. */
  fail(error: unknown): void;
  /** Once this is true, the lease is left to expire. */
  hasFailed(): boolean;
}

/**
 * Workers send model requests only while the coordinator keeps renewing its lease on the run. So when a
 * coordinator stops or dies, the spending stops too.
 */
export class Lease {
  readonly #closing = new AbortController();
  #renewing: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly stop: Stop,
  ) {}

  startRenewing(hooks: LeaseHooks): void {
    this.#renewing = this.#keepRenewing(hooks);
  }

  async stopRenewing(): Promise<void> {
    this.#closing.abort();
    await this.#renewing;
  }

  async #keepRenewing({ poll, fail, hasFailed }: LeaseHooks): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted && !hasFailed()) {
      await this.#renew().then(poll).catch(fail);
      await sleep(RENEWAL_MS, undefined, { signal }).catch(() => {});
    }
  }

  async #renew(): Promise<void> {
    if (this.stop.reason) await this.store.endLease();
    else if (!(await this.store.renewLease())) throw new Error(DATA_LOST);
  }
}
