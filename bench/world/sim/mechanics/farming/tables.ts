import { z } from 'zod';
import { Item, Season } from '../../../../../harness/contract/protocol/state.js';
import { Chance, type Marked, once, readMarked, readTable, Status, table } from '../../core/data.js';
import { QualifiedId } from '../../core/items.js';

const CropRule = z.strictObject({
  /** What it yields. */
  name: z.string(),
  status: Status,
  seedName: z.string(),
  seed: QualifiedId,
  harvest: QualifiedId,
  seasons: z.array(Season).min(1),
  /** Watered nights from seed to harvest. */
  days: z.int().min(1),
  /** Watered nights between harvests, for a crop that gives more than one. */
  regrowDays: z.int().min(1).optional(),
  trellis: z.boolean().default(false),
  scythe: z.boolean().default(false),
  count: z.int().min(1).default(1),
  extraChance: z.number().min(0).max(0.9).default(0),
});
export type CropRule = z.infer<typeof CropRule>;

/** rules.yaml explains each. */
const FarmingRules = z.strictObject({
  quality: table(['gold', 'goldPerLevel', 'silverCap'], Chance),
  soilRevertChance: Chance,
  harvestExperience: table(['scale', 'perGold'], z.number()),
  mixedSeeds: z.record(Season, z.array(z.string())),
  cropClearedBy: table(['live', 'dead'], z.array(Item.shape.kind)),
});

export const farmingRules: () => Marked<z.infer<typeof FarmingRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), FarmingRules),
);

export const cropTable: () => {
  readonly crops: readonly CropRule[];
  readonly cropBySeed: ReadonlyMap<string, CropRule>;
} = once(() => {
  const crops = readTable(new URL('crops.yaml', import.meta.url), z.array(CropRule));
  return { crops, cropBySeed: new Map(crops.map((crop) => [crop.seed, crop])) };
});
