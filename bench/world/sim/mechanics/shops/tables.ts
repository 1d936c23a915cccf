import { z } from 'zod';
import { Season } from '../../../../../harness/contract/protocol/state.js';
import { WEEKDAYS } from '../../../../../harness/contract/text/clock.js';
import { Count, once, readTable, Status } from '../../core/data.js';
import { Category, ItemName } from '../../core/items.js';
import { MapName } from '../../core/maps.js';

const Shop = z.strictObject({
  status: Status,
  keeper: z.string(),
  /** Where the keeper stands to serve. */
  post: z.strictObject({ location: MapName, x: z.int(), y: z.int() }),
  hours: z.tuple([Count, Count]),
  closedOn: z.array(z.enum(WEEKDAYS)),
  festivals: z.record(Season, z.array(Count)),
  buys: z.array(Category),
  stock: z.array(
    z.strictObject({ item: ItemName, price: Count, seasons: z.array(Season), fromYear: Count.default(1) }),
  ),
});

export type Shop = z.infer<typeof Shop>;

export const shops: () => readonly Shop[] = once(() =>
  readTable(new URL('shops.yaml', import.meta.url), z.array(Shop)),
);

/** The shops on a map. */
export function shopsIn(location: string): Shop[] {
  return shops().filter(({ post }) => post.location === location);
}

export function shopKeptBy(name: string): Shop {
  const shop = shops().find(({ keeper }) => keeper === name);
  if (!shop) throw new Error(`${name} keeps no shop.`);
  return shop;
}
