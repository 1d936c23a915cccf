// A linear program over goods that keep: what comes in on one day can be used on that day or any later one.
import { groupBy, sum } from '../../../../harness/base/collections.js';
import { Program, Solution } from '../routines/program.js';

/** A positive amount comes in on that day, and a negative one is used up. */
export type Flow = readonly [good: string, day: number, amount: number];

export interface Deed {
  readonly points: number;
  readonly flows: readonly Flow[];
  readonly most?: number;
}

/** No deed is worth this much. */
const FINE = 5000;

export class Ledger {
  readonly #solution: Solution;
  readonly #columns = new Map<Deed, number>();
  /** By good, the limit of each day on which some comes in, the latest first. */
  readonly #limits = new Map<string, { day: number; limit: number }[]>();

  constructor(stock: readonly Flow[], deeds: readonly Deed[]) {
    const program = new Program();
    const arrivals = [...stock, ...deeds.flatMap(({ flows }) => flows)].filter(([, , amount]) => amount > 0);
    const held = groupBy(stock, ([good]) => good);
    for (const [good, flows] of groupBy(arrivals, ([name]) => name)) {
      const days = [...new Set(flows.map(([, day]) => day))].sort((a, b) => b - a);
      const limits = days.map((day) => ({
        day,
        limit: program.limit(sum(held.get(good) ?? [], ([, on, amount]) => (on === day ? amount : 0))),
      }));
      this.#limits.set(good, limits);
      for (const [index, { limit }] of limits.entries()) {
        const later = limits[index - 1];
        if (later)
          program.activity(0, [
            [limit, 1],
            [later.limit, -1],
          ]);
      }
    }
    for (const deed of deeds) {
      const uses = deed.flows.map(([good, day, amount]) => [this.#limitOf(good, day), -amount] as const);
      if (uses.every(([limit]) => limit >= 0))
        this.#columns.set(deed, program.activity(deed.points, uses, deed.most));
    }
    this.#solution = new Solution(program);
  }

  #limitOf(good: string, day: number): number {
    return this.#limits.get(good)?.find((one) => one.day <= day)?.limit ?? -1;
  }

  countOf(deed: Deed): number {
    const column = this.#columns.get(deed);
    return column === undefined ? 0 : this.#solution.amountOf(column);
  }

  /** What one more would add. */
  worthOf(good: string, day: number): number {
    const limit = this.#limitOf(good, day);
    return limit < 0 ? 0 : this.#solution.worthOf(limit);
  }

  /** Gives up some deeds for good, unless together they add more than `points`. */
  dropUnless(deeds: readonly Deed[], points: number): void {
    const columns = deeds.flatMap((deed) => this.#columns.get(deed) ?? []);
    const { gain } = this.#solution;
    this.#solution.reprice(columns, -FINE);
    if (gain - this.#solution.gain > points) this.#solution.reprice(columns, FINE);
  }
}
