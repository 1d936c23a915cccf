// Which option each variable takes: by the seed in a trial, and in turn when a file is checked.
import { drawInt } from '../../base/random.js';

/** Picks one of `count` options, from 0, for the variable that `key` identifies. */
export type Chooser = (key: string, count: number) => number;

export const FIRST: Chooser = () => 0;

export function bySeed(seed: number): Chooser {
  return (key, count) => drawInt(0, count - 1, seed, 'vary', key);
}

const MAX_COMBINATIONS = 256;
const SAMPLES = 128;

/** Every combination, or undefined if there are too many. One variable's options may depend on another. */
function combinations(draw: (choose: Chooser) => void): Chooser[] | undefined {
  const found: Chooser[] = [];
  for (let next: number[] = []; found.length < MAX_COMBINATIONS; ) {
    const made: { key: string; index: number; count: number }[] = [];
    draw((key, count) => {
      const index = next[made.length] ?? 0;
      made.push({ key, index, count });
      return index;
    });
    found.push((key) => made.find((one) => one.key === key)?.index ?? 0);
    const last = made.findLastIndex(({ index, count }) => index < count - 1);
    if (last < 0) return found;
    next = made.slice(0, last + 1).map(({ index }, at) => (at === last ? index + 1 : index));
  }
  return undefined;
}

/**
 * The choices on which a file is checked: all combinations if they are few. Otherwise each option of each
 * variable, both ends of each range, and a sample of combinations. `draw` draws all the variables once.
 */
export function choicesToCheck(draw: (choose: Chooser) => void): Chooser[] {
  const all = combinations(draw);
  if (all) return all;
  const samples = Array.from({ length: SAMPLES }, (_, seed) => bySeed(seed));
  let most = 1;
  for (const sample of samples) {
    draw((key, count) => {
      most = Math.max(most, Math.min(count, MAX_COMBINATIONS));
      return sample(key, count);
    });
  }
  const inTurn = Array.from(
    { length: most },
    (_, turn): Chooser =>
      (_key, count) =>
        turn % count,
  );
  return [...inTurn, (_key, count) => count - 1, ...samples];
}
