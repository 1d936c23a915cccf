import { z } from 'zod';
import { type Marked, once, readMarked } from '../../core/data.js';
import { ItemName } from '../../core/items.js';

const Offset = z.strictObject({ x: z.int(), y: z.int() });

/** rules.yaml explains each. */
const TelevisionRules = z.strictObject({
  sundays: z.array(ItemName),
  televisionSet: z.strictObject({ from: Offset, to: Offset }),
});

export const televisionRules: () => Marked<z.infer<typeof TelevisionRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), TelevisionRules),
);
