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
} from '../../harness/protocol/state.js';
import { capacityOf, firstCan, itemRecord, waterIn } from './bag.js';
import { timeAfter } from './calendar.js';
import { type Cell, tileRecord } from './cell.js';
import { copyMap } from './maps.js';
import { crafting } from './tables.js';
import type { Actor, SimWorld } from './world.js';

function worldRecord({ isNight, date, daysPlayed, clock, weather }: SimWorld): World {
  return { ready: !isNight, ...date, daysPlayed, time: timeAfter(clock), weather };
}

function playerRecord(actor: Actor): Player {
  const { menu } = actor;
  const can = firstCan(actor.bag);
  return {
    name: actor.name,
    location: actor.location,
    x: actor.x,
    y: actor.y,
    facing: actor.facing,
    free: !menu && !actor.motion,
    money: actor.money,
    stamina: actor.stamina,
    maxStamina: actor.maxStamina,
    exhausted: actor.exhausted,
    health: actor.health,
    maxHealth: actor.maxHealth,
    passedOut: actor.passedOut,
    bag: actor.bag.map((stack) => stack && itemRecord(stack)),
    can: can ? { water: waterIn(can), capacity: capacityOf(can) } : null,
    levels: { ...actor.levels },
    mail: actor.letters.length,
    menu: menu && structuredClone(menu),
  };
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
  /** The record of the world, each player and each villager at the last read, as JSON. Empty before the first. */
  readonly #sent = new Map<SimWorld | Actor | string, string>();
  /** What the last read saw. These are replaced whole, so one that is the same object has not changed. */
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
    const first = this.#sent.size === 0;
    const delta: Delta = {};
    const record = worldRecord(world);
    if (this.#isNews(world, record)) delta.world = record;
    for (const [id, actor] of world.actors) {
      const player = playerRecord(actor);
      if (this.#isNews(actor, player)) delta.players = { ...delta.players, [id]: player };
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

  #isNews(owner: SimWorld | Actor | string, record: World | Player | Villager): boolean {
    const json = JSON.stringify(record);
    if (this.#sent.get(owner) === json) return false;
    this.#sent.set(owner, json);
    return true;
  }

  #addVillagers(delta: Delta): void {
    for (const [name, villager] of this.#world.villagers) {
      if (this.#villagers.get(name) === villager) continue;
      this.#villagers.set(name, villager);
      if (this.#isNews(name, villager)) delta.villagers = { ...delta.villagers, [name]: { ...villager } };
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
