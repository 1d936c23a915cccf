// Which option each variable takes: by the seed in a trial, and in turn when a file is checked.
import { drawInt } from '../../base/random.js';

/** Picks one of `count` options, from 0, for the variable that `key` identifies. */
export type Chooser = (key: string, count: number) => number;

export const FIRST: Chooser = () => 0;

export function bySeed(seed: number): Chooser {
  return (key, count) => drawInt(0, count - 1, seed, 'vary', key);
}

/** Draws all the variables once. */
type Draw = (choose: Chooser) => void;

const MAX_COMBINATIONS = 256;
const SAMPLES = 128;

/** Every combination, or undefined if there are too many. One variable's options may depend on another. */
function combinations(draw: Draw): Chooser[] | undefined {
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

const samples = Array.from({ length: SAMPLES }, (_, seed) => bySeed(seed));

/** Each option of each variable at least once, and both ends of each range. */
export function eachOption(draw: Draw): Chooser[] {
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
  return [...inTurn, (_key, count) => count - 1];
}

/** The choices on which a file is checked: all combinations if they are few, or else each option and a sample. */
export function choicesToCheck(draw: Draw): Chooser[] {
  return combinations(draw) ?? [...eachOption(draw), ...samples];
}
