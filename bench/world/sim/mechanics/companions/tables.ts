import { z } from 'zod';
import { Count, type Marked, once, readMarked } from '../../core/data.js';

/** rules.yaml explains each. */
const CompanionRules = z.strictObject({
  companion: z.strictObject({ slots: Count, extras: z.array(z.string()) }),
});

export const companionRules: () => Marked<z.infer<typeof CompanionRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), CompanionRules),
);
