// Spends what stamina is left on fishing. It tries each water, and then keeps to the one that last paid best.
import { sum } from '../../../base/collections.js';
import { type Calls, call, goTo, type Player } from './play.js';
import { numberIn, type View } from './view.js';

const WATERS = ['Mountain', 'Beach', 'Town', 'Forest'];
const TRIAL_CASTS = 8;
const LEAST_STAMINA = 70;
const LATEST = { start: 1900, end: 2200 };

/** The score, were the bag sold. */
function worthOf(view: View): number {
  const { prices } = view;
  return view.score + sum(view.bag, ({ name, count }) => count * (prices.get(name) ?? 0));
}

export class Angling {
  /** By water, what a cast gained on the last visit. */
  readonly #gains = new Map<string, number>();

  constructor(private readonly player: Player) {}

  *fish(): Calls {
    const { player } = this;
    const { stamina, time, bag, freeSlots } = player.view;
    const hasRod = bag.some(({ name }) => / (Pole|Rod)$/.test(name));
    if (!player.offers('fish') || !hasRod || stamina < LEAST_STAMINA || time > LATEST.start || freeSlots < 3)
      return;
    const untried = WATERS.find((water) => !this.#gains.has(water));
    const [best] = [...this.#gains].filter(([, gain]) => gain > 0).sort(([, a], [, b]) => b - a);
    const water = untried ?? best?.[0];
    if (!water || !(yield* goTo(player, water))) return;
    const before = worthOf(player.view);
    const { text } = yield* call(player, 'fish', {
      until: LATEST.end,
      discardTrash: true,
      ...(untried && { casts: TRIAL_CASTS }),
    });
    this.#gains.set(water, (worthOf(player.view) - before) / Math.max(1, numberIn(text, /^cast (\d+)/)));
  }
}
