import { z } from 'zod';
import { type BundleNeed, type Reward, ROOMS } from '../../../../../harness/contract/protocol/community.js';
import { itemNamed } from '../../core/bag.js';
import { Count, once, readTable, table } from '../../core/data.js';
import { ItemName, QualifiedId } from '../../core/items.js';
import { MapPlace } from '../../core/maps.js';

/** A bundle before anything is given to it. */
export interface BundleRule {
  readonly id: number;
  readonly name: string;
  readonly room: (typeof ROOMS)[number];
  readonly needs: readonly BundleNeed[];
  readonly takes: number;
  readonly gold?: number;
  readonly reward?: Reward;
}

export const NamedReward = z.tuple([ItemName, Count]).transform(([name, count]): Reward => {
  return { id: itemNamed(name, count).id, name, count };
});

/** bundles.yaml explains each. */
const Center = z.strictObject({
  bundles: z.array(
    z.strictObject({
      id: z.int(),
      room: z.enum(ROOMS),
      name: z.string(),
      needs: z.array(z.union([z.string(), z.tuple([z.string(), Count, z.int().optional()])])).default([]),
      takes: Count.optional(),
      gold: Count.optional(),
      reward: NamedReward,
    }),
  ),
  aliases: z.record(z.string(), QualifiedId),
  rooms: table(ROOMS, z.strictObject({ after: z.int(), scroll: MapPlace })),
  opens: z.strictObject({ day: Count, hours: z.tuple([z.int(), z.int()]) }),
  boardPoints: Count,
});

export const centerRules: () => z.infer<typeof Center> = once(() =>
  readTable(new URL('bundles.yaml', import.meta.url), Center),
);

export const standardBundles: () => readonly BundleRule[] = once(() => {
  const { bundles, aliases } = centerRules();
  return bundles.map(({ needs, takes, ...bundle }) => ({
    ...bundle,
    takes: takes ?? Math.max(1, needs.length),
    needs: needs.map((need) => {
      const [name, count, quality = 0] = typeof need === 'string' ? [need, 1] : need;
      return { name, ids: [aliases[name] ?? itemNamed(name, 1).id], count, quality };
    }),
  }));
});
