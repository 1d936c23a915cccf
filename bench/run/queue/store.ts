import type { Redis } from 'ioredis';
import { parseJson } from '../../../harness/model/json.js';
import { Assignment, Charge, Offer, type Plan } from './messages.js';
import { type Server, SILENCE_MS } from './server.js';

/** KEYS: states. ARGV: assignment, from, to (empty deletes it). */
const MOVE = `
if redis.call('HGET', KEYS[1], ARGV[1]) ~= ARGV[2] then return 0 end
if ARGV[3] == '' then redis.call('HDEL', KEYS[1], ARGV[1]) else redis.call('HSET', KEYS[1], ARGV[1], ARGV[3]) end
return 1`;

/**
 * KEYS: states, events, charges. ARGV: assignment, events stored so far, number of new events, those, charges.
 * The client sends a command again after a lost connection, so a batch that is there already is skipped.
 * One that would leave a gap, after the server lost an earlier batch, is refused.
 */
const APPEND = `
if redis.call('HGET', KEYS[1], ARGV[1]) ~= 'playing' then return 0 end
local ahead = redis.call('LLEN', KEYS[2]) - tonumber(ARGV[2])
if ahead ~= 0 then return ahead > 0 and 1 or 0 end
for i = 4, #ARGV do redis.call('RPUSH', i < 4 + tonumber(ARGV[3]) and KEYS[2] or KEYS[3], ARGV[i]) end
return 1`;

/** KEYS: plan, then the key of the command in ARGV. Nothing may bring back a key of a run that was removed. */
const IF_PLANNED = `
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
redis.call(ARGV[1], KEYS[2], unpack(ARGV, 2))
return 1`;

/**
 * KEYS: plan, beats, lease. ARGV: beats so far, the lease's length. A beat is one renewal.
 * A beat that is sent twice is harmless, but a missing one shows that the server has lost data.
 */
const RENEW = `
if redis.call('EXISTS', KEYS[1]) == 0 or tonumber(redis.call('GET', KEYS[2]) or 0) < tonumber(ARGV[1]) then return 0 end
redis.call('SET', KEYS[2], ARGV[1] + 1)
redis.call('SET', KEYS[3], 1, 'PX', ARGV[2])
return 1`;

/**
 * One run's keys. An assignment is `offered`, then `playing`, and only then takes events. Once its state is gone
 * it takes no more, so a worker that was given up and comes back cannot add to the trace.
 * On the server, assignments are stored under the name `turns`.
 */
export class Store {
  readonly prefix: string;
  readonly #redis: Redis;
  #chargesRead = 0;
  #beats = 0;

  constructor(
    server: Server,
    readonly id: string,
  ) {
    this.prefix = `bench:${id}`;
    this.#redis = server.redis;
  }

  #key(name: string): string {
    return `${this.prefix}:${name}`;
  }

  async #script(lua: string, keys: string[], args: (string | number)[]): Promise<boolean> {
    const all = [...keys.map((name) => this.#key(name)), ...args];
    return (await this.#redis.call('EVAL', [lua, keys.length, ...all])) === 1;
  }

  async publish(plan: Plan, saves: ReadonlyMap<string, Buffer>): Promise<void> {
    for (const [hash, bytes] of saves) await this.#redis.set(this.#key(`save:${hash}`), bytes);
    await this.#redis.set(this.#key('plan'), JSON.stringify(plan));
  }

  async exists(): Promise<boolean> {
    return (await this.#redis.exists(this.#key('plan'))) === 1;
  }

  async plan(): Promise<unknown> {
    return parseJson((await this.#redis.get(this.#key('plan'))) ?? '');
  }

  save(hash: string): Promise<Buffer | null> {
    return this.#redis.getBuffer(this.#key(`save:${hash}`));
  }

  /**
   * Workers send requests only while the lease lasts. False if the run is gone from the server, or is back
   * at an older snapshot, which lacks jobs that would be awaited for ever and charges that the cap needs.
   */
  renewLease(): Promise<boolean> {
    return this.#script(RENEW, ['plan', 'beats', 'lease'], [this.#beats++, SILENCE_MS]);
  }

  async endLease(): Promise<void> {
    await this.#redis.del(this.#key('lease'));
  }

  async isLeased(): Promise<boolean> {
    return (await this.#redis.exists(this.#key('lease'))) === 1;
  }

  async offer(worker: string, offer: Offer): Promise<void> {
    await this.#script(IF_PLANNED, ['plan', 'offers'], ['HSET', worker, JSON.stringify(offer)]);
  }

  /** Each worker's offer, by the worker's id. */
  async offers(): Promise<Map<string, Offer | undefined>> {
    const stored = Object.entries(await this.#redis.hgetall(this.#key('offers')));
    return new Map(stored.map(([worker, text]) => [worker, Offer.safeParse(parseJson(text)).data]));
  }

  /** Passes on each charge once, in the one order that every reader sees. */
  async readCharges(take: (charge: Charge) => void): Promise<void> {
    const from = this.#chargesRead;
    const lines = await this.#redis.lrange(this.#key('charges'), from, -1);
    // Another read may have ended in the meantime.
    for (const line of lines.slice(this.#chargesRead - from)) {
      this.#chargesRead++;
      take(Charge.parse(parseJson(line)));
    }
  }

  async openAssignment(id: string, assignment: Assignment): Promise<void> {
    await Promise.all([
      this.#redis.hset(this.#key('turns'), id, JSON.stringify(assignment)),
      this.#redis.hset(this.#key('states'), id, 'offered'),
    ]);
  }

  /** The assignments whose events are not yet in the run's folder. */
  async assignments(): Promise<[string, Assignment][]> {
    const stored = Object.entries(await this.#redis.hgetall(this.#key('turns')));
    return stored.map(([id, text]) => [id, Assignment.parse(parseJson(text))]);
  }

  claim(assignment: string): Promise<boolean> {
    return this.#script(MOVE, ['states'], [assignment, 'offered', 'playing']);
  }

  /** Takes an assignment back, unless a worker has claimed it. */
  withdraw(assignment: string): Promise<boolean> {
    return this.#script(MOVE, ['states'], [assignment, 'offered', '']);
  }

  async isAnyPlaying(): Promise<boolean> {
    return (await this.#redis.hvals(this.#key('states'))).includes('playing');
  }

  /** Stores events and what they cost, all or none. False if the assignment is closed. */
  append(
    assignment: string,
    stored: number,
    events: readonly string[],
    charges: readonly Charge[],
  ): Promise<boolean> {
    const lines = [...events, ...charges.map((charge) => JSON.stringify(charge))];
    const args = [assignment, stored, events.length, ...lines];
    return this.#script(APPEND, ['states', `events:${assignment}`, 'charges'], args);
  }

  async close(assignment: string): Promise<void> {
    await this.#redis.hdel(this.#key('states'), assignment);
  }

  events(assignment: string): Promise<string[]> {
    return this.#redis.lrange(this.#key(`events:${assignment}`), 0, -1);
  }

  async removeAssignment(assignment: string): Promise<void> {
    await Promise.all([
      this.#redis.hdel(this.#key('turns'), assignment),
      this.#redis.unlink(this.#key(`events:${assignment}`)),
    ]);
  }
}

/** The BullMQ queue of the model at this place in a plan. A worker listens only to those that it can play. */
export function queueName(index: number): string {
  return `model-${index}`;
}
