import { z } from 'zod';
import { type Marked, once, readMarked } from '../../core/data.js';
import { catalogue, ItemName, type ItemRule } from '../../core/items.js';
import { MapPlace } from '../../core/maps.js';
import { NamedReward } from '../bundles/tables.js';

const Least = z.int().default(0);

/** rules.yaml explains each. */
const MuseumRules = z.strictObject({
  desk: MapPlace,
  teaches: z.record(ItemName, z.string()),
  rewards: z.array(
    z.strictObject({
      total: Least,
      minerals: Least,
      artifacts: Least,
      piece: ItemName.optional(),
      reward: NamedReward,
    }),
  ),
});

export const museumRules: () => Marked<z.infer<typeof MuseumRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), MuseumRules),
);

/** All that the museum collects. */
export const collectables: () => readonly ItemRule[] = once(() =>
  catalogue().items.filter(
    ({ category }) => category === 'gem' || category === 'mineral' || category === 'artifact',
  ),
);
