import { z } from 'zod';

/** The offer `Pizza Recipe` teaches `Pizza`. */
export const RECIPE_SUFFIX = ' Recipe';
/** The offer `Open Geode` breaks a `Geode` from the bag. */
export const GEODE_PREFIX = 'Open ';

/** Something that a shop sells. Buying it can change the shop's other offers, and their order. */
export const Offer = z.strictObject({
  name: z.string(),
  price: z.int(),
  /** Absent for an item that goes in the bag. An `order` joins `Delta.orders` under the offer's name. */
  kind: z.enum(['recipe', 'backpack', 'order', 'geode']).optional(),
  /** What it takes from the bag besides its price. */
  needs: z.array(z.strictObject({ name: z.string(), count: z.int() })).optional(),
});
export type Offer = z.infer<typeof Offer>;

/**
 * Something paid for that takes days. A tool leaves the orders when it is picked up, as an offer that costs
 * nothing. The Joja membership and its projects stay for good.
 */
export const Order = z.strictObject({
  /** The `daysPlayed` on which it will be ready. Absent once it is. */
  due: z.int().optional(),
});
export type Order = z.infer<typeof Order>;

export const MEMBERSHIP = 'Joja Membership';
export const PROJECTS = ['Minecarts', 'Panning', 'Bridge', 'Greenhouse', 'Bus'].map(
  (work) => `${work} Project`,
);
const TIERS = ['Copper', 'Steel', 'Gold', 'Iridium'];
export const UPGRADES = TIERS.flatMap((tier) =>
  ['Axe', 'Pickaxe', 'Hoe', 'Watering Can'].map((tool) => `${tier} ${tool}`),
);
/** All that can be ordered. */
export const ORDERS = [...UPGRADES, MEMBERSHIP, ...PROJECTS];
