import { distance } from '../../../harness/contract/protocol/geometry.js';
import type { Exit, Menu } from '../../../harness/contract/protocol/state.js';
import { itemNamed, spend, stow } from './bag.js';
import { timeAfter, weekdayOf } from './calendar.js';
import { rules } from './rules.js';
import { type ActionOf, blocked, DONE, type Script } from './script.js';
import { shop } from './tables.js';
import type { Actor, SimWorld } from './world.js';

function isOpen({ date, clock }: SimWorld, [from, until]: readonly [number, number]): boolean {
  const { closedOn, festivals } = shop();
  if (weekdayOf(date) === closedOn || festivals[date.season].includes(date.day)) return false;
  return timeAfter(clock) >= from && timeAfter(clock) < until;
}

/** The shop's is the only door that keeps hours. */
export function isLocked(world: SimWorld, { hours }: Exit): boolean {
  return hours !== undefined && !isOpen(world, hours);
}

/** What the counter opens; null if nobody serves. */
export function shopMenu(world: SimWorld): Menu | null {
  const { keeper, post, hours, stock } = shop();
  const { season, year } = world.date;
  const server = world.villagers.get(keeper);
  // He stands beside his post if it was taken when he came.
  if (!isOpen(world, hours) || server?.location !== post.location || distance(server, post) > 1) return null;
  const offers = stock
    .filter(({ seasons, fromYear }) => seasons.includes(season) && year >= fromYear)
    .map(({ item, price }) => ({ name: item, price }));
  return { kind: 'shop', text: `${keeper}'s shop`, choices: [], offers };
}

export function* buy(world: SimWorld, actor: Actor, { index, count }: ActionOf<'buy'>): Script {
  const offer = actor.menu?.offers?.[index];
  if (!offer) return blocked('no_choice');
  yield rules().actionTicks.menu;
  const bought = stow(
    actor.bag,
    itemNamed(offer.name, Math.min(count, Math.floor(actor.money / offer.price))),
  );
  actor.money -= bought * offer.price;
  world.count(`bought.${offer.name}`, bought);
  return DONE;
}

export function* sell(world: SimWorld, actor: Actor, { slot, count }: ActionOf<'sell'>): Script {
  if (actor.menu?.kind !== 'shop') return blocked('no_choice');
  yield rules().actionTicks.menu;
  const stack = actor.bag[slot];
  const category = stack && rules().itemById.get(stack.id)?.category;
  if (stack?.price === undefined || !category || !shop().buys.includes(category)) return blocked('no_item');
  const sold = Math.min(count, stack.count);
  actor.money += sold * stack.price;
  spend(actor.bag, stack, sold);
  world.count(`sold.${stack.name}`, sold);
  return DONE;
}
