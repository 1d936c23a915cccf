export interface Unmodelled {
  readonly what: string;
  readonly count: number;
}

/** Counts what the simulator does not model, as the conversion meets it. */
export class Tally {
  readonly #counts = new Map<string, number>();

  add(what: string, count = 1): void {
    if (count > 0) this.#counts.set(what, (this.#counts.get(what) ?? 0) + count);
  }

  list(): Unmodelled[] {
    return [...this.#counts].sort(([a], [b]) => (a < b ? -1 : 1)).map(([what, count]) => ({ what, count }));
  }
}
