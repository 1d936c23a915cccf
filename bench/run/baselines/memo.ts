const MOST_KNOWN = 10_000;

/** Results that are worked out once. The oldest is dropped first, since a training loop meets worlds without end. */
export class Memo<T> {
  readonly #known = new Map<string, Promise<T>>();

  get(key: string, work: () => Promise<T>): Promise<T> {
    const result = this.#known.get(key) ?? work();
    this.#known.set(key, result);
    if (this.#known.size > MOST_KNOWN) this.#known.delete(this.#known.keys().next().value ?? key);
    // A game that broke may work for the next episode.
    result.catch(() => this.#known.delete(key));
    return result;
  }
}
