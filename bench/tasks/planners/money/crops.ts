// What a tile can earn from now to the end, by dynamic programming over the days.
import { dateOf } from '../../../world/sim/core/calendar.js';
import { rules } from '../../../world/sim/core/rules.js';
import { type CropRule, farmingRules } from '../../../world/sim/mechanics/farming/tables.js';
import { hoursOf, stockOf } from '../routines/almanac.js';
import { minutesIn } from '../routines/clock.js';
import { remembered } from '../routines/memo.js';
import { tilesPerFilling } from './can.js';
import { priceOf } from './market.js';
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
export function minutesFor(stroke: 'swing' | 'water' | 'sow' | 'harvest'): number {
  const { actionTicks, stepTicks } = rules();
  return minutesIn(actionTicks[stroke] + 1.2 * stepTicks.slowed);
}

export function staminaPerStroke({ player }: Outlook): number {
  const { base, perLevel } = rules().swingStamina;
  return base - perLevel * player.state.farmer.levels.farming;
}

export const MINUTES_TO_REFILL = 20;
/** How many tiles usually share the calls of a sowing or a harvest. */
const BATCH = 70;

export function costOfWatering(outlook: Outlook): number {
  const { perMinute, perStamina, perCall } = outlook;
  const capacity = tilesPerFilling(outlook);
  const minutes = minutesFor('water') + MINUTES_TO_REFILL / capacity;
  return minutes * perMinute + staminaPerStroke(outlook) * perStamina + (2 * perCall) / capacity;
}

/** What a run's harvests bring, less their work. `more` are the items of its kind that others sell each time. */
export function proceedsOf(
  outlook: Outlook,
  crop: CropRule,
  run: Run,
  sprinkled: boolean,
  sown: number,
  more = 0,
): number {
  const { player, perMinute, perCall, today } = outlook;
  const { gold, goldPerLevel, silverCap } = farmingRules().quality;
  const golden = gold + goldPerLevel * player.state.farmer.levels.farming;
  const bonus = rules().pricePerQuality * (2 * golden + (1 - golden) * Math.min(silverCap, 2 * golden));
  const crowd = more * run.harvests;
  const takings = (itemsPerHarvest(crop) + bonus) * priceOf(outlook, crop.name, run.ripe - today, crowd);
  const work = minutesFor('harvest') * perMinute + (1.5 * perCall) / BATCH;
  const waterings = run.ripe - sown + (run.harvests - 1) * (crop.regrowDays ?? 0);
  const tending = sprinkled ? 0 : waterings * costOfWatering(outlook);
  const dry = 1 - rules().rainChance[dateOf(sown).season].base;
  return run.harvests * (takings - work) - dry * tending;
}

const cheapest = remembered<Map<CropRule, number>>();

/** The least that each crop's seed costs on a day. */
function seedsOn({ almanac }: Outlook, day: number): Map<CropRule, number> {
  return cheapest(almanac, day, () => {
    const stocks = almanac.shops.filter((shop) => hoursOf(shop, day)).map((shop) => stockOf(shop, day, {}));
    const prices = almanac.crops.map((crop) => {
      return [crop, Math.min(...stocks.flatMap((stock) => stock.get(crop.seedName) ?? []))] as const;
    });
    return new Map(prices.filter(([crop, price]) => Number.isFinite(price) && !crop.trellis));
  });
}

/** What a tile is worth if it is vacant on a day, and is used as well as can be from then on. */
export function prospectsOf(outlook: Outlook, sprinkled: boolean): (day: number) => number {
  const { today, lastDay, perCall, perMinute } = outlook;
  const worth = new Map<number, number>();
  const from = (day: number): number => worth.get(day) ?? 0;
  const sowing = minutesFor('sow') * perMinute + (4 * perCall) / BATCH;
  for (let day = lastDay; day > today; day--) {
    let best = from(day + 1);
    for (const [crop, price] of seedsOn(outlook, day)) {
      const run = runOf(outlook, crop, day);
      if (run)
        best = Math.max(
          best,
          proceedsOf(outlook, crop, run, sprinkled, day, BATCH) - price - sowing + from(run.free),
        );
    }
    worth.set(day, best);
  }
  return from;
}
