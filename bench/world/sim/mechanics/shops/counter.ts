// Opening a counter, and buying and selling over it.

import type { Menu } from '../../../../../harness/contract/protocol/state.js';
import { spend } from '../../core/bag.js';
import { flood, quote } from '../../core/market.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, type Script } from '../../core/script.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { without } from '../crafting/ingredients.js';
import type { Deal } from './deal.js';
import { bidFor, goodsOf } from './goods.js';
import { whyShut } from './hours.js';
import { SERVICES } from './services.js';
import { type Shop, shopOn } from './tables.js';

/** All that the shop sells now: its goods, and then its services. */
function dealsAt(world: SimWorld, shop: Shop): Deal[] {
  return [...goodsOf(world, shop), ...shop.services.flatMap((service) => SERVICES[service](world))];
}

function menuOf(world: SimWorld, shop: Shop): Menu {
  const offers = dealsAt(world, shop).map(({ deliver: _, single: __, ...offer }) => offer);
  return { kind: 'shop', text: `${shop.keeper}'s shop`, choices: [], offers };
}

export function* openCounter(world: SimWorld, actor: Actor, shop: Shop): Script {
  yield rules().actionTicks.interact;
  if (actor !== world.farmer) return blocked('farmer_only');
  const detail = whyShut(world, shop);
  if (detail) return { ...blocked('closed'), detail };
  actor.menu = menuOf(world, shop);
  return DONE;
}

function openShopOf({ menu, location }: Actor): Shop | undefined {
  return menu?.kind === 'shop' ? shopOn(location) : undefined;
}

/** Takes the price and the items for one, and gives them back if it cannot be delivered. */
function settle(actor: Actor, { price, needs, deliver }: Deal): boolean {
  const { bag } = actor;
  const rest = needs ? without(bag, Object.fromEntries(needs.map(({ name, count }) => [name, count]))) : bag;
  if (!rest || actor.money < price) return false;
  actor.bag = rest;
  const delivered = deliver();
  if (delivered) actor.money -= price;
  else actor.bag = bag;
  return delivered;
}

export function* buy(world: SimWorld, actor: Actor, { index, count }: ActionOf<'buy'>): Script {
  const shop = openShopOf(actor);
  const offer = actor.menu?.offers?.[index];
  if (!shop || !offer) return blocked('no_choice');
  yield rules().actionTicks.menu;
  const deal = dealsAt(world, shop).find(({ name }) => name === offer.name);
  if (!deal) return blocked('no_choice');
  let left = deal.single ? 1 : count;
  while (left > 0 && settle(actor, deal)) left -= 1;
  actor.menu = menuOf(world, shop);
  return DONE;
}

export function* sell(world: SimWorld, actor: Actor, { slot, count }: ActionOf<'sell'>): Script {
  const shop = openShopOf(actor);
  if (!shop) return blocked('no_choice');
  yield rules().actionTicks.menu;
  const stack = actor.bag[slot];
  const sold = Math.min(count, stack?.count ?? 0);
  const bid = stack ? bidFor(shop, { ...stack, price: quote(world, actor, stack, sold) }) : undefined;
  if (!stack || bid === undefined) return blocked('no_item');
  actor.money += sold * bid;
  flood(world, stack, sold);
  spend(actor.bag, stack, sold);
  world.count(`sold.${stack.name}`, sold);
  return DONE;
}
