import { RECIPE_SUFFIX } from '../../../../../harness/contract/protocol/shops.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { itemNamed, stow } from '../../core/bag.js';
import { catalogue } from '../../core/items.js';
import { HOUSE } from '../../core/maps.js';
import { priceFactor } from '../../core/market.js';
import type { SimWorld } from '../../core/world.js';
import { knows, teach } from '../crafting/known.js';
import type { Deal } from './deal.js';
import { isReady } from './state.js';
import { type Row, type Shop, services } from './tables.js';

function isOnSale(world: SimWorld, row: Row): boolean {
  const { date, farmer } = world;
  return (
    row.seasons.includes(date.season) &&
    date.year >= row.fromYear &&
    date.year <= (row.untilYear ?? date.year) &&
    world.daysPlayed >= row.fromDay &&
    (!row.level || farmer.levels[row.level[0]] >= row.level[1]) &&
    (farmer.lowestFloor ?? 0) >= (row.floor ?? 0) &&
    !(row.kitchen && !world.map(HOUSE).kitchen) &&
    !(row.unlessHeld && farmer.bag.some((stack) => stack?.name === row.item)) &&
    !(row.recipe && knows(world, row.recipe))
  );
}

/** Puts one bought item in the farmer's bag, if there is room. */
export function handOver(world: SimWorld, name: string): boolean {
  const stowed = stow(world.farmer.bag, itemNamed(name, 1));
  world.count(`bought.${name}`, stowed);
  return stowed > 0;
}

/** The rows of the shop's table that are on sale now. */
export function goodsOf(world: SimWorld, shop: Shop): Deal[] {
  const markup = isReady(world, services().membership.name) ? 1 : shop.markup;
  return shop.stock
    .filter((row) => isOnSale(world, row))
    .map(({ item = '', recipe, unlessHeld, noMarkup, price: listed }): Deal => {
      const price = Math.ceil((noMarkup ? listed : Math.floor(listed * markup)) * priceFactor(world, item));
      if (!recipe) return { name: item, price, single: unlessHeld, deliver: () => handOver(world, item) };
      const deliver = (): true => teach(world, recipe);
      return { name: recipe + RECIPE_SUFFIX, price, kind: 'recipe', single: true, deliver };
    });
}

/** What the shop pays for one of the item. Undefined if it does not buy it. */
export function bidFor(
  { buys, pays }: Shop,
  { id, name, price }: Pick<Item, 'id' | 'name' | 'price'>,
): number | undefined {
  const category = catalogue().itemById.get(id)?.category;
  const [special] = Object.entries(pays).find(([, names]) => names.includes(name)) ?? [];
  if (special) return Number(special);
  return buys.some((wanted) => wanted === category || wanted === name) ? price : undefined;
}
