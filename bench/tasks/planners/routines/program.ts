// A linear program, solved by the simplex method with bounded variables. A price can be changed afterwards,
// and it then goes on from the last solution, which makes "what if not" cheap to ask. That, and the worth of each
// limit, are what a library such as YALPS does not offer.

/** What a unit of an activity takes of each limit. A negative amount adds to it. */
export type Uses = Iterable<readonly [limit: number, amount: number]>;

const TINY = 1e-7;
const MOST_STEPS = 4000;

/** Limits must not be negative, so that doing nothing is a solution. */
export class Program {
  readonly limits: number[] = [];
  readonly activities: { gain: number; most: number; uses: Uses }[] = [];

  limit(amount: number): number {
    return this.limits.push(Math.max(0, amount)) - 1;
  }

  activity(gain: number, uses: Uses, most = Number.POSITIVE_INFINITY): number {
    return this.activities.push({ gain, most, uses }) - 1;
  }
}

export class Solution {
  /** A row for each limit, and the objective last. Each ends in its value. */
  readonly #rows: Float64Array[];
  readonly #objective: Float64Array;
  readonly #width: number;
  /** The variables of the rows and of the columns. A limit's slack is numbered after the activities. */
  readonly #basic: number[];
  readonly #free: number[];
  readonly #most: number[];
  /** Those that are counted down from their most. */
  readonly #flipped = new Set<number>();

  constructor({ limits, activities }: Program) {
    const width = activities.length;
    this.#width = width;
    this.#objective = new Float64Array(width + 1);
    // Limits are nudged apart, since ties can make the method go round in circles.
    this.#rows = limits.map((amount, row) =>
      new Float64Array(width + 1).fill(amount + 1e-6 * (row + 1), width),
    );
    for (const [column, { gain, uses }] of activities.entries()) {
      this.#objective[column] = -gain;
      for (const [limit, amount] of uses) {
        const row = this.#rows[limit] as Float64Array;
        row[column] = (row[column] as number) + amount;
      }
    }
    this.#rows.push(this.#objective);
    this.#basic = limits.map((_, row) => width + row);
    this.#free = activities.map((_, column) => column);
    this.#most = [...activities.map(({ most }) => most), ...limits.map(() => Number.POSITIVE_INFINITY)];
    this.#solve();
  }

  get gain(): number {
    return this.#objective[this.#width] as number;
  }

  amountOf(activity: number): number {
    const amount = this.#rows[this.#basic.indexOf(activity)]?.[this.#width] ?? 0;
    return this.#flipped.has(activity) ? (this.#most[activity] as number) - amount : amount;
  }

  /** What one more of a limit would add. */
  worthOf(limit: number): number {
    return this.#objective[this.#free.indexOf(this.#width + limit)] ?? 0;
  }

  /** Adds to the gain of each of some activities, and solves again. */
  reprice(activities: readonly number[], by: number): void {
    const objective = this.#objective;
    for (const activity of activities) {
      const gain = this.gain + by * this.amountOf(activity);
      const change = this.#flipped.has(activity) ? -by : by;
      const row = this.#rows[this.#basic.indexOf(activity)];
      const column = this.#free.indexOf(activity);
      if (row)
        for (let at = 0; at < this.#width; at++)
          objective[at] = (objective[at] as number) + change * (row[at] as number);
      else objective[column] = (objective[column] as number) - change;
      objective[this.#width] = gain;
    }
    this.#solve();
  }

  #solve(): void {
    const [rows, width, objective] = [this.#rows, this.#width, this.#objective];
    // Devex pricing: each column is weighed by a guess at the length of its edge, which saves most of the steps.
    const weights = new Float64Array(width).fill(1);
    for (let step = 0; step < MOST_STEPS; step++) {
      let [column, steepest] = [-1, 0];
      for (let at = 0; at < width; at++) {
        const loss = objective[at] as number;
        const slope = loss < -1e-3 ? (loss * loss) / (weights[at] as number) : 0;
        if (slope <= steepest) continue;
        column = at;
        steepest = slope;
      }
      if (column < 0) return;
      let [leaving, room] = [-1, this.#most[this.#free[column] as number] as number];
      for (let at = 0; at < rows.length - 1; at++) {
        const row = rows[at] as Float64Array;
        const rate = row[column] as number;
        if (Math.abs(rate) < TINY) continue;
        const bound = rate > 0 ? 0 : (this.#most[this.#basic[at] as number] as number);
        const own = Math.max(0, ((row[width] as number) - bound) / rate);
        if (own >= room) continue;
        leaving = at;
        room = own;
      }
      if (!Number.isFinite(room)) throw new Error('The program gains without limit.');
      const isAtMost = leaving < 0 || (rows[leaving]?.[column] as number) < 0;
      if (leaving >= 0) this.#pivot(leaving, column, weights);
      if (isAtMost) this.#flip(column);
    }
  }

  #flip(column: number): void {
    const variable = this.#free[column] as number;
    const most = this.#most[variable] as number;
    for (const row of this.#rows) {
      row[this.#width] = (row[this.#width] as number) - (row[column] as number) * most;
      row[column] = -(row[column] as number);
    }
    if (!this.#flipped.delete(variable)) this.#flipped.add(variable);
  }

  #pivot(leaving: number, column: number, weights: Float64Array): void {
    const pivot = this.#rows[leaving] as Float64Array;
    const rate = pivot[column] as number;
    const filled: number[] = [];
    const weight = weights[column] as number;
    weights[column] = 1;
    pivot[column] = 1;
    for (let at = 0; at <= this.#width; at++) {
      pivot[at] = Math.abs(pivot[at] as number) < 1e-11 ? 0 : (pivot[at] as number) / rate;
      const entry = pivot[at] as number;
      if (entry === 0) continue;
      filled.push(at);
      if (at < this.#width) weights[at] = Math.max(weights[at] as number, entry * entry * weight);
    }
    for (const row of this.#rows) {
      const share = row[column] as number;
      if (row === pivot || Math.abs(share) < 1e-11) continue;
      row[column] = 0;
      for (let index = 0; index < filled.length; index++) {
        const at = filled[index] as number;
        row[at] = (row[at] as number) - share * (pivot[at] as number);
      }
    }
    [this.#basic[leaving], this.#free[column]] = [
      this.#free[column] as number,
      this.#basic[leaving] as number,
    ];
  }
}
