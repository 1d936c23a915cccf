import { checkTally, type Tally } from './passes.js';

/** One scenario in two runs. The trial counts may differ. */
export interface Pair {
  readonly baseline: Tally;
  readonly candidate: Tally;
}

interface GateResult {
  /** The p-value of a drop in the total number of passes. */
  readonly suite: number;
  /** The p-value of the largest drop in any one scenario. */
  readonly worst: number;
  /** The level that each of the two is held to. */
  readonly threshold: number;
  readonly regressed: boolean;
}

const LEVEL = 0.025;
/** Tails that are equal on paper may differ in their last bits. */
const TOLERANCE = 1 + 1e-9;

function logChoose(n: number, k: number): number {
  if (k < 0 || k > n) return -Infinity;
  let sum = 0;
  for (let i = 1; i <= k; i++) sum += Math.log((n - k + i) / i);
  return sum;
}

/** The chance of each count of candidate passes if nothing changed, given the total of both runs. */
function nullDistribution({ baseline, candidate }: Pair): number[] {
  checkTally(baseline);
  checkTally(candidate);
  const total = baseline.passes + candidate.passes;
  const ways = logChoose(baseline.trials + candidate.trials, total);
  return Array.from({ length: candidate.trials + 1 }, (_, passes) =>
    Math.exp(logChoose(candidate.trials, passes) + logChoose(baseline.trials, total - passes) - ways),
  );
}

function convolve(left: readonly number[], right: readonly number[]): number[] {
  const sums = new Array<number>(left.length + right.length - 1).fill(0);
  // A leaderboard's history makes a thousand of these tests, and iterators would take most of their time.
  for (let i = 0; i < left.length; i++) {
    for (let j = 0; j < right.length; j++)
      sums[i + j] = (sums[i + j] ?? 0) + (left[i] ?? 0) * (right[j] ?? 0);
  }
  return sums;
}

function lowerTails(distribution: readonly number[]): number[] {
  let sum = 0;
  return distribution.map((chance) => {
    sum += chance;
    return Math.min(sum, 1);
  });
}

/** Two exact one-sided tests for a regression. Gating several `models` at once shares the level out. */
export function gateTest(pairs: readonly Pair[], models = 1): GateResult {
  const distributions = pairs.map(nullDistribution);
  const observed = pairs.reduce((sum, { candidate }) => sum + candidate.passes, 0);
  const suite = lowerTails(distributions.reduce(convolve, [1]))[observed] ?? 1;

  const tails = distributions.map(lowerTails);
  const smallest = Math.min(...pairs.map(({ candidate }, i) => tails[i]?.[candidate.passes] ?? 1));
  const asExtreme = tails.map((reachable) => reachable.findLast((tail) => tail <= smallest * TOLERANCE) ?? 0);
  const worst = pairs.length === 0 ? 1 : 1 - asExtreme.reduce((none, chance) => none * (1 - chance), 1);

  const threshold = LEVEL / models;
  return { suite, worst, threshold, regressed: Math.min(suite, worst) <= threshold * TOLERANCE };
}
