import { z } from 'zod';

export const MAX_OPTIONS = 200;

/** A number, or text that refers to earlier variables. */
const Bound = z.union([z.int(), z.string()]);

const Range = z.strictObject({ from: Bound, to: Bound, step: Bound.optional() });

/**
 * A scenario's `vary`. A key is one name, or several with commas between them, which draw different options.
 * Its value is a list of options, a range, or a value that follows from earlier variables.
 */
export const Vary = z.record(
  z.string(),
  z.union([z.array(z.unknown()).min(1).max(MAX_OPTIONS), Range, z.string(), z.number()]),
);
export type Vary = z.infer<typeof Vary>;

/** The keys of a scenario that may use variables. The others are read before any trial is drawn. */
export const VARYING_KEYS: readonly string[] = [
  'objective',
  'layout',
  'setup',
  'requires',
  'success',
  'score',
  'fail',
  'milestones',
  'show',
  'limits',
  'director',
  'faults',
  'solution',
  'decoys',
];
