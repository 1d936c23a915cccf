import { checkTally, type Tally } from './passes.js';

const LEVEL = 0.05;

/** The exact two-sided p-value that paired differences, in whole numbers, are centred on zero. */
export function signFlipTest(differences: readonly number[]): number {
  if (!differences.every(Number.isSafeInteger)) throw new RangeError('Differences must be whole numbers.');
  const sizes = differences.filter((difference) => difference !== 0).map(Math.abs);
  const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
  // The distribution is symmetric, so one tail will do: the sizes given a minus sign add up to `edge` or less.
  const edge = (sum(sizes) - Math.abs(sum(differences))) / 2;
  let chances = new Map([[0, 1]]);
  for (const size of sizes) {
    const next = new Map<number, number>();
    for (const [total, chance] of chances) {
      next.set(total, (next.get(total) ?? 0) + chance / 2);
      if (total + size <= edge) next.set(total + size, (next.get(total + size) ?? 0) + chance / 2);
    }
    chances = next;
  }
  return Math.min(1, 2 * sum([...chances.values()]));
}

/** Holm's adjusted p-values, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let floor = 0;
  const ascending = [...pValues.entries()].sort(([, a], [, b]) => a - b);
  for (const [place, [index, p]] of ascending.entries()) {
    floor = Math.max(floor, Math.min(1, p * (pValues.length - place)));
    adjusted[index] = floor;
  }
  return adjusted;
}

/** One model on one scenario: `trials` counts the scored episodes only. */
export interface Standing extends Tally {
  readonly unscored?: number;
}

const played = ({ trials, unscored = 0 }: Standing): number => trials + unscored;
const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The p-value that `a` leads, with its unscored episodes as failures and `b`'s as passes; 1 if it does not. */
function leadTest(a: readonly Standing[], b: readonly Standing[]): number {
  // Rates over a common denominator are whole numbers, which keeps the test exact.
  const scale = [...a, ...b].map(played).reduce((lcm, n) => (lcm / gcd(lcm, n)) * n, 1);
  const differences = a.map((own, i) => {
    const other = b[i] ?? own;
    const best = other.passes + (other.unscored ?? 0);
    return own.passes * (scale / played(own)) - best * (scale / played(other));
  });
  return differences.reduce((x, y) => x + y, 0) > 0 ? signFlipTest(differences) : 1;
}

/** One model is significantly better than another. Both are given by their index. */
export interface Lead {
  readonly winner: number;
  readonly loser: number;
}

/** The leads that survive Holm's correction. `test` gives the two-sided p-value that `a` leads `b`, or 1. */
export function leadsAmong<Model>(models: readonly Model[], test: (a: Model, b: Model) => number): Lead[] {
  const contests = models.flatMap((a, i) =>
    models.slice(0, i).map((b, j) => {
      const [aLeads, bLeads] = [test(a, b), test(b, a)];
      return aLeads < bLeads ? { p: aLeads, winner: i, loser: j } : { p: bLeads, winner: j, loser: i };
    }),
  );
  const adjusted = holm(contests.map(({ p }) => p));
  return contests.filter((_, i) => (adjusted[i] ?? 1) <= LEVEL);
}

/** The leads in passes. Scenarios pair by index. */
export function passLeads(models: readonly (readonly Standing[])[]): Lead[] {
  if (new Set(models.map((scenarios) => scenarios.length)).size > 1) {
    throw new RangeError('Models can be ranked only on the same scenarios.');
  }
  for (const standing of models.flat()) checkTally({ passes: standing.passes, trials: played(standing) });
  return leadsAmong(models, leadTest);
}

/** Where a model stands among those that are ranked. */
export interface Placing {
  /** By the figure alone. Equal figures share a place. */
  readonly place: number;
  /** The best and the worst rank that the evidence allows. */
  readonly range: readonly [number, number];
  /** The models that it is significantly better than. */
  readonly beats: readonly string[];
}

/** Means that differ by less than this differ only in the order of their additions. */
const ROUNDING = 1e-12;

export function placings(
  models: readonly { readonly model: string; readonly figure: number }[],
  leads: readonly Lead[],
): Placing[] {
  return models.map(({ figure }, index) => {
    const place = 1 + models.filter((other) => other.figure > figure + ROUNDING).length;
    const beats = leads.flatMap(({ winner, loser }) =>
      winner === index ? (models[loser]?.model ?? []) : [],
    );
    const best = 1 + leads.filter(({ loser }) => loser === index).length;
    // A test sees only the worlds that two models share, so on unequal trials it could rule out the place.
    return { place, range: [Math.min(best, place), Math.max(models.length - beats.length, place)], beats };
  });
}
