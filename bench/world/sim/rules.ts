import { z } from 'zod';
import { Item, Season } from '../../../harness/contract/protocol/state.js';
import { once, readTable, Status } from './data.js';
import { Mechanics } from './mechanics.js';

const QualifiedId = z.string().regex(/^\([A-Z]+\)\w+$/);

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
]);

const Worth = z.strictObject({
  /** Decides who buys it and who likes it. */
  category: Category.optional(),
  /** At normal quality. Absent if it cannot be sold or shipped. */
  price: z.int().min(0).optional(),
  /** Absent if it cannot be eaten. */
  edibility: z.int().optional(),
});

const ItemRule = z.strictObject({
  id: QualifiedId,
  name: z.string(),
  kind: Item.shape.kind,
  /** A tool's upgrade level. */
  tier: z.int().min(0).max(4).default(0),
  ...Worth.shape,
  status: Status,
});
export type ItemRule = z.infer<typeof ItemRule>;

const CropRule = z.strictObject({
  /** What it yields. */
  name: z.string(),
  status: Status,
  seedName: z.string(),
  seed: QualifiedId,
  harvest: QualifiedId,
  /** What a seed sells for. */
  seedPrice: z.int().min(0),
  produce: Worth,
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
export type CropRule = z.infer<typeof CropRule>;

const Section = z.record(z.string(), z.unknown());
const MechanicsFile = z
  .strictObject({ confirmed: Section, approximate: Section })
  .transform(({ confirmed, approximate }) => ({
    values: { ...confirmed, ...approximate },
    approximate: Object.keys(approximate),
  }))
  .pipe(z.strictObject({ values: Mechanics, approximate: z.array(z.string()) }));

export interface Rules extends Mechanics {
  readonly items: readonly ItemRule[];
  readonly crops: readonly CropRule[];
  readonly itemById: ReadonlyMap<string, ItemRule>;
  readonly itemByName: ReadonlyMap<string, ItemRule>;
  /** By the qualified id of the seed. */
  readonly cropBySeed: ReadonlyMap<string, CropRule>;
  /** The names of the mechanics that are not confirmed. */
  readonly approximate: readonly string[];
}

function itemsOf({ name, seedName, seed, harvest, seedPrice, produce }: CropRule): ItemRule[] {
  const common = { tier: 0, status: 'confirmed' } as const;
  const sown: ItemRule = {
    ...common,
    id: seed,
    name: seedName,
    kind: 'seed',
    category: 'seed',
    price: seedPrice,
  };
  // A coffee bean is its own seed.
  return harvest === seed ? [sown] : [sown, { ...common, ...produce, id: harvest, name, kind: 'other' }];
}

/** The tables of fixtures/rules, read and checked on first use. */
export const rules: () => Rules = once(() => {
  const crops = readTable('rules', 'crops.yaml', z.array(CropRule));
  const items = [...readTable('rules', 'items.yaml', z.array(ItemRule)), ...crops.flatMap(itemsOf)];
  const { values, approximate } = readTable('rules', 'mechanics.yaml', MechanicsFile);
  return {
    ...values,
    items,
    crops,
    itemById: new Map(items.map((item) => [item.id, item])),
    itemByName: new Map(items.map((item) => [item.name, item])),
    cropBySeed: new Map(crops.map((crop) => [crop.seed, crop])),
    approximate,
  };
});
