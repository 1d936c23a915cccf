// Harvests what is ripe, and sows whatever now looks best. Crops that are unknown are tried side by side.
import { sum } from '../../../../harness/base/collections.js';
import { type Crop, cropsIn, gainOf, learnFrom } from './crops.js';
import { Field } from './field.js';
import { type Calls, call, floods, goTo, lookUp, type Player, work } from './play.js';
import { offersIn, Shop } from './shopping.js';

/** Fewer seeds than this are not worth a walk to the shop. */
const FEWEST = 10;
/** A sowing takes many calls, so days pass between two: more of them until so many days are left. */
const REST = { long: 3, short: 2, until: 14 };
/** How many crops share the field where markets flood. */
const KINDS = 3;
/** The share of a glut that is supposed to outlast a day. */
const GLUT_KEPT = 0.9;
/** How many crops are tried where their figures are unknown, the cheapest first, and on how many tiles each. */
const TRIAL = { kinds: 7, tiles: 4 };

export class Farming {
  readonly #field: Field;
  readonly #pierre: Shop;
  #crops: Crop[] = [];
  #season = '';
  /** The days that were left at the last sowing. */
  #sown = Number.POSITIVE_INFINITY;

  /** `spare` is the money that can be done without for so many days. */
  constructor(
    private readonly player: Player,
    private readonly spare: (days: number) => number,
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
    const { view } = this.player;
    const ranked = this.#crops
      .filter((crop) => crop.days > 0 && gainOf(crop, view) > 0)
      .filter((crop) => this.spare(crop.days + 2) >= FEWEST * crop.cost)
      .sort((a, b) => gainOf(b, view) - gainOf(a, view));
    return ranked.slice(0, floods(this.player) ? KINDS : 1);
  }

  #affordable(crops: readonly Crop[]): number {
    const spare = this.spare(Math.max(...crops.map(({ days }) => days)) + 2);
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

  *#buy(crops: readonly Crop[], tiles: number): Calls {
    const count = Math.floor(Math.min(tiles, this.#affordable(crops)) / crops.length);
    for (const { seed } of count > 0 ? crops : []) {
      if (!(yield* this.#pierre.ask('buy', { item: seed, count }))) return;
    }
  }

  /** Once a season, sows a little of each crop whose figures `rules` did not give. */
  *#try(): Calls {
    const isKnown = this.#crops.some(({ days, cost }) => days > 0 && cost > 0);
    if (isKnown || this.#crops.length === 0 || !(yield* goTo(this.player, 'Farm'))) return;
    yield* this.#field.prepare(TRIAL.kinds * TRIAL.tiles);
    const tiles = this.#field.empty().length;
    yield* this.#readPrices();
    const crops = this.#crops
      .filter(({ cost, days }) => cost > 0 && days === 0)
      .sort((a, b) => a.cost - b.cost);
    yield* this.#buy(crops.slice(0, TRIAL.kinds), Math.min(tiles, TRIAL.kinds * TRIAL.tiles));
    yield* this.#plant();
  }

  *#plant(): Calls {
    const { player } = this;
    for (const crop of this.#crops) {
      const { seed } = crop;
      if (player.view.countOf(seed) === 0 || !(yield* goTo(player, 'Farm'))) continue;
      const tiles = this.#field.empty().slice(0, player.view.countOf(seed));
      yield* work(player, 'plant', tiles, { item: seed });
      if (floods(player)) crop.glut += tiles.length * crop.yields * (crop.bearsAgain ? 2 : 1);
      learnFrom(player.view, this.#crops);
    }
  }

  *sow(): Calls {
    const { player } = this;
    for (const crop of this.#crops) crop.glut *= GLUT_KEPT;
    yield* this.#readSeason();
    yield* this.#try();
    const { daysLeft } = player.view;
    if (this.#sown < daysLeft + (daysLeft > REST.until ? REST.long : REST.short)) return;
    const held = sum(this.#crops, ({ seed }) => player.view.countOf(seed));
    const crops = this.#choose();
    const toBuy = crops.length > 0 && this.#pierre.mayServeToday ? this.#affordable(crops) : 0;
    if (held + toBuy < FEWEST || !(yield* goTo(player, 'Farm'))) return;
    yield* work(player, 'clear', player.view.tiles(/^dead crop/));
    if (player.view.stamina < 100 && this.#field.mayGrow && player.view.countOf('Salad') > 0)
      yield* call(player, 'eat', { item: 'Salad' });
    yield* this.#field.prepare(held + toBuy);
    const room = this.#field.empty().length - held;
    if (room >= FEWEST && toBuy >= FEWEST) yield* this.#buy(crops, room);
    if (this.#crops.some(({ seed }) => player.view.countOf(seed) > 0)) this.#sown = player.view.daysLeft;
    yield* this.#plant();
  }
}
