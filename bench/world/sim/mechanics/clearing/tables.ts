import { z } from 'zod';
import { Item } from '../../../../../harness/contract/protocol/state.js';
import { Chance, Count, type Marked, once, readMarked, table } from '../../core/data.js';
import { ByTier } from '../../core/rules.js';

const Drops = z.array(z.strictObject({ item: z.string(), min: Count, max: Count }));
export type Drops = z.infer<typeof Drops>;

/** rules.yaml explains each. */
const ClearingRules = z.strictObject({
  treeHits: ByTier,
  stumpHits: ByTier,
  treeDrops: Drops,
  treeSeeds: z.strictObject({
    max: Count,
    foraging: Count,
    items: table(['oak', 'maple', 'pine'], z.string()),
  }),
  stumpDrops: Drops,
  twigDrops: Drops,
  stoneDrops: Drops,
  weedDrops: z.array(z.strictObject({ item: z.string(), chance: Chance })),
  experience: table(['tree', 'stump', 'twig', 'stone'], Count),
  clearedBy: table(['weeds', 'grass', 'stone', 'twig'], z.array(Item.shape.kind)),
  clumpDamage: z.number(),
  clumps: z.record(
    z.string(),
    z.strictObject({ health: Count, item: z.string(), count: Count, experience: z.int() }),
  ),
  seedlingStages: z.array(Count),
  coalChance: Chance,
  treeHealth: table(['tree', 'stump'], Count),
  saplings: z.array(z.strictObject({ health: Count, wood: z.int().min(0) })).length(5),
  wildGrowth: table(['weeds', 'stone', 'twig', 'tree', 'sapling'], Chance),
  grassPatches: z.strictObject({ size: Count, chance: Chance, density: Chance }),
});

export const clearingRules: () => Marked<z.infer<typeof ClearingRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), ClearingRules),
);
