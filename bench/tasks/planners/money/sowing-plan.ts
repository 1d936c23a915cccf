// Which seed goes on which tile today, and what must be bought for that.
import { tileKey } from '../../../../harness/contract/protocol/geometry.js';
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { groupBy, sum } from '../../../base/collections.js';
import { FARM } from '../../../world/sim/core/maps.js';
import type { CropRule } from '../../../world/sim/mechanics/farming/tables.js';
import { spareCalls } from '../routines/budget.js';
import { tilesWhere } from '../routines/field.js';
import { gearInHand } from './angling.js';
import { tilesPerFilling, tilesPerUnit } from './can.js';
import {
  costOfWatering,
  itemsPerHarvest,
  minutesFor,
  proceedsOf,
  prospectsOf,
  runOf,
  staminaPerStroke,
} from './crops.js';
import { energyInBag } from './goods.js';
import { type Outlook, spendable } from './outlook.js';
import { type Plot, sprinkledTiles, vacantPlots } from './plots.js';
import { demandFor } from './recipes.js';

export interface Sowing {
  readonly plot: Plot;
  readonly crop: CropRule;
  /** Of its seed: 0 for one that the bag holds. */
  readonly cost: number;
  /** Over leaving the tile for another day. */
  readonly gain: number;
  readonly minutes: number;
}

/** What a shop asks for each seed, and how much there is to spend on them. */
export interface Offer {
  readonly stock: ReadonlyMap<string, number>;
  readonly money: number;
}

/** A trellis cannot be walked through, so it keeps to short rows that enclose nothing. */
function fits({ trellis }: CropRule, { at }: Plot): boolean {
  return !trellis || (at.y % 3 === 0 && at.x % 6 !== 0);
}

const USUAL_SEED = 60;
/** The calls that a day needs for other things than watering. */
const OTHER_CALLS = 3;
/** Gains are worked out again each time that this many more tiles have one crop. */
const STEP = 8;
/** The returns that money might earn elsewhere. The plan is the best of those that they lead to. */
const INTERESTS = [0, 0.3, 0.7, 1.5, 3, 6];

export class SowingPlanner {
  readonly #plots: readonly Plot[];
  readonly #prospects: readonly ((day: number) => number)[];
  readonly #growing: ReadonlyMap<string, readonly unknown[]>;
  readonly #unsprinkled: number;
  /** What is left for sowing, with all that can be eaten, once today's watering is done. */
  readonly #stamina: number;
  /** How many more crops the days' calls can water by hand. */
  readonly #roomByHand: number;
  readonly #gains = new Map<string, number>();
  readonly #demand: ReturnType<typeof demandFor>;
  /** How far the later days' prospects are believed, since money or time may be short then. */
  readonly #trust: number;
  /** What a day's wait for a harvest costs, while more money could be put to work. */
  readonly #haste: number;

  constructor(private readonly outlook: Outlook) {
    const { player } = outlook;
    const { state } = player;
    this.#plots = vacantPlots(player);
    this.#prospects = [prospectsOf(outlook, false), prospectsOf(outlook, true)];
    const live = tilesWhere(state, ({ crop }) => crop?.dead === false);
    this.#growing = groupBy(live, (at) => state.tile(FARM, at)?.crop?.name ?? '');
    const sprinkled = sprinkledTiles(state);
    this.#unsprinkled = live.filter((at) => !sprinkled.has(tileKey(at))).length;
    const watering = outlook.wet
      ? 0
      : (this.#unsprinkled * staminaPerStroke(outlook)) / tilesPerUnit(outlook);
    this.#stamina = gearInHand(outlook)
      ? Number.POSITIVE_INFINITY
      : state.farmer.stamina + energyInBag(outlook) - watering - 10;
    const fillings = Math.floor((spareCalls(player) / player.daysLeft - OTHER_CALLS) / 2 + 0.5);
    this.#roomByHand = fillings * tilesPerFilling(outlook) - this.#unsprinkled;
    this.#demand = demandFor(outlook);
    const means =
      spendable(outlook) / (USUAL_SEED * (1 + this.#plots.filter(({ sprinkled }) => sprinkled).length));
    this.#trust =
      player.choose('trust in later sowings', [0.6, 0.4, 0.2, 0.8]) * Math.min(1, 0.5 + Math.max(0, means));

    this.#haste = means < 1 ? player.choose('haste', [0.03, 0, 0.06]) : 0;
  }

  /** Before the seed and the ground are paid for. Under a sprinkler, a dry tile is watered or loses a day. */
  #gainOf(crop: CropRule, sprinkled: boolean, dry: boolean, others: number): number {
    const key = `${crop.name} ${sprinkled} ${dry} ${others}`;
    const known = this.#gains.get(key);
    if (known !== undefined) return known;
    const { outlook } = this;
    const { today } = outlook;
    const later = this.#prospects[Number(sprinkled)] ?? (() => 0);
    const tiles = others + (this.#growing.get(crop.name)?.length ?? 0);
    const after = (days: number): number => {
      const run = runOf(outlook, crop, today, days);
      if (!run) return Number.NEGATIVE_INFINITY;
      const proceeds = proceedsOf(
        outlook,
        crop,
        run,
        sprinkled,
        today,
        (others + STEP / 2) * itemsPerHarvest(crop),
      );
      const now = (proceeds + this.#demand(crop, run, tiles)) / (1 + this.#haste) ** days;
      return now + this.#trust * (later(run.free) - later(today + 1));
    };
    const gain =
      dry && sprinkled
        ? Math.max(after(crop.days + 1), after(crop.days) - costOfWatering(outlook))
        : after(crop.days);
    this.#gains.set(key, gain);
    return gain;
  }

  #fill(
    crops: readonly CropRule[],
    { stock, money }: Offer,
    interest: number,
    minutesLeft: number,
  ): Sowing[] {
    const { player, perMinute, perStamina, perCall, wet, today } = this.outlook;
    const stroke = staminaPerStroke(this.outlook) * perStamina;
    const watering = costOfWatering(this.outlook);
    const kinds = crops.map((crop) => ({ crop, sown: 0, held: countOf(player.state.farmer, crop.seedName) }));
    const sowings: Sowing[] = [];
    let [purse, time, stamina, room, misses] = [money, minutesLeft, this.#stamina, this.#roomByHand, 0];
    for (const plot of this.#plots) {
      const tile = player.state.tile(FARM, plot.at);
      const strokes = Number(!tile?.soil) + (tile?.thing || tile?.crop ? 1 : 0);
      const dry = !wet && tile?.soil !== 'wet';
      const work = strokes * minutesFor('swing') + minutesFor('sow');
      const breaking = work * perMinute + strokes * stroke + (plot.awaits ? perCall / 20 : 0);
      // Ground that waits for a later sowing would have to be broken, and first watered, then.
      const later = this.#prospects[Number(plot.sprinkled)]?.(today + 1) ?? 0;
      const ground = breaking - this.#trust * Math.min(later, breaking + (tile?.soil ? 0 : 0.6 * watering));
      let best: { kind: (typeof kinds)[number]; cost: number; gain: number } | undefined;
      for (const kind of kinds) {
        const cost = kind.sown < kind.held ? 0 : stock.get(kind.crop.seedName);
        if (cost === undefined || (cost > 0 && cost > purse) || !fits(kind.crop, plot)) continue;
        const gain =
          this.#gainOf(kind.crop, plot.sprinkled, dry, kind.sown - (kind.sown % STEP)) - cost - ground;
        // A seed in the bag was bought for a reason, and goes first.
        const rank = (one: { cost: number; gain: number }): number =>
          one.gain - interest * one.cost + (one.cost === 0 ? 1e6 : 0);
        if (gain > interest * cost && (!best || rank({ cost, gain }) > rank(best)))
          best = { kind, cost, gain };
      }
      const minutes =
        work +
        (plot.awaits ? 0.3 : 0) +
        0.1 * strokes +
        (dry ? (plot.sprinkled ? 0.4 : 1.4) * minutesFor('water') : 0);
      const effort =
        staminaPerStroke(this.outlook) *
        (strokes + (dry && !plot.sprinkled ? 1 / tilesPerUnit(this.outlook) : 0));
      if (minutes > time || effort > stamina) break;
      if (!plot.sprinkled && (room < 1 || (!best && ++misses > STEP))) break;
      if (!best) continue;
      sowings.push({ plot, crop: best.kind.crop, cost: best.cost, gain: best.gain, minutes });
      best.kind.sown++;
      purse -= best.cost;
      time -= minutes;
      stamina -= effort;
      room -= Number(!plot.sprinkled);
    }
    // A filling of the can costs the same calls each day, however few crops it is for.
    const filling = tilesPerFilling(this.outlook);
    const byHand = sowings.filter(({ plot }) => !plot.sprinkled).length;
    const odd = (byHand + this.#unsprinkled) % filling;
    return odd < 0.6 * filling ? sowings.slice(0, sowings.length - Math.min(odd, byHand)) : sowings;
  }

  /** Each kind of seed costs calls to buy, to sow and to harvest. */
  netGain(sowings: readonly Sowing[]): number {
    return (
      sum(sowings, ({ gain }) => gain) -
      2.5 * this.outlook.perCall * new Set(sowings.map(({ crop }) => crop)).size
    );
  }

  plan(minutes: number, offer: Offer = { stock: new Map(), money: 0 }): Sowing[] {
    const { outlook } = this;
    const { farmer } = outlook.player.state;
    const crops = outlook.almanac.crops.filter(
      (crop) =>
        (offer.stock.has(crop.seedName) || countOf(farmer, crop.seedName) > 0) &&
        runOf(outlook, crop, outlook.today),
    );
    const better = (a: Sowing[], b: Sowing[]): Sowing[] => (this.netGain(b) > this.netGain(a) ? b : a);
    let [best, rate] = [this.#fill(crops, offer, 0, minutes), 0];
    const isShort = sum(best, ({ cost }) => cost) > 0.8 * offer.money;
    for (const interest of isShort ? INTERESTS.slice(1) : []) {
      const other = this.#fill(crops, offer, interest, minutes);
      if (better(best, other) === other) [best, rate] = [other, interest];
    }
    // The rarest kind that must be bought is dropped for as long as that pays.
    for (;;) {
      const kinds = [...groupBy(best, ({ crop }) => crop.name).values()].sort((a, b) => a.length - b.length);
      const rarest = kinds.find(([first]) => first && first.cost > 0)?.[0]?.crop;
      const rest = crops.filter((crop) => crop !== rarest && best.some((one) => one.crop === crop));
      const other = rarest && this.#fill(rest, offer, rate, minutes);
      if (!other || better(best, other) === best) return best;
      best = other;
    }
  }
}
