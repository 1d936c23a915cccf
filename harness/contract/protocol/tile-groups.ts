// Tiles gathered under labels and kept so, since a late farm has a thousand crops and a call changes a few.
import { byReadingOrder, type Point, parseTileKey } from './geometry.js';
import type { Tile } from './state.js';

/** Names a tile's group from its record alone, or leaves the tile out. */
export type Labeller = (tile: Tile) => string | undefined;

export interface Placed extends Point {
  readonly tile: Tile;
}

/** No group is empty. Each is in reading order, and is the same array until one of its tiles changes. */
export type TileGroups = ReadonlyMap<string, readonly Placed[]>;

export class Grouping {
  readonly #members = new Map<string, Map<string, Placed>>();
  readonly #changed = new Set<string>();
  #groups: TileGroups = new Map();

  constructor(readonly labelOf: Labeller) {}

  add(key: string, tile: Tile): void {
    const label = this.labelOf(tile);
    if (label === undefined) return;
    const { x, y } = parseTileKey(key);
    const members = this.#members.get(label) ?? new Map<string, Placed>();
    this.#members.set(label, members.set(key, { x, y, tile }));
    this.#changed.add(label);
  }

  remove(key: string, tile: Tile): void {
    const label = this.labelOf(tile);
    if (label !== undefined && this.#members.get(label)?.delete(key)) this.#changed.add(label);
  }

  get groups(): TileGroups {
    if (this.#changed.size === 0) return this.#groups;
    const groups = new Map(this.#groups);
    for (const label of this.#changed) {
      const members = this.#members.get(label);
      if (members?.size) groups.set(label, [...members.values()].sort(byReadingOrder));
      else {
        groups.delete(label);
        this.#members.delete(label);
      }
    }
    this.#changed.clear();
    this.#groups = groups;
    return groups;
  }
}
