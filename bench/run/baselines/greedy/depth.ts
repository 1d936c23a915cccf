// It spends its gold on food, and each day mines from the lift's last stop for as long as it can.
import { type Calls, call, type GreedyPlay, goTo, type Player, waitUntil } from './play.js';
import { numberIn, type View } from './view.js';

const LEAST = { stamina: 20, health: 35 };
const LAST_HOUR = 2300;
const LIFT_STEP = 5;
const GOLD_FLOOR = 80;
const FOOD = 'Salad';

function isSpent(view: View): boolean {
  const health = view.find(/Health (\d+)/);
  return view.stamina <= LEAST.stamina || (health !== '' && Number(health) <= LEAST.health);
}

function* buyFood(player: Player): Calls {
  yield* waitUntil(player, 1200);
  if (!(yield* goTo(player, 'Saloon'))) return;
  const price = numberIn((yield* call(player, 'stock')).text, new RegExp(`${FOOD} (\\d+)g`));
  const count = price && Math.floor(player.view.money / price);
  if (count > 0) yield* call(player, 'buy', { item: FOOD, count });
}

/** Two of its most filling food. False if it has none. */
function* eat(player: Player): Calls<boolean> {
  const [best] = [...player.view.foods].filter(([, energy]) => energy > 0).sort((a, b) => b[1] - a[1]);
  if (best) yield* call(player, 'eat', { item: best[0], count: Math.min(2, player.view.countOf(best[0])) });
  return best !== undefined;
}

export const depth: GreedyPlay = {
  score: /\blowestFloor\b/,
  begin(player) {
    let hasShopped = false;
    return function* () {
      if (!hasShopped) yield* buyFood(player);
      hasShopped = true;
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
