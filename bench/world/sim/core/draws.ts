/** A keyed draw in [0, 1). */
export type Roll = (...key: (string | number)[]) => number;

/** A whole number from `least` to `most`, both included. */
export function between(least: number, most: number, roll: number): number {
  return least + Math.floor(roll * (most - least + 1));
}
