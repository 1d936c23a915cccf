import type { Cell } from './cell.js';

/** How a map's tiles differ from the land at reset. Null is a tile that was cleared. */
export interface LayerChanges {
  readonly replaced: readonly (readonly [string, Cell | null])[];
  readonly added: readonly (readonly [string, Cell])[];
}

const NO_LAND: ReadonlyMap<string, Cell> = new Map();

/**
 * The cells of one map, by tile key. The land is shared between worlds and only the changes are kept, so
 * neither a reset nor a snapshot copies it. Cells are visited in the order in which they were first filled.
 */
export class Layer {
  readonly #land: ReadonlyMap<string, Cell>;
  readonly #replaced: Map<string, Cell | null>;
  readonly #added: Map<string, Cell>;

  constructor(land = NO_LAND, changes?: LayerChanges) {
    this.#land = land;
    this.#replaced = new Map(changes?.replaced);
    this.#added = new Map(changes?.added);
  }

  get(key: string): Cell | undefined {
    const replaced = this.#replaced.get(key);
    return replaced ?? (replaced === null ? undefined : this.#land.get(key)) ?? this.#added.get(key);
  }

  set(key: string, cell: Cell): void {
    if (this.#land.has(key) && this.#replaced.get(key) !== null) this.#replaced.set(key, cell);
    else this.#added.set(key, cell);
  }

  delete(key: string): void {
    if (!this.#added.delete(key) && this.#land.has(key)) this.#replaced.set(key, null);
  }

  forEach(visit: (cell: Cell, key: string) => void): void {
    const replaced = this.#replaced;
    if (replaced.size === 0) this.#land.forEach(visit);
    else
      this.#land.forEach((original, key) => {
        const cell = replaced.get(key);
        if (cell !== null) visit(cell ?? original, key);
      });
    this.#added.forEach(visit);
  }

  /** Undefined while the map is as it was at reset. */
  changes(): LayerChanges | undefined {
    if (this.#replaced.size + this.#added.size === 0) return undefined;
    return { replaced: [...this.#replaced], added: [...this.#added] };
  }
}
