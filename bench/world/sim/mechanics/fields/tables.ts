import { z } from 'zod';
import { Chance, Count, type Marked, once, readMarked } from '../../core/data.js';

/** rules.yaml explains each. */
const FieldRules = z.strictObject({
  crows: z.strictObject({ perCrops: Count, most: Count, chance: Chance, looks: Count }),
});

export const fieldRules: () => Marked<z.infer<typeof FieldRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), FieldRules),
);
