import { facetsOf, holdingsOf, isNotable } from './facets.js';
import { type Point, tileKey } from './geometry.js';
import { BridgeError } from './messages.js';
import {
  type Delta,
  FARMER,
  type GameMap,
  type Item,
  type Monster,
  type Player,
  type Recipe,
  type Tile,
  type Villager,
  type World,
} from './state.js';

/** The game as last read. Records are replaced whole, never changed, so one can be kept as a "before". */
export interface GameState {
  readonly world: World;
  readonly farmer: Player;
  readonly players: ReadonlyMap<string, Player>;
  readonly maps: ReadonlyMap<string, GameMap>;
  readonly villagers: ReadonlyMap<string, Villager>;
  readonly monsters: ReadonlyMap<string, Monster>;
  readonly recipes: ReadonlyMap<string, Recipe>;
  readonly bin: readonly Item[];
  readonly counters: ReadonlyMap<string, number>;
  tile(location: string, at: Point): Tile | undefined;
  /** A map's tile records, by `tileKey`. */
  tiles(location: string): ReadonlyMap<string, Tile>;
  /** The few of them that are soil, or hold a chest, a pickup or a ladder. */
  notable(location: string): ReadonlyMap<string, Tile>;
  /** How many tiles in the whole world have a facet (see `facetsOf`), or items (see `holdingsOf`). */
  count(facet: string): number;
}

const NO_TILES: ReadonlyMap<string, Tile> = new Map();

function merge<T>(target: Map<string, T>, changes: Record<string, T | null> = {}): void {
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) target.delete(key);
    else target.set(key, value);
  }
}

function layerOf(layers: Map<string, Map<string, Tile>>, location: string): Map<string, Tile> {
  const layer = layers.get(location) ?? new Map<string, Tile>();
  layers.set(location, layer);
  return layer;
}

/** Folds reads into a `GameState`, at a cost that follows the size of each change. */
export class Mirror implements GameState {
  readonly players = new Map<string, Player>();
  readonly maps = new Map<string, GameMap>();
  readonly villagers = new Map<string, Villager>();
  readonly monsters = new Map<string, Monster>();
  readonly recipes = new Map<string, Recipe>();
  bin: Item[] = [];
  readonly counters = new Map<string, number>();
  readonly #tiles = new Map<string, Map<string, Tile>>();
  readonly #notable = new Map<string, Map<string, Tile>>();
  readonly #counts = new Map<string, number>();
  #world: World | undefined;

  constructor(full?: Delta) {
    if (full) this.apply(full);
  }

  get world(): World {
    if (!this.#world) throw new BridgeError('lost', 'The state that was read has no world record.');
    return this.#world;
  }

  get farmer(): Player {
    const farmer = this.players.get(FARMER);
    if (!farmer) throw new BridgeError('lost', 'The state that was read has no farmer.');
    return farmer;
  }

  tile(location: string, at: Point): Tile | undefined {
    return this.#tiles.get(location)?.get(tileKey(at));
  }

  tiles(location: string): ReadonlyMap<string, Tile> {
    return this.#tiles.get(location) ?? NO_TILES;
  }

  notable(location: string): ReadonlyMap<string, Tile> {
    return this.#notable.get(location) ?? NO_TILES;
  }

  count(facet: string): number {
    return this.#counts.get(facet) ?? 0;
  }

  apply(delta: Delta): void {
    if (delta.world) this.#world = delta.world;
    merge(this.players, delta.players);
    merge(this.maps, delta.maps);
    merge(this.villagers, delta.villagers);
    merge(this.monsters, delta.monsters);
    merge(this.recipes, delta.recipes);
    if (delta.bin) this.bin = delta.bin;
    merge(this.counters, delta.counters);
    for (const [location, changes] of Object.entries(delta.tiles ?? {})) {
      for (const [key, tile] of Object.entries(changes)) this.fill(location, [key], tile);
    }
  }

  /** Gives these tiles one record, or none. */
  fill(location: string, keys: readonly string[], tile: Tile | null): void {
    const tiles = layerOf(this.#tiles, location);
    const notable = layerOf(this.#notable, location);
    for (const key of keys) {
      const old = tiles.get(key);
      this.#tally(old, -1);
      if (tile) tiles.set(key, tile);
      else tiles.delete(key);
      if (tile && isNotable(tile)) notable.set(key, tile);
      else if (old) notable.delete(key);
    }
    this.#tally(tile, keys.length);
  }

  /** A mirror that goes its own way from here. Far cheaper than reading the world again. */
  copy(): Mirror {
    const copy = new Mirror(this.#records());
    for (const [location, tiles] of this.#tiles) copy.#tiles.set(location, new Map(tiles));
    for (const [location, tiles] of this.#notable) copy.#notable.set(location, new Map(tiles));
    for (const [facet, count] of this.#counts) copy.#counts.set(facet, count);
    return copy;
  }

  /** Everything, in the shape of a full read with its empty parts kept. */
  snapshot(): Delta {
    const filled = [...this.#tiles].filter(([, tiles]) => tiles.size > 0);
    const tiles = Object.fromEntries(
      filled.map(([location, tiles]) => [location, Object.fromEntries(tiles)]),
    );
    return { ...this.#records(), tiles };
  }

  #records(): Delta {
    return {
      world: this.world,
      players: Object.fromEntries(this.players),
      maps: Object.fromEntries(this.maps),
      villagers: Object.fromEntries(this.villagers),
      monsters: Object.fromEntries(this.monsters),
      recipes: Object.fromEntries(this.recipes),
      bin: this.bin,
      counters: Object.fromEntries(this.counters),
    };
  }

  #tally(tile: Tile | null | undefined, by: number): void {
    if (!tile) return;
    for (const facet of facetsOf(tile)) this.#counts.set(facet, this.count(facet) + by);
    for (const [facet, count] of holdingsOf(tile)) this.#counts.set(facet, this.count(facet) + by * count);
  }
}
