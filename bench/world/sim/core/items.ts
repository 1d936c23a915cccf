import { existsSync, readdirSync } from 'node:fs';
import { z } from 'zod';
import { Item } from '../../../../harness/contract/protocol/state.js';
import { once, readTable, Status } from './data.js';

export const QualifiedId = z.string().regex(/^\([A-Z]+\)\w+$/);

export const Category = z.enum([
  'vegetable',
  'fruit',
  'flower',
  'forage',
  'seed',
  'fertilizer',
  'cooking',
  'artisan',
  'egg',
  'milk',
  'gem',
  'fish',
  'metal',
  'resource',
  'shell',
  'crafted',
  'decor',
  'mineral',
  'artifact',
  'loot',
  'ring',
  'animal',
  'syrup',
  'bait',
  'tackle',
  'trash',
]);

const ItemRule = z.strictObject({
  id: QualifiedId,
  name: z.string(),
  kind: Item.shape.kind,
  /** A tool's upgrade level. */
  tier: z.int().min(0).max(4).default(0),
  /** Decides who buys it and who likes it. */
  category: Category.optional(),
  /** At normal quality. Absent if it cannot be sold or shipped. */
  price: z.int().min(0).optional(),
  /** Absent if it cannot be eaten. */
  edibility: z.int().optional(),
  status: Status,
});
export type ItemRule = z.infer<typeof ItemRule>;

export interface Catalogue {
  readonly items: readonly ItemRule[];
  readonly itemById: ReadonlyMap<string, ItemRule>;
  /** Where two share a name, as white and brown eggs do, it has the first. */
  readonly itemByName: ReadonlyMap<string, ItemRule>;
}

/** The core's `items.yaml`, and that of each mechanic that brings items of its own. */
export const catalogue: () => Catalogue = once(() => {
  const mechanics = new URL('../mechanics/', import.meta.url);
  const theirs = readdirSync(mechanics)
    .sort()
    .map((folder) => new URL(`${folder}/items.yaml`, mechanics));
  const items = [
    new URL('items.yaml', import.meta.url),
    ...theirs.filter((file) => existsSync(file)),
  ].flatMap((file) => readTable(file, z.array(ItemRule)));
  return {
    items,
    itemById: new Map(items.map((item) => [item.id, item])),
    itemByName: new Map(items.toReversed().map((item) => [item.name, item])),
  };
});

export const ItemName = z
  .string()
  .refine((name) => catalogue().itemByName.has(name), 'No item has this name.');
