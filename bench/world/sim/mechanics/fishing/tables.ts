import { z } from 'zod';
import { Season } from '../../../../../harness/contract/protocol/state.js';
import { Chance, Count, type Marked, once, readMarked, Status, table } from '../../core/data.js';
import { ItemName } from '../../core/items.js';
import { MapName } from '../../core/maps.js';

const FishRule = z.strictObject({
  name: ItemName,
  status: Status,
  maps: z.array(MapName).min(1),
  seasons: z.array(Season).optional(),
  hours: z.tuple([Count, Count]).optional(),
  weather: z.enum(['dry', 'wet']).optional(),
  difficulty: Count,
  chance: Chance,
});
export type FishRule = z.infer<typeof FishRule>;

const Fishing = z.strictObject({
  castStamina: table(['base', 'perLevel'], z.number()),
  tooTiredToCast: z.number().min(0),
  biteMs: table(['least', 'most', 'perLevel', 'first', 'floor'], z.number().positive()),
  fishingTicks: table(['cast', 'reel', 'lift'], Count),
  biteChance: table(['perLevel', 'most'], Chance),
  missChance: table(['perDifficulty', 'perLevel'], Chance),
  catchExperience: table(['base', 'difficultyPerPoint'], Count),
  trash: z.array(ItemName).min(1),
  fish: z.array(FishRule),
});
export const fishing: () => Marked<z.infer<typeof Fishing>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), Fishing),
);
