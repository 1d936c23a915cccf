// Harvests what is ripe, and sows whatever now looks best. Crops that are unknown are tried side by side.
import { sum } from '../../../base/collections.js';
import { type Crop, cropsIn, daysOf, gainOf, learnFrom } from './crops.js';
import { Field } from './field.js';
import { type Calls, call, goTo, lookUp, type Player, work } from './play.js';
import { offersIn, Shop } from './shopping.js';

/** Fewer seeds than this are not worth a walk to the shop. */
const FEWEST = 10;
/** How many crops share the field while they are being tried, and afterwards where markets flood. */
const KINDS = { tried: 5, flooding: 2 };

export class Farming {
  readonly #field: Field;
  readonly #pierre: Shop;
  #crops: Crop[] = [];
  #season = '';

  /** `owed` is the money that must be in hand within so many days. */
  constructor(
    private readonly player: Player,
    private readonly owed: (days: number) => number,
  ) {
    this.#field = new Field(player);
    this.#pierre = new Shop(player, 'SeedShop');
  }

  *harvest(): Calls {
    const { player } = this;
    // A long list is cut short, so a second call may find more.
    for (let calls = 0; calls < 3; calls++) {
      const ripe = player.view.tiles(/^ripe /, 'Farm');
      if (ripe.length === 0 || !(yield* work(player, 'harvest', ripe)).ok) break;
    }
    learnFrom(player.view, this.#crops);
  }

  /** The crops to sow now, the best first. */
  #choose(): Crop[] {
    const { view, instructions } = this.player;
    const isPriced = this.#crops.some(({ cost }) => cost > 0);
    const ranked = this.#crops
      .filter((crop) => (isPriced ? gainOf(crop, view) > 0 : daysOf(crop) < view.daysLeft))
      .filter((crop) => view.money - this.owed(daysOf(crop) + 2) >= FEWEST * crop.cost)
      .sort((a, b) => gainOf(b, view) - gainOf(a, view));
    const isTried = this.#crops.some(({ days }) => days > 0);
    return ranked.slice(
      0,
      isTried ? (instructions.includes('lowers the price') ? KINDS.flooding : 1) : KINDS.tried,
    );
  }

  #affordable(crops: readonly Crop[]): number {
    const spare = this.player.view.money - this.owed(Math.max(...crops.map(daysOf)) + 2);
    return Math.floor(
      (spare * crops.length) /
        Math.max(
          1,
          sum(crops, ({ cost }) => cost),
        ),
    );
  }

  *#readSeason(): Calls {
    const { player } = this;
    if (this.#season === player.view.season) return;
    this.#season = player.view.season;
    const answer = yield* lookUp(player, ['crops', 'Pierre shop']);
    this.#crops = cropsIn(answer);
    this.#pierre.readSign(answer);
  }

  /** Where `rules` could not give the seeds' prices, the counter does. */
  *#readPrices(): Calls {
    if (this.#crops.every(({ cost }) => cost > 0)) return;
    const offers = offersIn((yield* this.#pierre.ask('stock'))?.text ?? '');
    if (offers.size === 0) return;
    for (const crop of this.#crops) crop.cost = offers.get(crop.seed) ?? 0;
    this.#crops = this.#crops.filter(({ cost }) => cost > 0);
  }

  *#buy(tiles: number): Calls {
    yield* this.#readPrices();
    const crops = this.#choose().filter(({ cost }) => cost > 0);
    const count = Math.floor(Math.min(tiles, this.#affordable(crops)) / crops.length);
    for (const { seed } of count > 0 ? crops : []) {
      if (!(yield* this.#pierre.ask('buy', { item: seed, count }))) return;
    }
  }

  *#plant(): Calls {
    const { player } = this;
    for (const { seed } of this.#crops) {
      if (player.view.countOf(seed) === 0 || !(yield* goTo(player, 'Farm'))) continue;
      yield* work(player, 'plant', this.#field.empty().slice(0, player.view.countOf(seed)), { item: seed });
      learnFrom(player.view, this.#crops);
    }
  }

  *sow(): Calls {
    const { player } = this;
    yield* this.#readSeason();
    const held = sum(this.#crops, ({ seed }) => player.view.countOf(seed));
    const crops = this.#choose();
    const toBuy = crops.length > 0 && this.#pierre.mayServeToday ? this.#affordable(crops) : 0;
    if (held + toBuy < FEWEST || !(yield* goTo(player, 'Farm'))) return;
    yield* work(player, 'clear', player.view.tiles(/^dead crop/));
    if (player.view.stamina < 100 && this.#field.mayGrow && player.view.countOf('Salad') > 0)
      yield* call(player, 'eat', { item: 'Salad' });
    yield* this.#field.prepare(held + toBuy);
    const room = this.#field.empty().length - held;
    if (room >= FEWEST && toBuy >= FEWEST) yield* this.#buy(room);
    yield* this.#plant();
  }
}
