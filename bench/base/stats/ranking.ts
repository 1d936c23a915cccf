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

/** Each model's rank: one more than the number that are significantly better. Scenarios pair by index. */
export function ranks(models: readonly (readonly Standing[])[]): number[] {
  if (new Set(models.map((scenarios) => scenarios.length)).size > 1) {
    throw new RangeError('Models can be ranked only on the same scenarios.');
  }
  for (const standing of models.flat()) checkTally({ passes: standing.passes, trials: played(standing) });
  const contests = models.flatMap((a, i) =>
    models.slice(0, i).map((b, j) => {
      const [aLeads, bLeads] = [leadTest(a, b), leadTest(b, a)];
      return { p: Math.min(aLeads, bLeads), loser: aLeads < bLeads ? j : i };
    }),
  );
  return ranksAfter(contests, models.length);
}

/** The ranks that follow from a two-sided test of each pair, with Holm's correction. */
export function ranksAfter(contests: readonly { p: number; loser: number }[], models: number): number[] {
  const adjusted = holm(contests.map(({ p }) => p));
  const decided = contests.filter((_, i) => (adjusted[i] ?? 1) <= LEVEL);
  return Array.from(
    { length: models },
    (_, model) => 1 + decided.filter(({ loser }) => loser === model).length,
  );
}
