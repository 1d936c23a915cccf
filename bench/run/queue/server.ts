import { Redis } from 'ioredis';
import { z } from 'zod';
import { parseJson } from '../../../harness/model/json.js';
import { InputError } from '../../base/problems.js';
import { StorageError } from '../../base/storage.js';
import { type Address, PASSWORD_VARIABLE } from './address.js';
import { Presence } from './messages.js';

/** A server, a coordinator or a worker that is silent for this long is taken to be gone. */
export const SILENCE_MS = 15_000;
const ABANDONED_MS = 7 * 24 * 3_600_000;
const RUNS = 'bench:runs';
const WORKERS = 'bench:workers';

/** Only the message: the client's errors carry their command, which may hold the password. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
}

/** The connection, and what all runs on the server share: the lists of runs and of workers. */
export class Server {
  private constructor(
    readonly redis: Redis,
    readonly shown: string,
  ) {}

  /** Fails at once if the server cannot be reached. Later, it connects again for as long as it is open. */
  static async connect({ shown, tls, ...options }: Address): Promise<Server> {
    let reached = false;
    let failure: unknown;
    const redis = new Redis({
      ...options,
      ...(tls && { tls: {} }),
      lazyConnect: true,
      maxRetriesPerRequest: null,
      commandTimeout: SILENCE_MS,
      retryStrategy: () => (reached ? 500 : null),
    });
    redis.on('error', (error) => {
      failure ??= error;
    });
    const server = new Server(redis, shown);
    try {
      await redis.connect();
      // A database that does not exist is reported only as an event.
      if (failure) throw failure;
      await server.#removeAbandoned();
    } catch (error) {
      redis.disconnect();
      const cause = causeOf(failure ?? error);
      const advice = /NOAUTH|WRONGPASS/.test(cause)
        ? `Give its password in ${PASSWORD_VARIABLE}.`
        : 'Check that Redis or Valkey is running there.';
      throw new InputError(`Cannot use the queue at ${shown}: ${cause}. ${advice}`);
    }
    reached = true;
    return server;
  }

  /** The server stands in for the disk, so its failure ends a run as a disk's does. */
  failure(error: unknown): StorageError {
    if (error instanceof StorageError) return error;
    return new StorageError(`The queue at ${this.shown} failed: ${causeOf(error)}.`);
  }

  /** The server's clock, since those of machines differ. */
  async #now(): Promise<number> {
    return z.coerce.number().parse((await this.redis.time())[0]) * 1000;
  }

  async listRun(id: string): Promise<void> {
    await this.redis.zadd(RUNS, await this.#now(), id);
  }

  /** Those whose coordinator was heard from lately. */
  async runs(): Promise<string[]> {
    return this.redis.zrangebyscore(RUNS, (await this.#now()) - SILENCE_MS, '+inf');
  }

  /** Deletes every key of a run, BullMQ's too. */
  async removeRun(id: string): Promise<void> {
    await this.redis.del(`bench:${id}:plan`, `bench:${id}:lease`);
    for await (const keys of this.redis.scanStream({ match: `bench:${id}:*`, count: 1000 })) {
      if (keys.length > 0) await this.redis.unlink(keys);
    }
    await this.redis.zrem(RUNS, id);
  }

  async #removeAbandoned(): Promise<void> {
    const before = (await this.#now()) - ABANDONED_MS;
    for (const id of await this.redis.zrangebyscore(RUNS, '-inf', before)) await this.removeRun(id);
  }

  async listWorker(worker: Presence): Promise<void> {
    await this.redis.zadd(WORKERS, await this.#now(), JSON.stringify(worker));
  }

  async removeWorker(worker: Presence): Promise<void> {
    await this.redis.zrem(WORKERS, JSON.stringify(worker));
  }

  async workers(): Promise<Presence[]> {
    await this.redis.zremrangebyscore(WORKERS, '-inf', (await this.#now()) - SILENCE_MS);
    const members = await this.redis.zrangebyscore(WORKERS, '-inf', '+inf');
    return members.flatMap((text) => Presence.safeParse(parseJson(text)).data ?? []);
  }

  close(): void {
    this.redis.disconnect();
  }
}
