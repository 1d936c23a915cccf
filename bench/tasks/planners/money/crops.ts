// A crop's harvests, its work and its seed.
import { dateOf } from '../../../world/sim/core/calendar.js';
import { rules } from '../../../world/sim/core/rules.js';
import { type CropRule, farmingRules } from '../../../world/sim/mechanics/farming/tables.js';
import type { Shop } from '../../../world/sim/mechanics/shops/tables.js';
import { hoursOf, stockOf } from '../routines/almanac.js';
import { minutesIn } from '../routines/clock.js';
import { remembered } from '../routines/memo.js';
import { wateringOf } from './can.js';
import type { Outlook } from './outlook.js';

/** One sowing, to its end. */
export interface Run {
  /** The day of the first harvest. */
  readonly ripe: number;
  readonly harvests: number;
  /** The day on which the tile can be sown again. */
  readonly free: number;
}

/** Undefined if the season or the episode ends before it is ripe. */
export function runOf({ lastDay }: Outlook, crop: CropRule, sown: number, days = crop.days): Run | undefined {
  let end = sown - 1;
  while (end < lastDay && crop.seasons.includes(dateOf(end + 1).season)) end += 29 - dateOf(end + 1).day;
  end = Math.min(end, lastDay);
  const ripe = sown + days;
  if (ripe > end) return undefined;
  if (!crop.regrowDays) return { ripe, harvests: 1, free: ripe };
  return { ripe, harvests: 1 + Math.floor((end - ripe) / crop.regrowDays), free: end + 1 };
}

export function itemsPerHarvest({ count, extraChance }: CropRule): number {
  return count + extraChance / (1 - extraChance);
}

/** The minutes for a stroke of work on a tile, with the step to it. */
export function minutesFor(stroke: 'swing' | 'sow' | 'harvest'): number {
  const { actionTicks, stepTicks } = rules();
  return minutesIn(actionTicks[stroke] + 1.2 * stepTicks.slowed);
}

/** About how long a busy farmer takes over a level. */
const DAYS_A_LEVEL = 4.5;

function levelIn({ player }: Outlook, days: number): number {
  return Math.min(
    rules().levelExperience.length,
    player.state.farmer.levels.farming + Math.floor(days / DAYS_A_LEVEL),
  );
}

export function staminaPerStroke(outlook: Outlook): number {
  const { base, perLevel } = rules().swingStamina;
  return base - perLevel * levelIn(outlook, 0);
}

const MINUTES_TO_REFILL = 25;

export function minutesToWater(outlook: Outlook, tiles: number): number {
  const { ticks, fillings } = wateringOf(outlook, levelIn(outlook, 0));
  const refill = Number(outlook.player.notes.minutesToRefill ?? MINUTES_TO_REFILL);
  return tiles * (minutesIn(ticks) + refill * fillings);
}

/** A watering of fewer tiles than this says little of the walk to the water. */
const TELLING = 60;

/** Learns from a watering how long the walk to the water takes, and how well the can's charges fit the field. */
export function noteWatering(outlook: Outlook, tiles: number, minutes: number, spent: number): void {
  if (tiles < TELLING || minutes <= 0) return;
  const { ticks, fillings, stamina } = wateringOf(outlook, levelIn(outlook, 0));
  const { notes } = outlook.player;
  const seen = Math.max(0, minutes / tiles - minutesIn(ticks)) / fillings;
  notes.minutesToRefill = (Number(notes.minutesToRefill ?? MINUTES_TO_REFILL) + seen) / 2;
  notes.strain = (Number(notes.strain ?? 1) + spent / tiles / stamina) / 2;
}

export function staminaToWater(outlook: Outlook, days = 0): number {
  return wateringOf(outlook, levelIn(outlook, days)).stamina * Number(outlook.player.notes.strain ?? 1);
}

/** What quality adds to a harvest, as a share of one item's price. */
export function qualityBonus(outlook: Outlook, days: number): number {
  const { gold, goldPerLevel, silverCap } = farmingRules().quality;
  const golden = gold + goldPerLevel * levelIn(outlook, days);
  return rules().pricePerQuality * (2 * golden + (1 - golden) * Math.min(silverCap, 2 * golden));
}

interface Seeds {
  readonly shop: Shop | undefined;
  readonly prices: ReadonlyMap<CropRule, number>;
}

const offered = remembered<Seeds>();

/** Where seeds are best bought on a day, and what each costs there. */
export function seedsOn({ almanac }: Outlook, day: number): Seeds {
  return offered(almanac, day, () => {
    const offers = almanac.shops.flatMap((shop) => {
      const stock = hoursOf(shop, day) && stockOf(shop, day, {});
      const prices = almanac.crops.flatMap((crop) => {
        const price = stock?.get(crop.seedName);
        return price ? [[crop, price] as const] : [];
      });
      return prices.length > 0 ? { shop, prices: new Map(prices) } : [];
    });
    const [best] = offers.sort(
      (a, b) => Number(!!b.shop.stall) - Number(!!a.shop.stall) || a.shop.markup - b.shop.markup,
    );
    return best ?? { shop: undefined, prices: new Map() };
  });
}
