// It spends each outing on another place, picks what lies there, and hands in whatever a bundle takes.
import { type Calls, call, type GreedyPlay, goTo, type Player, work } from './play.js';
import type { View } from './view.js';

/** A map to fish and forage on, or a floor to mine from. */
const OUTINGS = ['Mountain', 'Beach', 20, 'Forest', 40, 'Town'];
/** About what an outing takes, with its share of handing in. */
const CALLS_AN_OUTING = 4.5;
const FEW_SLOTS = 10;

function needsIn(view: View): string {
  return view.find(/^Bundles: .*\n((?:[A-Z][\w ]+(?: \(.*?\))?\. .*\n)+)/m);
}

/** The view stars each need that the bag can meet. */
function* handIn(player: Player): Calls {
  const starred = needsIn(player.view).matchAll(/(?:: |, |of )(?:\d+ )?(?:gold )?([A-Z][\w. ']+)\*/g);
  const items = [...new Set([...starred].map(([, name]) => name))];
  if (items.length > 0) yield* call(player, 'offer', { items });
  const needs = needsIn(player.view);
  const spare = [...player.view.prices.keys()].filter((name) => !needs.includes(name));
  if (spare.length > 0 && player.view.daysLeft > 1) yield* call(player, 'ship', { item: spare.join(', ') });
  for (const [bundle, gold] of needs.matchAll(/(\d+)g\b/g))
    if (Number(gold) <= player.view.money) yield* call(player, 'offer', { bundle });
}

function* goOut(player: Player, place: string | number): Calls {
  if (typeof place === 'number') {
    if ((yield* call(player, 'descend', { floor: place })).ok)
      yield* call(player, 'mine', { floors: 5, ore: true });
    return;
  }
  if (!(yield* goTo(player, place))) return;
  const needs = needsIn(player.view);
  const wanted = player.view
    .lists(/^pickup /)
    .filter(({ label }) => needs.includes(label.replace('pickup ', '')));
  yield* work(
    player,
    'harvest',
    wanted.flatMap(({ tiles }) => tiles.slice(0, 1)),
  );
  yield* call(player, 'fish', { until: 2100, discardTrash: true });
}

export const bundles: GreedyPlay = {
  score: /\bbundlesDone\b/,
  begin(player) {
    let outings = 0;
    return function* () {
      const { callsLeft, daysLeft, freeSlots } = player.view;
      if (freeSlots < FEW_SLOTS || daysLeft === 1) yield* handIn(player);
      // It goes out every other day unless it has the calls for more, and keeps some for the last day.
      const spare = callsLeft - daysLeft - 2 * CALLS_AN_OUTING;
      const isOff = daysLeft % 2 === 1 && spare < CALLS_AN_OUTING * daysLeft;
      if (daysLeft > 1 && spare > 0 && !isOff)
        yield* goOut(player, OUTINGS[outings++ % OUTINGS.length] ?? 'Town');
    };
  },
};
