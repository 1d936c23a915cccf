/** One scenario's scored trials. */
export interface Tally {
  readonly passes: number;
  readonly trials: number;
}

export function checkTally({ passes, trials }: Tally): void {
  if (!Number.isInteger(passes) || !Number.isInteger(trials) || passes < 0 || passes > trials || trials < 1) {
    throw new RangeError(`${passes} passes in ${trials} trials is not a result.`);
  }
}

/** C(some, k) / C(all, k): the chance that k draws without replacement all come from `some`. */
function allFrom(some: number, all: number, k: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(some - drawn, 0) / (all - drawn);
  return chance;
}

function meanOver(tallies: readonly Tally[], k: number, estimate: (tally: Tally) => number): number {
  if (tallies.length === 0) throw new RangeError('There are no scenarios to average over.');
  let sum = 0;
  for (const tally of tallies) {
    checkTally(tally);
    if (!Number.isInteger(k) || k < 1 || k > tally.trials) {
      throw new RangeError(`k must be a whole number from 1 to the ${tally.trials} trials, not ${k}.`);
    }
    sum += estimate(tally);
  }
  return sum / tallies.length;
}

/** pass@k: the chance that at least one of k trials passes, averaged over scenarios. Unbiased. */
export function passAtK(tallies: readonly Tally[], k: number): number {
  return meanOver(tallies, k, ({ passes, trials }) => 1 - allFrom(trials - passes, trials, k));
}

/** pass^k: the chance that all of k trials pass, averaged over scenarios. Unbiased. */
export function passAllK(tallies: readonly Tally[], k: number): number {
  return meanOver(tallies, k, ({ passes, trials }) => allFrom(passes, trials, k));
}
