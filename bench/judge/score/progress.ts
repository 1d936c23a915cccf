import { hash } from 'node:crypto';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import {
  type Delta,
  FARMER,
  type Item,
  type Monster,
  type Player,
  type Tile,
  type Villager,
} from '../../../harness/contract/protocol/state.js';

/** Sorted, since moving a stack to another slot is no progress. */
function stacks(items: readonly (Item | null)[]): string[] {
  return items.flatMap((item) => (item ? [`${item.id} ${item.quality} ${item.count}`] : [])).sort();
}

/**
 * Progress state, version 1: what lasts. It leaves out the date and time, the farmer's tile and
 * facing, stamina, health, the can's water, where monsters and villagers stand, and who has met
 * today. A field that the protocol gains counts only once it is listed here.
 */
const LASTING = {
  map: ({ location }: Player): unknown => location,
  player: ({ money, bag, mail, menu }: Player): unknown => [
    money,
    stacks(bag),
    mail,
    menu && [menu.kind, menu.text],
  ],
  tile: ({ soil, crop, thing }: Tile): unknown => [
    soil,
    crop && [crop.name, crop.daysLeft, crop.dead],
    thing && [thing.name, thing.health, stacks(thing.items ?? [])],
  ],
  // A stranger who comes into view is no progress.
  villager: ({ friendship }: Villager): unknown => friendship || undefined,
  // Nor is a monster, until it is wounded. Its death is a counter's.
  monster: ({ health, maxHealth }: Monster): unknown => (health < maxHealth ? health : undefined),
  recipe: (): unknown => true,
  counter: (count: number): unknown => count,
};

function swap<T>(
  key: string,
  before: T | null | undefined,
  after: T | null,
  lasting: (record: T) => unknown,
): bigint {
  const [old, now] = [before, after].map((record) => (record ? JSON.stringify(lasting(record)) : undefined));
  if (old === now) return 0n;
  const digest = (text: string | undefined): bigint =>
    text === undefined ? 0n : BigInt(`0x${hash('sha1', `${key} ${text}`).slice(0, 24)}`);
  return digest(old) ^ digest(now);
}

/** A companion's map and bag count only where companions are the toolset. Nowhere else do they act. */
function playersIn({ players = {} }: Delta, companions: boolean): [string, Player | null][] {
  return Object.entries(players).filter(([id]) => companions || id === FARMER);
}

/** What a delta does to the hash of who is on which map. */
function mapShift(before: GameState, delta: Delta, companions: boolean): bigint {
  let shift = 0n;
  for (const [id, player] of playersIn(delta, companions)) {
    shift ^= swap(`map ${id}`, before.players.get(id), player, LASTING.map);
  }
  return shift;
}

/** What a delta does to the hash of each other record that it changes, by the record's key. */
function recordShifts(before: GameState, delta: Delta, companions: boolean): Map<string, bigint> {
  const shifts = new Map<string, bigint>();
  const add = <T>(key: string, old: T | undefined, now: T | null, lasting: (record: T) => unknown): void => {
    const shift = swap(key, old, now, lasting);
    if (shift !== 0n) shifts.set(key, shift);
  };
  for (const [id, player] of playersIn(delta, companions)) {
    add(`player ${id}`, before.players.get(id), player, LASTING.player);
  }
  for (const [location, tiles] of Object.entries(delta.tiles ?? {})) {
    for (const [key, tile] of Object.entries(tiles)) {
      add(`tile ${location} ${key}`, before.tiles(location).get(key), tile, LASTING.tile);
    }
  }
  for (const [name, count] of Object.entries(delta.counters ?? {})) {
    add(`counter ${name}`, before.counters.get(name), count, LASTING.counter);
  }
  for (const [name, villager] of Object.entries(delta.villagers ?? {})) {
    add(`villager ${name}`, before.villagers.get(name), villager, LASTING.villager);
  }
  for (const [id, monster] of Object.entries(delta.monsters ?? {})) {
    add(`monster ${id}`, before.monsters.get(id), monster, LASTING.monster);
  }
  for (const [name, recipe] of Object.entries(delta.recipes ?? {})) {
    add(`recipe ${name}`, before.recipes.get(name), recipe, LASTING.recipe);
  }
  if (delta.bin) add('bin', before.bin, delta.bin, stacks);
  return shifts;
}

/**
 * The progress states of an episode. Of a barren night, one that does not count, only what it does to
 * records that play has changed is kept: soil that decays is truly gone, but a new weed makes no old state new.
 */
export class Progress {
  /** With all that every night changed. Hashes start at 0, so their cost never follows the world's size. */
  world = 0n;
  #records = 0n;
  #maps = 0n;
  readonly #touched = new Set<string>();
  /** For each hash of the records, the maps on which it has been seen. */
  readonly #seen = new Map([[0n, new Set([0n])]]);

  constructor(private readonly companions = false) {}

  /** Takes a delta before it is applied. */
  follow(before: GameState, delta: Delta, barren: boolean): { changed: boolean; fresh: boolean } {
    const { world } = this;
    // Going where one has already been is no newer for what decayed overnight.
    const inherited = barren ? (this.#seen.get(this.#records) ?? []) : [];
    const moved = mapShift(before, delta, this.companions);
    this.#maps ^= moved;
    this.world ^= moved;
    for (const [key, shift] of recordShifts(before, delta, this.companions)) {
      this.world ^= shift;
      if (!barren) this.#touched.add(key);
      if (this.#touched.has(key)) this.#records ^= shift;
    }
    const known = this.#seen.get(this.#records) ?? new Set();
    const fresh = !known.has(this.#maps);
    for (const maps of [...inherited, this.#maps]) known.add(maps);
    this.#seen.set(this.#records, known);
    return { changed: this.world !== world, fresh };
  }
}

/** Whether a crop grew, or a shipment was paid, in a night's changes. */
export function nightPaidOff(before: GameState, delta: Delta): boolean {
  const paid = Object.entries(delta.players ?? {}).some(
    ([id, player]) => player && player.money > (before.players.get(id)?.money ?? player.money),
  );
  return (
    paid ||
    Object.entries(delta.tiles ?? {}).some(([location, tiles]) =>
      Object.entries(tiles).some(([key, tile]) => {
        const was = before.tiles(location).get(key)?.crop;
        return was && tile?.crop && !tile.crop.dead && tile.crop.daysLeft < was.daysLeft;
      }),
    )
  );
}
