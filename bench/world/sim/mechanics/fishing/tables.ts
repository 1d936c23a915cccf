import { z } from 'zod';
import { Season } from '../../../../../harness/contract/protocol/state.js';
import { Chance, Count, type Marked, once, readMarked, readTable, Status, table } from '../../core/data.js';
import { ItemName } from '../../core/items.js';

const Water = z.enum(['town', 'river', 'pond', 'lake', 'sea', 'cavern', 'ice', 'lava']);
export type Water = z.infer<typeof Water>;

const FishRule = z.strictObject({
  name: ItemName,
  status: Status,
  waters: z.array(Water).min(1),
  seasons: z.array(Season).optional(),
  hours: z.array(z.tuple([Count, Count])).optional(),
  weather: z.enum(['dry', 'wet']).optional(),
  difficulty: Count.optional(),
  chance: Chance,
  fixed: z.boolean().optional(),
  zone: Count.optional(),
  shallow: Chance.optional(),
  rare: table(['perLevel', 'perZone'], Chance).optional(),
  legendary: z.strictObject({ level: Count }).optional(),
});
export type FishRule = z.infer<typeof FishRule>;

const Rod = z.strictObject({
  holds: z.array(z.enum(['bait', 'tackle'])).optional(),
  training: table(['under', 'level', 'bites'], z.number()).optional(),
});
const Bait = z.strictObject({
  wait: Chance,
  twins: Chance.optional(),
  pixels: Count.optional(),
  aims: z.strictObject({ lure: z.number(), among: Count }).optional(),
});
const Tackle = z.strictObject({ soonerMs: Count, pixels: Count, grades: Count }).partial();

const Fishing = z.strictObject({
  castStamina: table(['base', 'perLevel'], z.number()),
  tooTiredToCast: z.number().min(0),
  biteMs: table(['least', 'most', 'perLevel', 'first', 'floor'], z.number().positive()),
  size: table(['spread', 'silver', 'gold'], Chance),
  catchExperience: table(['perQuality', 'difficultyPerPoint', 'perfect', 'legendary'], z.number()),
  barPixels: table(['base', 'perLevel'], Count),
  rods: z.record(ItemName, Rod),
  baits: z.record(ItemName, Bait),
  tackleUses: Count,
  tackle: z.record(ItemName, Tackle),
  fishingTicks: table(['cast', 'windUp', 'reel', 'lift'], Count),
  biteChance: table(['perLevel', 'most'], Chance),
  reeling: table(['base', 'perPixel', 'slope', 'perfect'], z.number()),
  help: z.record(ItemName, Count),
  waters: z.record(z.string(), z.partialRecord(Water, Chance)),
});

export const fishing: () => Marked<z.infer<typeof Fishing> & { fish: FishRule[] }> = once(() => ({
  ...readMarked(new URL('rules.yaml', import.meta.url), Fishing),
  fish: readTable(new URL('fish.yaml', import.meta.url), z.array(FishRule)),
}));
