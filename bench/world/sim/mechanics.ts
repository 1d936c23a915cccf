import { z } from 'zod';
import { Item, Season, Weather } from '../../../harness/contract/protocol/state.js';

export const TASTES = ['love', 'like', 'neutral', 'dislike', 'hate'] as const;
export type Taste = (typeof TASTES)[number];

export const Chance = z.number().min(0).max(1);
export const Count = z.int().min(1);
const ByTier = z.array(Count).length(5);
const Drops = z.array(z.strictObject({ item: z.string(), min: Count, max: Count }));
export type Drops = z.infer<typeof Drops>;

export function table<Key extends string, Value extends z.ZodType>(
  keys: readonly [Key, ...Key[]],
  value: Value,
): z.ZodRecord<z.ZodEnum<{ [K in Key]: K }>, Value> {
  return z.record(z.enum(keys), value) as z.ZodRecord<z.ZodEnum<{ [K in Key]: K }>, Value>;
}

/** The numbers behind the simulator. fixtures/rules/mechanics.yaml explains each. */
export const Mechanics = z.strictObject({
  start: z.strictObject({
    money: Count,
    stamina: Count,
    health: Count,
    slots: Count,
    tools: z.array(z.string()),
    gift: z.strictObject({ location: z.string(), x: z.int(), y: z.int(), item: z.string(), count: Count }),
  }),
  companion: z.strictObject({ slots: Count, extras: z.array(z.string()) }),
  stackSize: Count,
  canCapacity: ByTier,
  swingStamina: table(['base', 'perLevel'], z.number()),
  collapse: z.strictObject({ time: Count, stamina: z.int(), feeShare: Chance, feeCap: Count }),
  sleepLoss: table(['perStep', 'atOne', 'atTwo', 'exhausted'], Chance),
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
  quality: table(['gold', 'goldPerLevel', 'silverCap'], Chance),
  soilRevertChance: Chance,
  rainChance: z.record(Season, table(['base', 'perDay'], Chance)),
  fixedWeather: z.array(z.strictObject({ season: Season, day: Count, weather: Weather })),
  levelExperience: z.array(Count).length(10),
  pricePerQuality: Chance,
  crows: z.strictObject({ perCrops: Count, most: Count, chance: Chance, looks: Count }),
  friendship: table(['heart', 'talk', 'decay', 'giftsADay', 'giftsAWeek', 'weekBonus', 'birthday'], Count),
  giftPoints: table(TASTES, z.int()),
  giftQuality: z.array(z.number()).length(5),
  food: table(['stamina', 'health'], z.number()),
  experience: table(['tree', 'stump', 'twig', 'stone', 'forage'], Count),
  harvestExperience: table(['scale', 'perGold'], z.number()),
  forageQuality: table(['gold', 'silver'], Count),
  stepTicks: table(['run', 'slowed', 'exhausted'], Count),
  actionTicks: table(
    ['swing', 'water', 'slash', 'sow', 'harvest', 'interact', 'menu', 'warp', 'night', 'eat'],
    Count,
  ),
  clearedBy: table(
    ['weeds', 'grass', 'stone', 'twig', 'crop', 'deadCrop', 'placed'],
    z.array(Item.shape.kind),
  ),
  coalChance: Chance,
  treeHealth: table(['tree', 'stump'], Count),
  saplings: z.array(z.strictObject({ health: Count, wood: z.int().min(0) })).length(5),
  mixedSeeds: z.record(Season, z.array(z.string())),
  firstDays: z.array(Weather),
  snowChance: Chance,
  wildGrowth: table(['weeds', 'stone', 'twig', 'tree', 'sapling'], Chance),
  grassPatches: z.strictObject({ size: Count, chance: Chance, density: Chance }),
});
export type Mechanics = z.infer<typeof Mechanics>;
