import { z } from 'zod';
import { FarmType } from '../../../../../harness/contract/protocol/edits.js';
import { Season } from '../../../../../harness/contract/protocol/state.js';
import { Chance, Count, type Marked, once, readMarked, readTable, Status, table } from '../../core/data.js';
import { ItemName } from '../../core/items.js';
import { MapName } from '../../core/maps.js';
import { Shapes } from '../../core/shapes.js';

const Forage = z.strictObject({
  status: Status,
  tries: Count,
  most: Count,
  maps: z.record(MapName, z.record(Season, z.array(ItemName).min(1))),
});
export const forage: () => z.infer<typeof Forage> = once(() =>
  readTable(new URL('forage.yaml', import.meta.url), Forage),
);

/** rules.yaml explains each. */
const ForageRules = z.strictObject({
  gift: z.strictObject({ location: z.string(), x: z.int(), y: z.int(), item: z.string(), count: Count }),
  otherGifts: z.partialRecord(FarmType, ItemName),
  forageQuality: table(['gold', 'silver'], Count),
  forageExperience: Count,
  berries: z.strictObject({
    chance: Chance,
    levelsPerBerry: Count,
    seasons: z.array(z.strictObject({ season: Season, from: Count, to: Count, item: ItemName })),
  }),
  bushes: z.record(MapName, Shapes),
  tide: z.strictObject({
    location: MapName,
    area: Shapes,
    finds: z.record(ItemName, Chance),
    perNight: z.number(),
  }),
  bridge: z.strictObject({ location: MapName, x: z.int(), y: z.int() }),
  experience: table(['bush', 'patch', 'seed', 'seedFarming'], Count),
  onions: z.strictObject({ location: MapName, area: Shapes, chance: Chance, item: ItemName }),
});

export const forageRules: () => Marked<z.infer<typeof ForageRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), ForageRules),
);
