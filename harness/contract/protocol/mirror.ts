import { byCollection, COLLECTIONS, type Collections, recordsChanged } from './collections.js';
import { facetsOf, holdingsOf, isNotable } from './facets.js';
import { type Point, tileKey } from './geometry.js';
import { BridgeError } from './messages.js';
import { type Delta, FARMER, type Item, type Player, type Tile, type World } from './state.js';

/** The game as last read. Records are replaced whole, never changed, so one can be kept as a "before". */
export interface GameState extends Collections {
  readonly world: World;
  readonly farmer: Player;
  readonly bin: readonly Item[];
  tile(location: string, at: Point): Tile | undefined;
  /** A map's tile records, by `tileKey`. */
  tiles(location: string): ReadonlyMap<string, Tile>;
  /** The few of them that are soil, or hold a chest, a pickup or a ladder. */
  notable(location: string): ReadonlyMap<string, Tile>;
  /** How many tiles in the whole world have a facet (see `facetsOf`), or items (see `holdingsOf`). */
  count(facet: string): number;
}

/** How a mirror differs from an earlier one, as plain JSON. */
export interface MirrorChanges {
  readonly delta: Delta;
  /** By map, the order in which its notable tiles are listed. It follows their history, and the view shows it. */
  readonly order: Record<string, string[]>;
}

/** One map's tiles. Copies of a mirror share it until one of them writes to it. */
interface Layer {
  readonly tiles: Map<string, Tile>;
  readonly notable: Map<string, Tile>;
}

const NO_TILES: ReadonlyMap<string, Tile> = new Map();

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
  #layers = new Map<string, Layer>();
  /** The layers that no other mirror holds. */
  readonly #owned = new Set<Layer>();
  #counts = new Map<string, number>();
  #world: World | undefined;

  constructor(full?: Delta) {
    super();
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
    return this.tiles(location).get(tileKey(at));
  }

  tiles(location: string): ReadonlyMap<string, Tile> {
    return this.#layers.get(location)?.tiles ?? NO_TILES;
  }

  notable(location: string): ReadonlyMap<string, Tile> {
    return this.#layers.get(location)?.notable ?? NO_TILES;
  }

  count(facet: string): number {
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
    copy.#layers = new Map(this.#layers);
    copy.#counts = new Map(this.#counts);
    this.#owned.clear();
    return copy;
  }

  /** Everything, in the shape of a full read with its empty parts kept. */
  snapshot(): Delta {
    const filled = [...this.#layers].filter(([, { tiles }]) => tiles.size > 0);
    return {
      world: this.world,
      ...byCollection<Delta>((name) => Object.fromEntries<unknown>(this[name])),
      bin: this.bin,
      tiles: Object.fromEntries(filled.map(([location, { tiles }]) => [location, Object.fromEntries(tiles)])),
    };
  }

  /** What `withChanges` needs to make this mirror again from `earlier`, of which it began as a copy. */
  changesSince(earlier: Mirror): MirrorChanges {
    const changed = [...this.#layers].filter(([location, layer]) => layer !== earlier.#layers.get(location));
    const byMap = <T>(value: (location: string, layer: Layer) => T): Record<string, T> =>
      Object.fromEntries(changed.map(([location, layer]) => [location, value(location, layer)]));
    const delta: Delta = {
      world: this.world,
      ...byCollection<Delta>((name) => recordsChanged<unknown>(earlier[name], this[name])),
      bin: this.bin,
      tiles: byMap((location, { tiles }) => recordsChanged(earlier.tiles(location), tiles)),
    };
    return { delta, order: byMap((_, { notable }) => [...notable.keys()]) };
  }

  withChanges({ delta, order }: MirrorChanges): Mirror {
    const mirror = this.copy();
    mirror.apply(delta);
    for (const [location, keys] of Object.entries(order)) {
      const { tiles, notable } = mirror.#own(location);
      notable.clear();
      for (const key of keys) notable.set(key, tiles.get(key) as Tile);
    }
    return mirror;
  }

  #own(location: string): Layer {
    const shared = this.#layers.get(location);
    if (shared && this.#owned.has(shared)) return shared;
    const layer = { tiles: new Map(shared?.tiles), notable: new Map(shared?.notable) };
    this.#layers.set(location, layer);
    this.#owned.add(layer);
    return layer;
  }

  #write(location: string, changes: Record<string, Tile | null>): void {
    const { tiles, notable } = this.#own(location);
    // A farm's thousands of weeds and stones share a few records, each of which is counted once.
    const gained = new Map<Tile, { by: number }>();
    const gain = (tile: Tile, by: number): void => {
      const known = gained.get(tile);
      if (known) known.by += by;
      else gained.set(tile, { by });
    };
    for (const key of Object.keys(changes)) {
      const [old, tile] = [tiles.get(key), changes[key]];
      if (old) gain(old, -1);
      if (tile) gain(tile, 1);
      if (tile) tiles.set(key, tile);
      else tiles.delete(key);
      if (tile && isNotable(tile)) notable.set(key, tile);
      else if (old) notable.delete(key);
    }
    for (const [tile, { by }] of gained) this.#tally(tile, by);
  }

  #tally(tile: Tile, by: number): void {
    for (const facet of facetsOf(tile)) this.#counts.set(facet, this.count(facet) + by);
    for (const [facet, count] of holdingsOf(tile)) this.#counts.set(facet, this.count(facet) + by * count);
  }
}
