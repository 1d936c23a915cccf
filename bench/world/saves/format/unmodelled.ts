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

  /** Takes one back, which a mechanic has turned out to model. */
  withdraw(what: string): void {
    const left = (this.#counts.get(what) ?? 0) - 1;
    if (left > 0) this.#counts.set(what, left);
    else this.#counts.delete(what);
  }

  list(): Unmodelled[] {
    return [...this.#counts].sort(([a], [b]) => (a < b ? -1 : 1)).map(([what, count]) => ({ what, count }));
  }
}
