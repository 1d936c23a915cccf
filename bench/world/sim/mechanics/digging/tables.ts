import { z } from 'zod';
import { Chance, Count, type Marked, once, readMarked, table } from '../../core/data.js';
import { ItemName } from '../../core/items.js';

const Chances = z.record(ItemName, Chance);
export type Chances = z.infer<typeof Chances>;

/** rules.yaml explains each. */
const DiggingRules = z.strictObject({
  winterFinds: Chances,
  spot: z.strictObject({
    experience: Count,
    fades: Chance,
    most: table(['farm', 'elsewhere', 'winter'], Count),
  }),
  artifacts: z.record(z.string(), Chances),
  groundFinds: Chances,
  spotChance: table(['usual', 'winter'], Chance),
  spotFinds: z.strictObject({ winter: Chances, resources: Chances, least: Count, most: Count }),
});

export const diggingRules: () => Marked<z.infer<typeof DiggingRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), DiggingRules),
);
