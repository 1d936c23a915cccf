// It spends its gold on a sword and food, mines from the lift's last stop, and fishes in the morning if it has no food.
import { type Calls, call, type GreedyPlay, goTo, type Player, waitUntil } from './play.js';
import { numberIn, type View } from './view.js';

const LEAST = { stamina: 20, health: 35 };
const LAST_HOUR = 2300;
const LIFT_STEP = 5;
const GOLD_FLOOR = 80;
const FOOD = 'Salad';
const SWORD = { item: 'Wood Mallet', price: 2000, opens: 1400 };
const MEAL = 180;

function isSpent(view: View): boolean {
  const health = view.find(/Health (\d+)/);
  return view.stamina <= LEAST.stamina || (health !== '' && Number(health) <= LEAST.health);
}

function* shop(player: Player): Calls {
  const kept = player.view.money >= 2 * SWORD.price ? SWORD.price : 0;
  yield* waitUntil(player, 1200);
  if (!(yield* goTo(player, 'Saloon'))) return;
  const price = numberIn((yield* call(player, 'stock')).text, new RegExp(`${FOOD} (\\d+)g`));
  const count = price && Math.floor((player.view.money - kept) / price);
  if (count > 0) yield* call(player, 'buy', { item: FOOD, count });
  if (kept === 0) return;
  yield* waitUntil(player, SWORD.opens);
  if (yield* goTo(player, 'AdventureGuild')) yield* call(player, 'buy', { item: SWORD.item, count: 1 });
}

/** A meal of the food that it has most of. False if it has none. */
function* eat(player: Player): Calls<boolean> {
  const { view } = player;
  const storeOf = ([item, energy]: [string, number]): number => energy * view.countOf(item);
  const [best] = [...view.foods].filter(([, energy]) => energy > 0).sort((a, b) => storeOf(b) - storeOf(a));
  if (!best) return false;
  const [item, energy] = best;
  return (yield* call(player, 'eat', { item, count: Math.min(Math.ceil(MEAL / energy), view.countOf(item)) }))
    .ok;
}

export const depth: GreedyPlay = {
  score: /\blowestFloor\b/,
  begin(player) {
    let hasShopped = false;
    return function* () {
      if (!hasShopped) yield* shop(player);
      hasShopped = true;
      const isHungry = [...player.view.foods.values()].every((energy) => energy <= 0);
      if (isHungry && player.offers('fish') && (yield* goTo(player, 'Mountain')))
        yield* call(player, 'fish', { until: 1400, discardTrash: true });
      yield* goTo(player, 'Mine');
      const floor = numberIn(player.view.text, /th floor to (\d+)/);
      yield* call(player, 'descend', floor > 0 ? { floor } : {});
      while (player.view.location.startsWith('Underground') && player.view.time < LAST_HOUR) {
        if (isSpent(player.view)) {
          if (yield* eat(player)) continue;
          return;
        }
        const before = player.view.time;
        const ore = numberIn(player.view.location, /(\d+)$/) >= GOLD_FLOOR;
        const orders = { floors: LIFT_STEP, minHealth: LEAST.health, until: LAST_HOUR, ore };
        const { ok } = yield* call(player, 'mine', orders);
        const isStuck = !ok && player.view.time === before && !isSpent(player.view);
        if (isStuck && !(yield* call(player, 'descend')).ok) return;
      }
    };
  },
};
