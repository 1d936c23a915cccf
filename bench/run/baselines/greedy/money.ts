import { Angling } from './angling.js';
import { Farming } from './farming.js';
import { Gathering } from './gathering.js';
import { type Calls, call, floods, type GreedyPlay, goTo, type Player, paceOf, work } from './play.js';
import { Machines, tendAnimals } from './ranching.js';
import { numberIn } from './view.js';

/** The calls a day that must be left for each chore to be done. */
const PACE = { harvest: 3, sowing: 4, machines: 4, animals: 6 };

/** So many of the nights before a bill may bring nothing. */
const LEAN_NIGHTS = 2;

/** Where selling lowers prices, a farmer with this much money ships about so many of a kind each night. */
const PURSE = 2000;
const NIGHTLY = 15;

/** What is of more use than its price until the last day. */
const SUPPLIES = /Seeds$|Starter$|Bulb$|Sprinkler$|^(Salad|Hay|Bait)$/;

function goodsOf({ view }: Player): string[] {
  return [...view.prices].flatMap(([name, price]) =>
    price > 0 && (view.daysLeft === 1 || !SUPPLIES.test(name)) ? name : [],
  );
}

/** What can be spent, for so many days, without missing a sum that the condition of failure wants in hand. */
function spareFor({ instructions, view }: Player, days: number, income: number): number {
  const bills = [...instructions.matchAll(/day >= (\d+) and money < (\d+)/g)].map(([, day, sum]) => {
    const nights = Math.max(0, Number(day) - view.day);
    return nights > days ? 0 : Number(sum) - income * Math.max(0, nights - LEAN_NIGHTS);
  });
  return view.money - Math.max(0, ...bills);
}

function* shipGoods(player: Player, machines: Machines): Calls {
  // The machines are listed only on the Farm.
  if (goodsOf(player).length === 0 || (player.offers('load') && !(yield* goTo(player, 'Farm')))) return;
  const mayHold = floods(player) && player.view.freeSlots > 2 && player.view.money > PURSE;
  const lots = goodsOf(player).flatMap((item) => {
    const spare = player.view.countOf(item) - machines.wants(item);
    const count = mayHold
      ? Math.min(spare, Math.max(NIGHTLY, Math.ceil(spare / player.view.daysLeft)))
      : spare;
    return count > 0 ? `${item} x${count}` : [];
  });
  if (lots.length > 0) yield* call(player, 'ship', { item: lots.join(', ') });
}

/** Does each chore as it falls due, and ships every night. It buys only seeds, a rod and bait. */
export const money: GreedyPlay = {
  score: /^money\b/,
  begin(player) {
    /** What the last few nights paid. The least of them is counted on to come again. */
    let takings = [0, 0, 0];
    const farming = new Farming(player, (days) => spareFor(player, days, Math.min(...takings)));
    const machines = new Machines(player);
    const angling = new Angling(player);
    const gathering = new Gathering(player);
    return function* day() {
      takings = [...takings.slice(1), numberIn(player.view.report.text, /money \+(\d+)g/)];
      yield* work(player, 'harvest', player.view.tiles(/^pickup /));
      if (paceOf(player) < PACE.harvest && player.view.daysLeft > 1) return;
      yield* farming.harvest();
      if (paceOf(player) >= PACE.animals && player.offers('tend')) yield* tendAnimals(player);
      if (paceOf(player) >= PACE.machines) yield* machines.run(() => goodsOf(player));
      yield* angling.equip();
      if (paceOf(player) >= PACE.sowing) yield* farming.sow();
      yield* angling.fish();
      yield* gathering.round();
      yield* shipGoods(player, machines);
    };
  },
};
