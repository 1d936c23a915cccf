// Intervals and tests for a few skewed scores. docs/statistics.md gives their simulated error rates.
import { sum } from '../../../harness/base/collections.js';
import { betaQuantile } from './beta.js';
import { signFlipTest } from './ranking.js';

const TAIL = 0.025;

export function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : sum(values, Number) / values.length;
}

/**
 * The upper bound on the mean of values from 0 to 1. It is a Bayesian bootstrap with one more value at 1,
 * which stands for the rare high score that a small sample has not met. The beta distribution with the
 * bootstrap's mean and variance takes the place of resampling.
 */
function upperBound(values: readonly number[]): number {
  const padded = [...values, 1];
  const centre = sum(padded, Number) / padded.length;
  const variance = sum(padded, (value) => (value - centre) ** 2) / padded.length / (padded.length + 1);
  if (variance < 1e-18) return 1;
  const weight = (centre * (1 - centre)) / variance - 1;
  return betaQuantile(1 - TAIL, centre * weight, (1 - centre) * weight);
}

/**
 * The 95% interval of a mean relative score. Scores are taken to range from 0 to 1, or twice as far beyond as
 * any of them does. On scores that are all 0 or 1 it is the Clopper-Pearson interval.
 */
export function meanInterval(scores: readonly number[]): [number, number] {
  const low = 2 * scores.reduce((a, b) => Math.min(a, b), 0);
  const high = 2 * scores.reduce((a, b) => Math.max(a, b), 1) - 1;
  const span = high - low;
  return [
    high - span * upperBound(scores.map((score) => (high - score) / span)),
    low + span * upperBound(scores.map((score) => (score - low) / span)),
  ];
}

/** The exact test takes whole numbers, and its time grows with their total, which this bounds. */
const TOTAL_STEPS = 20_000;
const MOST_STEPS = 200;
const MOST_EXACT = 500;

/**
 * The one-sided p-value that paired differences are above zero, by flipping their signs. It needs no
 * assumption about their shape. It is 1 when they add up to zero or less.
 */
export function gainTest(differences: readonly number[]): number {
  const total = sum(differences, Number);
  if (total <= 0) return 1;
  // Hoeffding's bound on the same tail.
  if (differences.length > MOST_EXACT)
    return Math.exp(-(total ** 2) / (2 * sum(differences, (one) => one ** 2)));
  const steps = Math.min(MOST_STEPS, Math.floor(TOTAL_STEPS / differences.length));
  const largest = Math.max(...differences.map(Math.abs));
  const whole = differences.map((one) => Math.sign(one) * Math.ceil((Math.abs(one) / largest) * steps));
  return sum(whole, Number) > 0 ? signFlipTest(whole) / 2 : 1;
}
