import { z } from 'zod';
import { Season, Skill } from '../../../harness/contract/protocol/state.js';
import { WEEKDAYS } from './calendar.js';
import { once, readTable, Status } from './data.js';
import { atlas } from './maps.js';
import { Count, TASTES } from './mechanics.js';
import { Category, rules } from './rules.js';

export const ItemName = z.string().refine((name) => rules().itemByName.has(name), 'No item has this name.');
export const MapName = z.string().refine((name) => name in atlas().maps, 'No map has this name.');
const place = { location: MapName, x: z.int(), y: z.int() };

const Crafting = z.strictObject({
  recipes: z.array(
    z.strictObject({
      name: ItemName,
      needs: z.record(ItemName, Count),
      unlock: z.union([z.literal('start'), z.tuple([Skill, Count])]).optional(),
      status: Status,
    }),
  ),
  placeables: z.record(
    ItemName,
    z.strictObject({
      passable: z.boolean().default(false),
      /** A floor, which cannot be laid on soil. */
      paves: z.boolean().default(false),
      slots: Count.optional(),
      waters: z.number().positive().optional(),
      guards: z.number().positive().optional(),
      status: Status,
    }),
  ),
});

const Shop = z.strictObject({
  status: Status,
  keeper: z.string(),
  /** Where the keeper stands to serve. */
  post: z.strictObject(place),
  hours: z.tuple([Count, Count]),
  closedOn: z.enum(WEEKDAYS),
  festivals: z.record(Season, z.array(Count)),
  buys: z.array(Category),
  stock: z.array(
    z.strictObject({ item: ItemName, price: Count, seasons: z.array(Season), fromYear: Count.default(1) }),
  ),
});

const Forage = z.strictObject({
  status: Status,
  tries: Count,
  most: Count,
  maps: z.record(MapName, z.record(Season, z.array(ItemName).min(1))),
});

const Tastes = z.partialRecord(z.enum(TASTES), z.array(z.union([Category, ItemName])));
const Stop = z.strictObject({ time: Count, ...place });

const VillagerRule = z.strictObject({
  name: z.string(),
  status: Status,
  birthday: z.strictObject({ season: Season, day: Count }),
  /** The size of their friendship meter. */
  hearts: Count,
  tastes: Tastes,
  schedule: z.tuple([Stop], Stop),
});
export type VillagerRule = z.infer<typeof VillagerRule>;

const People = z.strictObject({ sharedTastes: Tastes, villagers: z.array(VillagerRule) });

export const crafting: () => z.infer<typeof Crafting> = once(() =>
  readTable('rules', 'crafting.yaml', Crafting),
);
export const shop: () => z.infer<typeof Shop> = once(() => readTable('rules', 'shop.yaml', Shop));
export const forage: () => z.infer<typeof Forage> = once(() => readTable('rules', 'forage.yaml', Forage));
export const people: () => z.infer<typeof People> = once(() => readTable('rules', 'villagers.yaml', People));
