// Fishes for the rest of the day, and eats the cheapest catches to go on. It tries each water, and keeps to the best.
import { sum } from '../../../base/collections.js';
import { type Calls, call, goTo, type Player, paceOf } from './play.js';
import { Shop } from './shopping.js';
import { numberIn, type View } from './view.js';

const WATERS = ['Mountain', 'Beach', 'Town'];
const LATEST = { start: 2100, end: 2300 };
const LEAST = { stamina: 60, slots: 3, pace: 6 };
/** Nothing is eaten that fetches more than this for each point of stamina. */
const GOLD_PER_STAMINA = 3;
/** With more days left than this, practice and gear are worth a loss. */
const DAYS_TO_REPAY = 8;
const TOP_LEVEL = 10;
const ROD = { name: 'Fiberglass Rod', level: 2, purse: 2200 };
const BAIT = { name: 'Bait', low: 30, lot: 400, price: 5 };

/** The score, were the bag sold. Bait is left out, since attaching it takes it from the bag. */
function worthOf(view: View): number {
  const { prices } = view;
  return (
    view.score +
    sum(view.bag, ({ name, count }) => (name === BAIT.name ? 0 : count * (prices.get(name) ?? 0)))
  );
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
  /** By water, what a cast gained on the last visit, and the level then. */
  readonly #visits = new Map<string, { gain: number; level: number }>();
  readonly #willy: Shop;

  constructor(private readonly player: Player) {
    this.#willy = new Shop(player, 'FishShop');
  }

  /** A water that is untried, or was tried at a much lower level; else the best, if it pays or is practice. */
  #water(): string | undefined {
    const { view } = this.player;
    const level = levelIn(view);
    const isEarly = view.daysLeft > DAYS_TO_REPAY;
    const untried = WATERS.find((water) => (this.#visits.get(water)?.level ?? -TOP_LEVEL) < level - 5);
    const [best] = [...this.#visits].sort(([, a], [, b]) => b.gain - a.gain);
    if (untried && isEarly) return untried;
    return best && (best[1].gain > 0 || (isEarly && level < TOP_LEVEL)) ? best[0] : undefined;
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
    const water = player.offers('fish') && this.#water();
    while (water && player.view.time < LATEST.start && paceOf(player) >= LEAST.pace) {
      const meal = player.view.stamina < LEAST.stamina ? mealIn(player.view) : [];
      if (meal.length > 0) yield* call(player, 'eat', { item: meal.join(', ') });
      if (player.view.stamina < LEAST.stamina || player.view.freeSlots < LEAST.slots) return;
      if (!(yield* goTo(player, water))) return;
      const { view } = player;
      const bait = view.countOf(ROD.name) > 0 && view.countOf(BAIT.name) > 0 && { attach: [BAIT.name] };
      const { ok, text } = yield* call(player, 'fish', { until: LATEST.end, discardTrash: true, ...bait });
      const gain = (worthOf(player.view) - worthOf(view)) / Math.max(1, numberIn(text, /^cast (\d+)/));
      this.#visits.set(water, { gain, level: levelIn(view) });
      if (!ok) return;
    }
  }
}
