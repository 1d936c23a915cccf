import { isDeepStrictEqual } from 'node:util';
import type { Delta, Player, Tile, World } from '../../../../harness/contract/protocol/state.js';
import { timeAfter } from './calendar.js';
import type { Cell } from './cell.js';
import { frozen } from './frozen.js';
import { playerRecord, sameFields } from './player-record.js';
import type { Actor, SimWorld } from './world.js';

function worldRecord(world: SimWorld): World {
  const { isNight, date, daysPlayed, clock, weather, tomorrow } = world;
  const { day, season, year } = date;
  return { ready: !isNight, day, season, year, daysPlayed, time: timeAfter(clock), weather, tomorrow };
}

type Records = Readonly<Record<string, unknown>>;
/** A list, which is reported whole, or records by key. */
type Published = Records | readonly unknown[];

/** A caller may add to a read's collections, though not change the records in them. */
function whole(published: Published): Published {
  return Array.isArray(published) ? published : { ...published };
}

/** The records that differ, with null for those that have gone; undefined if none does. */
function difference<T>(
  before: Readonly<Record<string, T>>,
  after: Readonly<Record<string, T>>,
): Record<string, T | null> | undefined {
  const changes: [string, T | null][] = [];
  for (const key in before) if (!Object.hasOwn(after, key)) changes.push([key, null]);
  for (const [key, value] of Object.entries(after)) {
    if (before[key] !== value && !isDeepStrictEqual(before[key], value)) changes.push([key, value]);
  }
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

function sameTile(a: Tile | null, b: Tile | null): boolean {
  if (a === b || !a || !b) return a === b;
  // Most changes show at a glance.
  return a.soil === b.soil && !a.crop === !b.crop && !a.thing === !b.thing && isDeepStrictEqual(a, b);
}

/** Turns the world into protocol records. It never changes them, so a caller may keep them. */
export class Reader {
  readonly #world: SimWorld;
  readonly #collections: [name: string, publish: (world: SimWorld) => Published][];
  /** What the last read saw; undefined before the first. */
  #clock: World | undefined;
  readonly #players = new Map<Actor, Player>();
  #maps: SimWorld['maps'];
  readonly #published = new Map<string, Published>();

  constructor(world: SimWorld) {
    this.#world = world;
    this.#maps = world.maps;
    this.#collections = world.rulebook.all('publishes').flatMap((collections) => Object.entries(collections));
  }

  everything(): Delta {
    const world = this.#world;
    const tiles: Record<string, Record<string, Tile>> = {};
    for (const [location, cells] of world.cells) {
      // Without a prototype it is a hash table from the start, which is quicker for thousands of keys.
      const records: Record<string, Tile> = Object.create(null);
      let isEmpty = true;
      cells.forEach((cell, key) => {
        isEmpty = false;
        records[key] = world.rulebook.look(cell).tile;
      });
      if (!isEmpty) tiles[location] = records;
    }
    return {
      world: worldRecord(world),
      players: Object.fromEntries([...world.actors].map(([id, actor]) => [id, playerRecord(world, actor)])),
      maps: Object.fromEntries(world.maps),
      tiles,
      ...Object.fromEntries(
        this.#collections.map(([name, publish]) => [name, whole(frozen(publish(world)))]),
      ),
      counters: Object.fromEntries(world.counters),
    };
  }

  /** The first read is of everything. */
  changes(): Delta {
    if (this.#clock) return this.#sinceLastRead();
    this.skip();
    return this.everything();
  }

  /** Takes the world as it stands for what the last read saw. */
  skip(): void {
    this.#world.changedCells.clear();
    this.#sinceLastRead();
  }

  #sinceLastRead(): Delta {
    const world = this.#world;
    const delta: Delta = {};
    const record = worldRecord(world);
    if (!sameFields(this.#clock, record)) delta.world = record;
    this.#clock = record;
    for (const [id, actor] of world.actors) {
      const last = this.#players.get(actor);
      const player = playerRecord(world, actor, last);
      if (sameFields(last, player)) continue;
      this.#players.set(actor, player);
      delta.players ??= {};
      delta.players[id] = player;
    }
    if (world.maps !== this.#maps) this.#addMaps(delta);
    this.#addCollections(delta);
    if (world.changedCells.size > 0) this.#addTiles(delta);
    if (world.changedCounters.size > 0) this.#addCounters(delta);
    return delta;
  }

  #addMaps(delta: Delta): void {
    const changed = difference(Object.fromEntries(this.#maps), Object.fromEntries(this.#world.maps));
    if (changed) delta.maps = changed;
    this.#maps = this.#world.maps;
  }

  #addCollections(delta: Delta): void {
    for (const [name, publish] of this.#collections) {
      const last = this.#published.get(name);
      const now = publish(this.#world);
      if (now === last) continue;
      this.#published.set(name, frozen(now));
      const changed = Array.isArray(now) || !last ? whole(now) : difference(last as Records, now as Records);
      if (changed) Object.assign(delta, { [name]: changed });
    }
  }

  #addTiles(delta: Delta): void {
    const { changedCells, cells, rulebook } = this.#world;
    const recordOf = (cell: Cell | undefined): Tile | null => (cell ? rulebook.look(cell).tile : null);
    for (const [location, changed] of changedCells) {
      for (const [key, before] of changed) {
        const [was, tile] = [recordOf(before), recordOf(cells.get(location)?.get(key))];
        if (sameTile(was, tile)) continue;
        delta.tiles ??= {};
        delta.tiles[location] ??= {};
        delta.tiles[location][key] = tile;
      }
    }
    changedCells.clear();
  }

  #addCounters(delta: Delta): void {
    const { changedCounters, counters } = this.#world;
    delta.counters = Object.fromEntries([...changedCounters].map((name) => [name, counters.get(name) ?? 0]));
    changedCounters.clear();
  }
}
