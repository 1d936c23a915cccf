import { distance } from '../../../../../harness/contract/protocol/geometry.js';
import type { Exit, Menu } from '../../../../../harness/contract/protocol/state.js';
import { weekdayOf } from '../../../../../harness/contract/text/clock.js';
import { itemNamed, spend, stow } from '../../core/bag.js';
import { timeAfter } from '../../core/calendar.js';
import { catalogue } from '../../core/items.js';
import { defineState, type Mechanic } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, blocked, DONE, type Script } from '../../core/script.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { townOf } from '../villagers/whereabouts.js';
import { type Shop, shopKeptBy, shops, shopsIn } from './tables.js';

/** The keeper whose counter the farmer last opened. */
const stateOf = defineState<{ keeper: string }>('shops', () => ({ keeper: '' }));

function tradesToday({ date }: SimWorld, { closedOn, festivals }: Shop): boolean {
  return !closedOn.includes(weekdayOf(date.day)) && !festivals[date.season].includes(date.day);
}

function isWithin({ clock }: SimWorld, [from, until]: readonly [number, number]): boolean {
  return timeAfter(clock) >= from && timeAfter(clock) < until;
}

/** A door that keeps hours is also locked on a day when no shop behind it trades. */
function isLocked(world: SimWorld, { hours, to }: Exit): boolean {
  if (!hours) return false;
  const inside = shopsIn(to);
  return !isWithin(world, hours) || (inside.length > 0 && !inside.some((shop) => tradesToday(world, shop)));
}

function isServing(world: SimWorld, shop: Shop): boolean {
  const { keeper, post, hours } = shop;
  const server = townOf(world).villagers[keeper];
  // A keeper stands beside the post if it was taken when they came.
  const atPost = server?.location === post.location && distance(server, post) <= 1;
  return atPost && tradesToday(world, shop) && isWithin(world, hours);
}

/** A counter belongs to the shop whose post is nearest. Null if nobody serves. */
function openCounter(world: SimWorld, counter: Place): Menu | null {
  const [shop] = shopsIn(counter.location).sort(
    (a, b) => distance(a.post, counter) - distance(b.post, counter),
  );
  if (!shop || !isServing(world, shop)) return null;
  const { season, year } = world.date;
  const offers = shop.stock
    .filter(({ seasons, fromYear }) => seasons.includes(season) && year >= fromYear)
    .map(({ item, price }) => ({ name: item, price }));
  stateOf(world).keeper = shop.keeper;
  return { kind: 'shop', text: `${shop.keeper}'s shop`, choices: [], offers };
}

function* buy(world: SimWorld, actor: Actor, { index, count }: ActionOf<'buy'>): Script {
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

function* sell(world: SimWorld, actor: Actor, { slot, count }: ActionOf<'sell'>): Script {
  if (actor.menu?.kind !== 'shop') return blocked('no_choice');
  yield rules().actionTicks.menu;
  const stack = actor.bag[slot];
  const category = stack && catalogue().itemById.get(stack.id)?.category;
  if (stack?.price === undefined || !category || !shopKeptBy(stateOf(world).keeper).buys.includes(category))
    return blocked('no_item');
  const sold = Math.min(count, stack.count);
  actor.money += sold * stack.price;
  spend(actor.bag, stack, sold);
  world.count(`sold.${stack.name}`, sold);
  return DONE;
}

/** Buying and selling over a counter. Each shop is an entry of shops.yaml. */
export const mechanic: Mechanic = {
  yields: () => shops().flatMap(({ stock }) => stock),
  bars: (world, _, exit) => isLocked(world, exit) || undefined,
  open: (world, place) => (world.spotAt(place) === 'counter' ? () => openCounter(world, place) : undefined),
  actions: { buy, sell },
  farmerOnly: ['buy', 'sell'],
  inMenu: ['buy', 'sell'],
};
