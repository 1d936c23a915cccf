import { betaQuantile } from './beta.js';

const TAIL = 0.025;

/**
 * The 95% Clopper-Pearson interval of a rate `p` over `n` units: scenarios for a suite, episodes for a
 * claim. `p * n` need not be whole. With no units, nothing is known.
 */
export function clopperPearson(p: number, n: number): [number, number] {
  if (!(p >= 0 && p <= 1)) throw new RangeError(`A rate must be from 0 to 1, not ${p}.`);
  if (!(n >= 0 && Number.isFinite(n))) throw new RangeError(`A sample size must be 0 or more, not ${n}.`);
  if (n === 0) return [0, 1];
  const x = p * n;
  return [p === 0 ? 0 : betaQuantile(TAIL, x, n - x + 1), p === 1 ? 1 : betaQuantile(1 - TAIL, x + 1, n - x)];
}
