import { Angling } from './angling.js';
import { Farming } from './farming.js';
import { type Calls, call, type GreedyPlay, goTo, type Player, paceOf, work } from './play.js';
import { Machines, tendAnimals } from './ranching.js';

/** The calls a day that must be left for each chore to be done. */
const PACE = { sowing: 3, machines: 4, animals: 6, fishing: 6 };

/** What is of more use than its price until the last day. */
const SUPPLIES = /Seeds$|Starter$|Bulb$|Sprinkler$|^(Salad|Hay)$/;

function goodsOf({ view }: Player): string[] {
  return [...view.prices].flatMap(([name, price]) =>
    price > 0 && (view.daysLeft === 1 || !SUPPLIES.test(name)) ? name : [],
  );
}

/** The largest sum that the condition of failure wants in hand within so many days. */
function owedWithin({ instructions, view }: Player, days: number): number {
  const bills = [...instructions.matchAll(/day >= (\d+) and money < (\d+)/g)];
  return Math.max(0, ...bills.map(([, day, sum]) => (Number(day) <= view.day + days ? Number(sum) : 0)));
}

function* shipGoods(player: Player): Calls {
  if (goodsOf(player).length > 0 && (yield* goTo(player, 'Farm')))
    yield* call(player, 'ship', { item: goodsOf(player).join(', ') });
}

/** Does each chore as it falls due, and ships everything every night. It buys nothing but seeds. */
export const money: GreedyPlay = {
  score: /^money\b/,
  begin(player) {
    const farming = new Farming(player, (days) => owedWithin(player, days));
    const machines = new Machines(player);
    const angling = new Angling(player);
    return function* day() {
      yield* work(player, 'harvest', player.view.tiles(/^pickup /));
      yield* farming.harvest();
      if (paceOf(player) >= PACE.animals && player.offers('tend')) yield* tendAnimals(player);
      if (paceOf(player) >= PACE.machines) yield* machines.run(() => goodsOf(player));
      if (paceOf(player) >= PACE.sowing) yield* farming.sow();
      if (paceOf(player) >= PACE.fishing) yield* angling.fish();
      yield* shipGoods(player);
    };
  },
};
