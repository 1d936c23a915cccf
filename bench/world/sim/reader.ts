import { isDeepStrictEqual } from 'node:util';
import type {
  Delta,
  GameMap,
  Item,
  Monster,
  Player,
  Recipe,
  Tile,
  Villager,
  World,
} from '../../../harness/contract/protocol/state.js';
import { itemRecord } from './bag.js';
import { timeAfter } from './calendar.js';
import { type Cell, tileRecord } from './cell.js';
import { copyMap } from './maps.js';
import { playerRecord, sameFields } from './player-record.js';
import { crafting } from './tables.js';
import type { Actor, SimWorld } from './world.js';

function worldRecord({ isNight, date, daysPlayed, clock, weather }: SimWorld): World {
  return { ready: !isNight, ...date, daysPlayed, time: timeAfter(clock), weather };
}

function recipeRecords(names: readonly string[]): Record<string, Recipe> {
  const records: Record<string, Recipe> = {};
  for (const { name: makes, needs } of crafting().recipes) {
    if (!names.includes(makes)) continue;
    records[makes] = {
      needs: Object.entries(needs).map(([name, count]) => ({ name, count })),
      makes,
      count: 1,
    };
  }
  return records;
}

function monsterRecords({ floors }: SimWorld): Map<string, Monster> {
  const records = new Map<string, Monster>();
  for (const { monsters } of floors.values()) {
    for (const { id, rule, location, x, y, health } of monsters)
      records.set(id, { name: rule.name, location, x, y, health, maxHealth: rule.health });
  }
  return records;
}

/** What differs, with null for what has gone; undefined if nothing does. */
function difference<T>(
  before: ReadonlyMap<string, T>,
  after: ReadonlyMap<string, T>,
  copy: (value: T) => T,
): Record<string, T | null> | undefined {
  const changes: [string, T | null][] = [];
  for (const key of before.keys()) if (!after.has(key)) changes.push([key, null]);
  for (const [key, value] of after)
    if (!isDeepStrictEqual(before.get(key), value)) changes.push([key, copy(value)]);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

function recordOrNull(cell: Cell | undefined): Tile | null {
  return cell ? tileRecord(cell) : null;
}

/** Turns the world into protocol records. It never changes them, so a reader may keep them. */
export class Reader {
  readonly #world: SimWorld;
  /** What the last read saw; undefined before the first. */
  #clock: World | undefined;
  readonly #players = new Map<Actor, Player>();
  /** These are replaced whole, so one that is the same object has not changed. */
  readonly #villagers = new Map<string, Villager>();
  #bin: readonly Item[] = [];
  #recipes = 0;
  /** The floors of the mines at the last read, and their monsters. */
  #floors = new Map<string, GameMap>();
  #monsters = new Map<string, Monster>();

  constructor(world: SimWorld) {
    this.#world = world;
  }

  everything(): Delta {
    const world = this.#world;
    const tiles: Record<string, Record<string, Tile>> = {};
    for (const [location, cells] of world.cells) {
      const records: Record<string, Tile> = {};
      for (const [key, cell] of cells) records[key] = tileRecord(cell);
      if (cells.size > 0) tiles[location] = records;
    }
    return {
      world: worldRecord(world),
      players: Object.fromEntries([...world.actors].map(([id, actor]) => [id, playerRecord(actor)])),
      maps: Object.fromEntries([...world.maps].map(([name, map]) => [name, copyMap(map)])),
      tiles,
      villagers: Object.fromEntries([...world.villagers].map(([name, villager]) => [name, { ...villager }])),
      monsters: Object.fromEntries(monsterRecords(world)),
      recipes: recipeRecords([...world.recipes]),
      bin: world.bin.map(itemRecord),
      counters: Object.fromEntries(world.counters),
    };
  }

  changes(): Delta {
    const world = this.#world;
    const first = this.#clock === undefined;
    const delta: Delta = {};
    const record = worldRecord(world);
    if (!sameFields(this.#clock, record)) delta.world = record;
    this.#clock = record;
    for (const [id, actor] of world.actors) {
      const last = this.#players.get(actor);
      const player = playerRecord(actor, last);
      this.#players.set(actor, player);
      if (!sameFields(last, player)) delta.players = { ...delta.players, [id]: player };
    }
    this.#addVillagers(delta);
    this.#addMines(delta);
    if (world.recipes.size > this.#recipes)
      delta.recipes = recipeRecords([...world.recipes].slice(this.#recipes));
    this.#recipes = world.recipes.size;
    if (world.bin !== this.#bin) delta.bin = world.bin.map(itemRecord);
    this.#bin = world.bin;
    if (!first) this.#addTiles(delta);
    for (const name of world.changedCounters) {
      delta.counters = { ...delta.counters, [name]: world.counters.get(name) ?? 0 };
    }
    world.changedCells.clear();
    world.changedCounters.clear();
    return first ? this.everything() : delta;
  }

  #addVillagers(delta: Delta): void {
    for (const [name, villager] of this.#world.villagers) {
      const last = this.#villagers.get(name);
      if (last === villager) continue;
      this.#villagers.set(name, villager);
      if (!sameFields(last, villager)) delta.villagers = { ...delta.villagers, [name]: { ...villager } };
    }
  }

  #addMines(delta: Delta): void {
    const world = this.#world;
    if (world.floors.size + this.#floors.size === 0) return;
    const floors = new Map([...world.floors.keys()].map((name) => [name, world.map(name)]));
    const records = monsterRecords(world);
    const maps = difference(this.#floors, floors, copyMap);
    const monsters = difference(this.#monsters, records, (monster) => ({ ...monster }));
    if (maps) delta.maps = maps;
    if (monsters) delta.monsters = monsters;
    this.#floors = floors;
    this.#monsters = records;
  }

  #addTiles(delta: Delta): void {
    for (const [location, changed] of this.#world.changedCells) {
      for (const [key, before] of changed) {
        const tile = recordOrNull(this.#world.cells.get(location)?.get(key));
        if (JSON.stringify(tile) === JSON.stringify(recordOrNull(before))) continue;
        delta.tiles ??= {};
        delta.tiles[location] ??= {};
        delta.tiles[location][key] = tile;
      }
    }
  }
}
