// A call makes progress when it leads to a state that the episode has not been in before. A state is the
// lasting part of every record (see lasting.ts), together with the map that each player is on.
import { drawInt } from '../../base/random.js';
import type { LastingChange } from './lasting.js';

/**
 * States are compared by their Zobrist hashes. Each value of each record has a pseudo-random number, and a
 * state's hash is the sum of its records' numbers, less the sum at the start. So a change costs the same
 * in a world of any size, and undoing it gives the earlier hash back. Two of a thousand different states
 * share a hash about once in ten billion episodes.
 */
type Hash = number;

/** Below this, a sum of two hashes is exact. */
const MODULUS = 2 ** 52;
const HALF = 2 ** 26;

function numberOf(key: string, value: string | undefined): Hash {
  if (value === undefined) return 0;
  return drawInt(0, HALF - 1, 1, key, value) * HALF + drawInt(0, HALF - 1, 2, key, value);
}

function rehash(hash: Hash, changes: readonly LastingChange[]): Hash {
  for (const { key, before, after } of changes) {
    hash = (hash + numberOf(key, after)) % MODULUS;
    hash = (hash + MODULUS - numberOf(key, before)) % MODULUS;
  }
  return hash;
}

/** All that `Progress` remembers, as plain JSON. */
export interface SavedProgress {
  readonly records: Hash;
  readonly ignored: Hash;
  readonly maps: Hash;
  readonly touched: readonly string[];
  readonly seen: readonly (readonly [records: Hash, maps: readonly Hash[]])[];
}

const AT_START: SavedProgress = { records: 0, ignored: 0, maps: 0, touched: [], seen: [[0, [0]]] };

/** The states that an episode has been in. Each method says whether the state that it leads to is new. */
export class Progress {
  /** Of the records, without the changes that were ignored. */
  #records: Hash;
  /** Of the changes that were ignored. */
  #ignored: Hash;
  /** Of who is on which map. */
  #maps: Hash;
  /** The keys of the records that a change which counts has reached. */
  readonly #touched: Set<string>;
  /** For each state of the records, the maps on which the players have met it. */
  readonly #seen: Map<Hash, Set<Hash>>;

  constructor({ records, ignored, maps, touched, seen }: SavedProgress = AT_START) {
    this.#records = records;
    this.#ignored = ignored;
    this.#maps = maps;
    this.#touched = new Set(touched);
    this.#seen = new Map(seen.map(([state, where]) => [state, new Set(where)]));
  }

  /** Tells apart any two states that differ in something lasting, whatever brought that about. */
  get identity(): string {
    return `${(this.#records + this.#ignored) % MODULUS} ${this.#maps}`;
  }

  /** Follows play, an injected fault, or a night that paid off. */
  follow(records: readonly LastingChange[], maps: readonly LastingChange[]): boolean {
    for (const { key } of records) this.#touched.add(key);
    return this.#arrive(records, maps, []);
  }

  /**
   * Follows a night that paid nothing off. What it does to records that play has touched is kept, since
   * soil that decays is truly gone. The rest is ignored, or one new weed would make every old state new.
   */
  followIdleNight(records: readonly LastingChange[], maps: readonly LastingChange[]): boolean {
    const kept = records.filter(({ key }) => this.#touched.has(key));
    const ignored = records.filter(({ key }) => !this.#touched.has(key));
    this.#ignored = rehash(this.#ignored, ignored);
    // A map that was visited yesterday is no newer because some soil has decayed since.
    return this.#arrive(kept, maps, this.#seen.get(this.#records) ?? []);
  }

  save(): SavedProgress {
    const seen = [...this.#seen].map(([state, where]) => [state, [...where]] as const);
    return {
      records: this.#records,
      ignored: this.#ignored,
      maps: this.#maps,
      touched: [...this.#touched],
      seen,
    };
  }

  #arrive(
    records: readonly LastingChange[],
    maps: readonly LastingChange[],
    visited: Iterable<Hash>,
  ): boolean {
    this.#records = rehash(this.#records, records);
    this.#maps = rehash(this.#maps, maps);
    const where = this.#seen.get(this.#records) ?? new Set<Hash>();
    const isNew = !where.has(this.#maps);
    for (const map of visited) where.add(map);
    this.#seen.set(this.#records, where.add(this.#maps));
    return isNew;
  }
}
