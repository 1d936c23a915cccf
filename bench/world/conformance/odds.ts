// The ranges that a rule of chance allows. A report has a few hundred, so each must very rarely fail by luck.

/** Of missing a range on one side, when the rule is right. */
const TAIL = 1e-4;
/** The same tail of a normal distribution, with a margin for skew. */
const DEVIATIONS = 4;

export type Range = [least: number, most: number];

/** How many of so many tries may come up. The bounds are the binomial's own, which hold for rare events too. */
export function likely(chance: number, tries: number): Range {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? [0, 0] : [tries, tries];
  let logMass = tries * Math.log1p(-chance);
  let [below, least] = [0, 0];
  for (let count = 0; count < tries; count++) {
    below += Math.exp(logMass);
    if (below <= TAIL) least = count + 1;
    if (below >= 1 - TAIL) return [least, count];
    logMass += Math.log(((tries - count) / (count + 1)) * (chance / (1 - chance)));
  }
  return [least, tries];
}

/** For a sum or a mean of many draws. */
export function around(mean: number, deviation: number): Range {
  return [Math.floor(mean - DEVIATIONS * deviation), Math.ceil(mean + DEVIATIONS * deviation)];
}

/** Where the least and the most of so many even draws from a range may fall. */
export function extremes([low, high]: Readonly<Range>, draws: number): { least: Range; most: Range } {
  const gap = (high - low) * (1 - TAIL ** (1 / draws));
  const up = (value: number): number => Math.ceil(value * 100) / 100;
  return { least: [low, up(low + gap)], most: [-up(gap - high), high] };
}
