import { byCollection, COLLECTIONS, type Collections, recordsChanged } from './collections.js';
import { facetsOf, holdingsOf } from './facets.js';
import { type Point, tileKey } from './geometry.js';
import { BridgeError } from './messages.js';
import { type Delta, FARMER, type Item, type Player, type Thing, type Tile, type World } from './state.js';
import type { Labeller, Placed } from './tile-groups.js';
import { FirstTiles, TileLayer, type Tiles } from './tile-layer.js';

/** The game as last read. Records are replaced whole, never changed, so one can be kept as a "before". */
export interface GameState extends Collections {
  readonly world: World;
  readonly farmer: Player;
  readonly bin: readonly Item[];
  tile(location: string, at: Point): Tile | undefined;
  tiles(location: string): Tiles;
  /** The few of them that are soil, or hold a chest, a pickup or a ladder. */
  notable(location: string): ReadonlyMap<string, Tile>;
  /** How many tiles in the whole world have a facet (see `facetsOf`), or items (see `holdingsOf`). */
  count(facet: string): number;
}

const kindOf: Labeller = ({ thing }) => thing?.kind;

/** A map's notable things of one kind, in reading order. */
export function thingsOn(state: GameState, location: string, kind: Thing['kind']): readonly Placed[] {
  return state.tiles(location).grouped(kindOf).get(kind) ?? [];
}

const NO_TILES = new TileLayer();

function tally(counts: Map<string, number>, tile: Tile, by: number): void {
  for (const facet of facetsOf(tile)) counts.set(facet, (counts.get(facet) ?? 0) + by);
  for (const [facet, count] of holdingsOf(tile)) counts.set(facet, (counts.get(facet) ?? 0) + by * count);
}

/** Gives a mirror a property for each collection, which a class cannot declare from a list. */
const WithCollections = class {
  constructor() {
    Object.assign(
      this,
      byCollection(() => new Map()),
    );
  }
} as new () => Collections;

/** Folds reads into a `GameState`, at a cost that follows the size of each change. */
export class Mirror extends WithCollections implements GameState {
  bin: Item[] = [];
  readonly #layers = new Map<string, TileLayer>();
  /** Kept from the first time that they are asked for. */
  #counts: Map<string, number> | undefined;
  #world: World | undefined;

  /** It keeps the tiles of `full`, which must not be changed afterwards. */
  constructor(full?: Delta) {
    super();
    if (!full) return;
    this.apply({ ...full, tiles: undefined });
    for (const location in full.tiles)
      this.#layers.set(location, new TileLayer(new FirstTiles(full.tiles[location])));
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
    return this.tiles(location).get(tileKey(at));
  }

  tiles(location: string): Tiles {
    return this.#layers.get(location) ?? NO_TILES;
  }

  notable(location: string): ReadonlyMap<string, Tile> {
    return (this.#layers.get(location) ?? NO_TILES).notable;
  }

  count(facet: string): number {
    this.#counts ??= this.#countAll();
    return this.#counts.get(facet) ?? 0;
  }

  apply(delta: Delta): void {
    if (delta.world) this.#world = delta.world;
    if (delta.bin) this.bin = delta.bin;
    for (const name of COLLECTIONS) {
      const changes: Record<string, unknown> | undefined = delta[name];
      const records = this[name] as Map<string, unknown>;
      for (const key in changes) {
        if (changes[key] === null) records.delete(key);
        else records.set(key, changes[key]);
      }
    }
    for (const location in delta.tiles) this.#write(location, delta.tiles[location] ?? {});
  }

  /** A mirror that goes its own way from here, at a cost that does not follow the number of tiles. */
  copy(): Mirror {
    const copy = Object.assign(
      new Mirror(),
      byCollection((name) => new Map<string, unknown>(this[name])),
    );
    copy.#world = this.#world;
    copy.bin = this.bin;
    for (const [location, layer] of this.#layers) copy.#layers.set(location, layer.copy());
    return copy;
  }

  /** Everything, in the shape of a full read with its empty parts kept. */
  snapshot(): Delta {
    const tiles = [...this.#layers].map(([location, layer]) => [location, [...layer]] as const);
    return {
      world: this.world,
      ...byCollection<Delta>((name) => Object.fromEntries<unknown>(this[name])),
      bin: this.bin,
      tiles: Object.fromEntries(
        tiles.flatMap(([location, all]) => (all.length > 0 ? [[location, Object.fromEntries(all)]] : [])),
      ),
    };
  }

  /** The delta that makes this mirror again from `first`, which holds the first read and nothing since. */
  changesSince(first: Mirror): Delta {
    const tiles: Delta['tiles'] = {};
    for (const [location, { changes }] of this.#layers)
      if (changes.size > 0) tiles[location] = Object.fromEntries(changes);
    return {
      world: this.world,
      ...byCollection<Delta>((name) => recordsChanged<unknown>(first[name], this[name])),
      bin: this.bin,
      tiles,
    };
  }

  #write(location: string, changes: Record<string, Tile | null>): void {
    const layer = this.#layers.get(location) ?? new TileLayer();
    this.#layers.set(location, layer);
    for (const key in changes) {
      const tile = changes[key] ?? null;
      const old = layer.set(key, tile);
      if (old && this.#counts) tally(this.#counts, old, -1);
      if (tile && this.#counts) tally(this.#counts, tile, 1);
    }
  }

  #countAll(): Map<string, number> {
    const counts = new Map<string, number>();
    for (const { first, changes } of this.#layers.values()) {
      for (const [tile, { count }] of first.survey.uses) tally(counts, tile, count);
      for (const [key, tile] of changes) {
        const old = first.records[key];
        if (old) tally(counts, old, -1);
        if (tile) tally(counts, tile, 1);
      }
    }
    return counts;
  }
}
