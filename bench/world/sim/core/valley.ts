// An unknown valley: a world whose seed has drawn some of the rules anew. Simulator only.
import { z } from 'zod';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import type { Secret } from '../../../../harness/contract/protocol/valley.js';
import { draw } from '../../../base/random.js';
import { Chance, Count, once, readTable } from './data.js';
import { Category } from './items.js';

export interface Valley {
  readonly unknown: readonly Secret[];
  readonly shiftDays?: number | undefined;
}

/** All that decides a day's rules. A world is one, and a planner can make one for any day. */
export interface ValleyDay {
  readonly seed: number;
  readonly daysPlayed: number;
  readonly valley?: Valley | undefined;
}

const Range = z.tuple([z.number().positive(), z.number().positive()]);
type Range = z.infer<typeof Range>;

/** valley.yaml explains each. */
const ValleyRules = z.strictObject({
  shiftChance: Chance,
  growth: z.strictObject({ times: Range, least: Count }),
  prices: z.array(z.strictObject({ of: z.array(Category), times: Range, shifts: z.boolean() })),
  market: z.strictObject({ depth: Range, recovery: Chance }),
  fish: z.strictObject({ secondWater: Chance }),
  hours: z.strictObject({ later: Count, earlier: Count, daysOff: Range }),
  tastes: z.strictObject({ of: z.array(Category), shares: z.record(z.string(), Chance) }),
});

export const valleyRules: () => z.infer<typeof ValleyRules> = once(() =>
  readTable(new URL('valley.yaml', import.meta.url), ValleyRules),
);

export function valleyAmong(edits: readonly Edit[]): Valley | undefined {
  return edits.findLast((edit) => edit.type === 'valley');
}

export function isUnknown({ valley }: ValleyDay, secret: Secret): boolean {
  return valley?.unknown.includes(secret) ?? false;
}

/** How often the valley has shifted. The seed picks the day, so that nobody can know it beforehand. */
export function shiftsBy({ seed, daysPlayed, valley }: ValleyDay): number {
  const every = valley?.shiftDays;
  return every ? Math.floor(daysPlayed / every + draw(seed, 'valley phase')) : 0;
}

/** Draws in [0, 1) for the parts of one rule. */
export type Dice = (part?: string) => number;

/** The dice of a rule that holds for good. */
export function fixedDice({ seed }: ValleyDay, rule: string): Dice {
  return (part = '') => draw(seed, 'valley', rule, part);
}

/** The dice of a rule as it stands on the day: those of the last shift that touched it. */
export function shiftingDice(day: ValleyDay, rule: string): Dice {
  let shift = shiftsBy(day);
  while (shift > 0 && draw(day.seed, 'valley shift', rule, shift) >= valleyRules().shiftChance) shift -= 1;
  return fixedDice(day, `${rule} ${shift}`);
}

/** Even on a scale of ratios. */
export function factorIn([low, high]: Range, roll: number): number {
  return low * (high / low) ** roll;
}

export function pick<T>(options: readonly T[], roll: number): T {
  return options[Math.floor(roll * options.length)] as T;
}
