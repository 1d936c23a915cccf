import { z } from 'zod';
import { Chance, Count, type Marked, once, readMarked, table } from '../../core/data.js';

/** rules.yaml explains each. */
const RegrowthRules = z.strictObject({
  treeGrowth: Chance,
  treeSeeding: z.strictObject({ chance: Chance, range: Count }),
  spreading: table(['grass', 'weeds'], Chance),
  seasonWeeds: Count,
});

export const regrowthRules: () => Marked<z.infer<typeof RegrowthRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), RegrowthRules),
);
