import { z } from 'zod';
import { FarmType } from '../../../../../harness/contract/protocol/edits.js';
import { Season } from '../../../../../harness/contract/protocol/state.js';
import { Count, type Marked, once, readMarked } from '../../core/data.js';
import { MapName } from '../../core/maps.js';

const Tile = z.tuple([z.int(), z.int()]).transform(([x, y]) => ({ x, y }));

/** rules.yaml explains each. */
const TotemRules = z.strictObject({
  statues: z.record(MapName, Tile),
  nightFestivals: z.partialRecord(Season, z.array(Count)),
  farmStatues: z.partialRecord(FarmType, Tile),
});

export const totemRules: () => Marked<z.infer<typeof TotemRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), TotemRules),
);
