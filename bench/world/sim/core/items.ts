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

/** How a good takes its name, price and edibility from what it was made of. machines/items.yaml explains each. */
const Flavors = z.strictObject({
  name: z.string().includes('%'),
  plain: z.string().optional(),
  of: z.array(z.string()),
  except: z.array(z.string()).default([]),
  times: z.number(),
  plus: z.int().default(0),
  edibility: z.strictObject({ times: z.number(), perGold: z.number() }).optional(),
});

const ItemRule = z.strictObject({
  id: QualifiedId,
  name: z.string(),
  kind: Item.shape.kind,
  planting: Item.shape.planting,
  /** A tool's upgrade level. */
  tier: z.int().min(0).max(4).default(0),
  /** Decides who buys it and who likes it. */
  category: Category.optional(),
  /** At normal quality. Absent if it cannot be sold or shipped. */
  price: z.int().min(0).optional(),
  /** Absent if it cannot be eaten. */
  edibility: z.int().optional(),
  damage: Item.shape.damage,
  defense: Item.shape.defense,
  flavors: Flavors.optional(),
  status: Status,
});
export type ItemRule = z.infer<typeof ItemRule>;

/** The id by which an edit names a flavored good: `(O)348:(O)254` is Melon Wine. -1 is the game's "of nothing". */
export function flavoredId(good: string, ingredient = '-1'): string {
  return `${good}:${ingredient}`;
}

/** The id that an item has in the game and in a read, which all flavors of a good share. */
export function plainId(id: string): string {
  return id.split(':')[0] ?? id;
}

function flavorsOf({ flavors, ...good }: ItemRule, items: readonly ItemRule[]): ItemRule[] {
  if (!flavors) return [];
  const { of, except, times, plus, edibility: food, plain } = flavors;
  const flavored = items
    .filter(
      ({ name, category = '' }) => (of.includes(name) || of.includes(category)) && !except.includes(name),
    )
    .map(({ id, name, price = 0, edibility }) => ({
      ...good,
      id: flavoredId(good.id, id),
      name: flavors.name.replace('%', name),
      price: Math.floor(times * price) + plus,
      edibility: food && Math.trunc(edibility === undefined ? food.perGold * price : food.times * edibility),
    }));
  return plain ? [...flavored, { ...good, id: flavoredId(good.id), name: plain }] : flavored;
}

export interface Catalogue {
  /** The rows of the tables, and then each flavor of the goods that have flavors. */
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
  const rows = [new URL('items.yaml', import.meta.url), ...theirs.filter((file) => existsSync(file))].flatMap(
    (file) => readTable(file, z.array(ItemRule)),
  );
  const items = [...rows, ...rows.flatMap((good) => flavorsOf(good, rows))];
  return {
    items,
    itemById: new Map(items.map((item) => [item.id, item])),
    itemByName: new Map(items.toReversed().map((item) => [item.name, item])),
  };
});

export const ItemName = z
  .string()
  .refine((name) => catalogue().itemByName.has(name), 'No item has this name.');

/** By grade: normal, silver, gold and iridium. There is no quality 3. */
export const QUALITIES: readonly number[] = [0, 1, 2, 4];
