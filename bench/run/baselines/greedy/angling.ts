// Fishes for the rest of the day, and eats the cheapest catches to go on. It tries each water, and keeps to the best.
import { sum } from '../../../../harness/base/collections.js';
import { type Calls, call, goTo, type Player, paceOf } from './play.js';
import { Shop } from './shopping.js';
import { numberIn, type View } from './view.js';

const WATERS = ['Mountain', 'Beach', 'Town'];
const LATEST = { start: 2100, end: 2300 };
const LEAST = { stamina: 60, slots: 3, pace: 6 };
/** Nothing is eaten that fetches more than this for each point of stamina. */
const GOLD_PER_STAMINA = 3;
/** With more days left than this, waters are tried, gear is bought, and ready money is worth a loss. */
const DAYS_TO_REPAY = 8;
const TRIAL_CASTS = 8;
/** A farmer with less than `purse` counts each gold in hand as so much more, since it buys seeds. */
const SHORT = { purse: 1000, premium: 1 };
const ROD = { name: 'Fiberglass Rod', level: 2, purse: 2200 };
const BAIT = { name: 'Bait', low: 30, lot: 400, price: 5 };

/** What the bag would fetch. Bait is left out, since attaching it takes it from the bag. */
function worthOf(view: View): number {
  const { prices } = view;
  return sum(view.bag, ({ name, count }) => (name === BAIT.name ? 0 : count * (prices.get(name) ?? 0)));
}

function levelIn({ text }: View): number {
  return numberIn(text, /^Levels: .*fishing (\d+)/m);
}

/** The cheapest food that would restore the farmer, as a list for `eat`. */
function mealIn(view: View): string[] {
  const { prices, foods } = view;
  const cost = ([name, energy]: [string, number]): number => (prices.get(name) ?? 0) / energy;
  const cheap = [...foods].filter((food) => food[1] > 0 && cost(food) <= GOLD_PER_STAMINA);
  let hunger = numberIn(view.text, /Stamina -?\d+\/(\d+)/) - view.stamina;
  return cheap
    .sort((a, b) => cost(a) - cost(b))
    .flatMap(([name, energy]) => {
      const count = Math.min(view.countOf(name), Math.floor(hunger / energy));
      hunger -= count * energy;
      return count > 0 ? `${name} x${count}` : [];
    });
}

export class Angling {
  /** By water, what a cast added on the last visit: to the goods, and to the score once they are sold. */
  readonly #visits = new Map<string, { goods: number; gain: number }>();
  readonly #willy: Shop;

  constructor(private readonly player: Player) {
    this.#willy = new Shop(player, 'FishShop');
  }

  /** A water that is untried, or else the best, if it pays. */
  #water(): string | undefined {
    const { daysLeft, money } = this.player.view;
    const isEarly = daysLeft > DAYS_TO_REPAY;
    const untried = WATERS.find((water) => !this.#visits.has(water));
    if (untried && isEarly) return untried;
    const premium = isEarly && money < SHORT.purse ? SHORT.premium : 0;
    const [best] = [...this.#visits]
      .map(([water, { goods, gain }]) => ({ water, worth: gain + premium * goods }))
      .sort((a, b) => b.worth - a.worth);
    return best && best.worth > 0 ? best.water : undefined;
  }

  /** Buys a rod that takes bait, and keeps it in bait. */
  *equip(): Calls {
    const { player } = this;
    if (!player.offers('fish') || !this.#water() || player.view.daysLeft < DAYS_TO_REPAY / 2) return;
    const hasRod = (): boolean => player.view.countOf(ROD.name) > 0;
    if (!hasRod() && levelIn(player.view) >= ROD.level && player.view.money >= ROD.purse)
      yield* this.#willy.ask('buy', { item: ROD.name, count: 1 });
    const held = player.view.countOf(BAIT.name) + numberIn(player.view.text, /Bait \((\d+) left/);
    const count = Math.min(BAIT.lot, Math.floor(player.view.money / BAIT.price));
    if (hasRod() && held < BAIT.low && count > 2 * BAIT.low)
      yield* this.#willy.ask('buy', { item: BAIT.name, count });
  }

  *fish(): Calls {
    const { player } = this;
    while (player.offers('fish') && player.view.time < LATEST.start && paceOf(player) >= LEAST.pace) {
      const water = this.#water();
      if (!water) return;
      const meal = player.view.stamina < LEAST.stamina ? mealIn(player.view) : [];
      if (meal.length > 0) yield* call(player, 'eat', { item: meal.join(', ') });
      if (player.view.stamina < LEAST.stamina || player.view.freeSlots < LEAST.slots) return;
      if (!(yield* goTo(player, water))) return;
      const { view } = player;
      const bait = view.countOf(ROD.name) > 0 && view.countOf(BAIT.name) > 0 && { attach: [BAIT.name] };
      const trial = !this.#visits.has(water) && { casts: TRIAL_CASTS };
      const orders = { until: LATEST.end, discardTrash: true, ...bait, ...trial };
      const { ok, text } = yield* call(player, 'fish', orders);
      const casts = Math.max(1, numberIn(text, /^cast (\d+)/));
      const goods = (worthOf(player.view) - worthOf(view)) / casts;
      this.#visits.set(water, { goods, gain: goods + (player.view.score - view.score) / casts });
      if (!ok) return;
    }
  }
}
