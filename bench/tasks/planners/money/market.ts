// What goods will fetch. Where a market floods, that is what one more would add once all are sold as well as can be.

import { groupBy, sum } from '../../../../harness/base/collections.js';
import { professionsOf } from '../../../../harness/contract/protocol/professions.js';
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { itemNamed } from '../../../world/sim/core/bag.js';
import { catalogue } from '../../../world/sim/core/items.js';
import { depthOf, type Glut, glutAfterNight, priceFactor } from '../../../world/sim/core/market.js';
import { priceFor } from '../../../world/sim/core/perks.js';
import { rules } from '../../../world/sim/core/rules.js';
import { isUnknown, valleyRules } from '../../../world/sim/core/valley.js';
import { valleyDayOf } from '../routines/almanac.js';
import { remembered } from '../routines/memo.js';
import type { Player } from '../routines/planner.js';
import { itemsPerHarvest, runOf } from './crops.js';
import type { Outlook } from './outlook.js';

function soldOf({ state: { counters } }: Player, name: string): number {
  return (counters.get(`sold.${name}`) ?? 0) + (counters.get(`shipped.${name}`) ?? 0);
}

/** As of the morning: what the market remembers, and how many had been sold. The state shows neither. */
interface Books {
  readonly glut: Glut;
  readonly sold: Glut;
}

export function glutOf(player: Player, name: string): number {
  const books = player.notes.market as Books | undefined;
  return (books?.glut[name] ?? 0) + soldOf(player, name) - (books?.sold[name] ?? 0);
}

/** Call it once each morning. */
export function keepBooks(player: Player): void {
  if (!isUnknown(valleyDayOf(player), 'prices')) return;
  const names = [...player.state.counters.keys()].flatMap(
    (key) => /^(?:sold|shipped)\.(.+)/.exec(key)?.[1] ?? [],
  );
  const each = (count: typeof soldOf): Glut =>
    Object.fromEntries(names.map((name) => [name, count(player, name)]));
  player.notes.market = { glut: glutAfterNight(each(glutOf)), sold: each(soldOf) } satisfies Books;
}

type Harvests = Map<string, { readonly day: number; readonly count: number }[]>;
const expected = remembered<Harvests>();

/** By crop, what is still to ripen in the field, as it stood when this was first asked today. */
function harvestsOf(outlook: Outlook): Harvests {
  const { player, almanac, today } = outlook;
  return expected(outlook.morning, 'harvests', () => {
    const growing = [...player.state.notable('Farm').values()].flatMap(({ crop }) =>
      crop?.daysLeft ? crop : [],
    );
    const harvests: Harvests = new Map();
    for (const [, alike] of [...groupBy(growing, ({ name, daysLeft }) => `${name} ${daysLeft}`)].sort()) {
      const crop = almanac.crops.find(({ name }) => name === alike[0]?.name);
      const run = crop && runOf(outlook, crop, today, alike[0]?.daysLeft);
      if (!run) continue;
      const count = alike.length * run.harvests * itemsPerHarvest(crop);
      harvests.set(crop.name, [
        ...(harvests.get(crop.name) ?? []),
        { day: (run.ripe + run.free) / 2 - today, count },
      ]);
    }
    return harvests;
  });
}

/** The days over which one sale is taken to bear on another. */
const HORIZON = 10;

/**
 * The best way to sell keeps the glut at one level each day, and empties the bag at the end down to the same
 * marginal price. This gives that level, and the marginal price as a share of the full one.
 */
function balanceOf(
  outlook: Outlook,
  name: string,
  depth: number,
  days: number,
  more: number,
): { level: number; share: number } {
  const { player } = outlook;
  const { recovery } = valleyRules().market;
  const nights = Math.max(0, Math.min(HORIZON, player.daysLeft - 1 - days));
  const glut = glutOf(player, name);
  const held = sum(player.state.farmer.bag, (item) => (item?.name === name ? item.count : 0));
  const harvests = harvestsOf(outlook).get(name);
  // What is not a crop is taken to go on coming as it has been sold.
  const coming = harvests
    ? sum(harvests, ({ day, count }) =>
        day > days + nights ? 0 : count * (1 - recovery) ** Math.max(0, days - day),
      )
    : 0.8 * recovery * glut * nights;
  const steepness = Math.LN2 / depth;
  const load = steepness * ((glut + held) * (1 - recovery) ** days + coming + more);
  // Before the end, nothing is gained by flooding the market beyond its daily level.
  const isLast = nights < HORIZON;
  const slope = 1 + recovery * nights + (isLast ? 0 : 1);
  let excess = load / (slope + 1);
  for (let round = 0; round < 4; round++)
    excess -= (excess + slope * (1 - Math.exp(-excess)) - load) / (1 + slope * Math.exp(-excess));
  const level = 1 - Math.exp(-excess);
  return { level: level / steepness, share: Math.exp(-level - excess) };
}

const listed = remembered<{ price: number; depth: number }>();

export function listingOf(
  { player, morning, today }: Outlook,
  name: string,
  days: number,
): { price: number; depth: number } {
  return listed(morning, `${name} ${days}`, () => {
    const day = valleyDayOf(player, today + days);
    const seller = { professions: professionsOf(player.state, true) };
    const price = catalogue().itemByName.has(name) ? (priceFor(seller, itemNamed(name, 1)) ?? 0) : 0;
    return { price: price * priceFactor(day, name), depth: depthOf(day, name) };
  });
}

/** For one more of normal quality, `days` from now, beside `more` others that are not yet in the bag or the field. */
export function priceOf(outlook: Outlook, name: string, days = 0, more = 0): number {
  const { price, depth } = listingOf(outlook, name, days);
  return Number.isFinite(depth) ? price * balanceOf(outlook, name, depth, days, more).share : price;
}

export function priceOfItem(outlook: Outlook, { name, quality }: Item): number {
  return priceOf(outlook, name) * (1 + rules().pricePerQuality * quality);
}

/** With fewer free slots than this, what would fetch more later is sold all the same. */
const SLOTS_WANTED = 13;

/** Those of some goods that are best sold today, the finest of each kind first. */
export function dueForSale(outlook: Outlook, goods: readonly Item[]): Item[] {
  const { player, isPressed } = outlook;
  if (player.daysLeft === 1 || isPressed || !isUnknown(valleyDayOf(player), 'prices')) return [...goods];
  const eagerness = player.choose('eagerness to sell', [1.3, 1, 2, 4]) * outlook.premium ** 2;
  const shares = [...groupBy(goods, ({ name }) => name)].flatMap(([name, stacks]) => {
    const { price, depth } = listingOf(outlook, name, 0);
    // The oracle knows of a shift before it comes.
    const trend = price / listingOf(outlook, name, Math.min(2, player.daysLeft - 1)).price || 1;
    const { level } = balanceOf(outlook, name, depth, 0, 0);
    const rise = (Math.log2(trend) * depth) / 2;
    let left = Number.isFinite(depth)
      ? Math.max(0, Math.ceil(eagerness * level + rise - glutOf(player, name)))
      : Number.POSITIVE_INFINITY;
    return stacks
      .toSorted((a, b) => b.quality - a.quality)
      .map((stack) => {
        const count = Math.min(left, stack.count);
        left -= count;
        return { stack, count, kept: (stack.count - count) * price };
      });
  });
  const free =
    player.state.farmer.bag.filter((item) => !item).length + shares.filter(({ kept }) => kept === 0).length;
  const kept = shares.filter((one) => one.kept > 0).sort((a, b) => a.kept - b.kept);
  for (const one of kept.slice(0, Math.max(0, SLOTS_WANTED - free))) one.count = one.stack.count;
  return shares.flatMap(({ stack, count }) => (count > 0 ? { ...stack, count } : []));
}
