import { z } from 'zod';
import { Item, Season } from '../../../../../harness/contract/protocol/state.js';
import { Chance, Count, type Marked, once, readMarked, readTable, Status, table } from '../../core/data.js';
import { catalogue, ItemName, QualifiedId } from '../../core/items.js';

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
/** A crop of wild seeds has their name, and the `forage` that it may turn into. */
export type CropRule = z.infer<typeof CropRule> & { readonly forage?: readonly string[] };

/** rules.yaml explains each. */
const FarmingRules = z.strictObject({
  quality: table(['gold', 'goldPerLevel', 'silverCap'], Chance),
  fertilizedGold: table(['share', 'plus', 'per'], z.number()),
  soilRevertChance: Chance,
  fertilizers: z.record(
    ItemName,
    z.strictObject({ grade: Count.optional(), retains: Chance.optional(), growthPercent: Count.optional() }),
  ),
  wildSeeds: z.record(ItemName, z.strictObject({ season: Season, days: Count, forage: z.array(ItemName) })),
  harvestExperience: table(['scale', 'perGold'], z.number()),
  mixedSeeds: z.record(Season, z.array(z.string())),
  cropClearedBy: table(['live', 'dead'], z.array(Item.shape.kind)),
});

export const farmingRules: () => Marked<z.infer<typeof FarmingRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), FarmingRules),
);

function wildCrops(): CropRule[] {
  return Object.entries(farmingRules().wildSeeds).map(([name, { season, days, forage }]) => {
    const seed = catalogue().itemByName.get(name)?.id;
    const row = { name, seedName: name, seed, harvest: seed, seasons: [season], days, status: 'confirmed' };
    return { ...CropRule.parse(row), forage };
  });
}

export const cropTable: () => {
  /** Those that are harvested. */
  readonly crops: readonly CropRule[];
  /** Those and the wild ones. */
  readonly sowable: readonly CropRule[];
  readonly cropBySeed: ReadonlyMap<string, CropRule>;
} = once(() => {
  const crops = readTable(new URL('crops.yaml', import.meta.url), z.array(CropRule));
  const sowable = [...crops, ...wildCrops()];
  return { crops, sowable, cropBySeed: new Map(sowable.map((crop) => [crop.seed, crop])) };
});
