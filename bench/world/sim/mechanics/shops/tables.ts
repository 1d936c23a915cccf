import { z } from 'zod';
import { ROOMS } from '../../../../../harness/contract/protocol/community.js';
import { Season, Skill } from '../../../../../harness/contract/protocol/state.js';
import { WEEKDAYS } from '../../../../../harness/contract/text/clock.js';
import { Chance, Count, type Marked, once, readMarked, readTable, Status, table } from '../../core/data.js';
import { Category, ItemName } from '../../core/items.js';
import { MapName } from '../../core/maps.js';
import { crafting } from '../crafting/tables.js';

const Weekday = z.enum(WEEKDAYS);
const Numeral = z.string().regex(/^\d+$/);
const Days = z.partialRecord(Season, z.array(Count));
const RecipeName = z
  .string()
  .refine((recipe) => crafting().recipes.some(({ name }) => name === recipe), 'No recipe has this name.');

/** A row is on sale while all of its conditions hold. */
const Row = z
  .strictObject({
    item: ItemName.optional(),
    /** Sold in place of an item, until the farmer knows it. */
    recipe: RecipeName.optional(),
    price: Count,
    noMarkup: z.boolean().default(false),
    seasons: z.array(Season).default([...Season.options]),
    fromYear: Count.default(1),
    untilYear: Count.optional(),
    /** In days played. */
    fromDay: Count.default(1),
    level: z.tuple([Skill, Count]).optional(),
    /** The floor of the mines that the farmer must have reached. */
    floor: Count.optional(),
    /** Only once the house has been upgraded. */
    kitchen: z.boolean().default(false),
    /** One, and only while the bag has none. */
    unlessHeld: z.boolean().default(false),
  })
  .refine(({ item, recipe }) => !item !== !recipe, 'A row has either an item or a recipe.');
export type Row = z.infer<typeof Row>;

const Shop = z.strictObject({
  status: Status,
  keeper: z.string(),
  /** Where the keeper stands to serve. */
  post: z.strictObject({ location: MapName, x: z.int(), y: z.int() }),
  /** A counter that stands on this tile for one day of the year. */
  stall: z.strictObject({ season: Season, day: Count, x: z.int(), y: z.int() }).optional(),
  /** Without them the counter serves whoever is inside, and only the door keeps hours. */
  hours: z.tuple([Count, Count]).optional(),
  closesAt: z.partialRecord(Weekday, Count).default({}),
  closedOn: z.array(Weekday).default([]),
  /** Rain keeps the keeper in, and so the shop open, on a day of `closedOn`. */
  opensInRain: z.boolean().default(false),
  /** The door is locked too on a day of `closedOn`. */
  locksDoor: z.boolean().default(false),
  /** The days of the keeper's check-ups. */
  away: Days.default({}),
  buys: z.array(z.union([Category, ItemName])).default([]),
  /** By what it pays for them, the items that it buys although they cannot be shipped. */
  pays: z.record(Numeral, z.array(ItemName)).default({}),
  /** What its prices are multiplied by for anyone who is not a member of Joja. */
  markup: z.number().min(1).default(1),
  services: z.array(z.enum(['backpacks', 'upgrades', 'geodes', 'joja'])).default([]),
  stock: z.array(Row),
});
export type Shop = z.infer<typeof Shop>;

const Shops = z.strictObject({ festivals: Days, shops: z.array(Shop) });
const shopTable = once(() => readTable(new URL('shops.yaml', import.meta.url), Shops));

export function shops(): readonly Shop[] {
  return shopTable().shops;
}

export function festivals(): z.infer<typeof Days> {
  return shopTable().festivals;
}

export function shopOn(location: string): Shop | undefined {
  return shops().find(({ post }) => post.location === location);
}

export function shopKeptBy(name: string): Shop {
  const shop = shops().find(({ keeper }) => keeper === name);
  if (!shop) throw new Error(`${name} keeps no shop.`);
  return shop;
}

const Priced = z.strictObject({ name: z.string(), price: Count });
/** A save that has it lists `flag` among the mail received. */
const Flagged = Priced.extend({ flag: z.string() });

const Ore = z.strictObject({
  item: ItemName,
  /** Until the farmer has reached this floor of the mines, the geode holds `otherwise`. */
  floor: Count.optional(),
  otherwise: ItemName.optional(),
  /** Half the usual amount, and one more. */
  halved: z.boolean().optional(),
});

const Geode = z.strictObject({
  crystals: z.array(ItemName),
  ores: z.array(z.preprocess((ore) => (typeof ore === 'string' ? { item: ore } : ore), Ore)),
  rare: z.strictObject({ item: ItemName, chance: Chance, after: Count }).optional(),
  minerals: z.array(ItemName),
});
export type Geode = z.infer<typeof Geode>;

const Services = z.strictObject({
  backpacks: z.array(Priced.extend({ slots: Count })),
  upgrades: z.strictObject({
    days: Count,
    bars: Count,
    tiers: z.array(z.strictObject({ bar: ItemName, price: Count })),
  }),
  membership: Flagged,
  /** `room` is the Community Center's that makes the same repair. */
  projects: z.array(Flagged.extend({ room: z.enum(ROOMS) })),
  geodePrice: Count,
  geodeOdds: table(['minerals', 'ores', 'Stone', 'Clay', 'crystals'], Chance),
  geodeAmounts: z.record(Numeral, Chance),
  geodes: z.record(ItemName, Geode),
  firstOre: z.strictObject({ item: ItemName, recipe: RecipeName }),
});

export const services: () => Marked<z.infer<typeof Services>> = once(() =>
  readMarked(new URL('services.yaml', import.meta.url), Services),
);
