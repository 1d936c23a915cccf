// One map's tiles, as the first read gave them with the later changes laid over. So a copy costs nothing
// for the thousands of tiles that never change.
import { isNotable } from './facets.js';
import type { Tile } from './state.js';
import { Grouping, type Labeller, type TileGroups } from './tile-groups.js';

type TileRecords = Readonly<Record<string, Tile | null>>;

interface Survey {
  readonly notable: ReadonlyMap<string, Tile>;
  /** How many tiles have each record. A farm's weeds and stones share a few. */
  readonly uses: ReadonlyMap<Tile, { count: number }>;
}

/** The tiles of a first read, which all copies of a mirror share. They are gone through only when needed. */
export class FirstTiles {
  #survey: Survey | undefined;

  constructor(readonly records: TileRecords = {}) {}

  get survey(): Survey {
    if (this.#survey) return this.#survey;
    const notable = new Map<string, Tile>();
    const uses = new Map<Tile, { count: number; isNotable: boolean }>();
    for (const key of Object.keys(this.records)) {
      const tile = this.records[key];
      if (!tile) continue;
      const use = uses.get(tile) ?? { count: 0, isNotable: isNotable(tile) };
      if (use.count++ === 0) uses.set(tile, use);
      if (use.isNotable) notable.set(key, tile);
    }
    this.#survey = { notable, uses };
    return this.#survey;
  }
}

/** A map's tile records, by `tileKey`. */
export interface Tiles extends Iterable<[key: string, tile: Tile]> {
  get(key: string): Tile | undefined;
  keys(): Iterable<string>;
  values(): Iterable<Tile>;
  /** The notable ones by label. They are kept for each function, so `labelOf` must not be made anew for a call. */
  grouped(labelOf: Labeller): TileGroups;
}

export class TileLayer implements Tiles {
  #notable: ReadonlyMap<string, Tile> | undefined;
  readonly #groupings: Grouping[] = [];

  constructor(
    readonly first = new FirstTiles(),
    /** Null where a record has gone. Notable tiles come in the order in which they became so. */
    readonly changes = new Map<string, Tile | null>(),
  ) {}

  get notable(): ReadonlyMap<string, Tile> {
    if (this.#notable) return this.#notable;
    const notable = new Map(this.first.survey.notable);
    this.changes.forEach((tile, key) => {
      if (tile && isNotable(tile)) notable.set(key, tile);
      else notable.delete(key);
    });
    this.#notable = notable;
    return notable;
  }

  grouped(labelOf: Labeller): TileGroups {
    const kept = this.#groupings.find((one) => one.labelOf === labelOf);
    if (kept) return kept.groups;
    const grouping = new Grouping(labelOf);
    for (const [key, tile] of this.notable) grouping.add(key, tile);
    this.#groupings.push(grouping);
    return grouping.groups;
  }

  get(key: string): Tile | undefined {
    const changed = this.changes.get(key);
    return (changed === undefined ? this.first.records[key] : changed) ?? undefined;
  }

  /** Returns the record that was there. */
  set(key: string, tile: Tile | null): Tile | undefined {
    const old = this.get(key);
    const was = old && isNotable(old) ? old : undefined;
    const is = tile && isNotable(tile) ? tile : undefined;
    if (!was) this.changes.delete(key);
    if (was || is) this.#notable = undefined;
    for (const grouping of this.#groupings) {
      if (was) grouping.remove(key, was);
      if (is) grouping.add(key, is);
    }
    this.changes.set(key, tile);
    return old;
  }

  copy(): TileLayer {
    return new TileLayer(this.first, new Map(this.changes));
  }

  *[Symbol.iterator](): Iterator<[string, Tile]> {
    const { records } = this.first;
    for (const key of Object.keys(records)) {
      const tile = this.get(key);
      if (tile) yield [key, tile];
    }
    for (const [key, tile] of this.changes) if (tile && records[key] === undefined) yield [key, tile];
  }

  keys(): string[] {
    return Array.from(this, ([key]) => key);
  }

  values(): Tile[] {
    return Array.from(this, ([, tile]) => tile);
  }
}
