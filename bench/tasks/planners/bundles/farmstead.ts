// Crops for the bundles, and gold for the vault.

import { sum } from '../../../../harness/base/collections.js';
import { type Item, TOOL_KINDS } from '../../../../harness/contract/protocol/state.js';
import { countOf, itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { catalogue } from '../../../world/sim/core/items.js';
import { almanacOf } from '../routines/almanac.js';
import { ripensInTime, sowBeds, vacantBeds } from '../routines/beds.js';
import { tilesWhere } from '../routines/field.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { counterOn, enterShop } from '../routines/shopping.js';
import { slackInSeason } from './prospects.js';
import { oreFor } from './underground.js';
import { needsOf, type Want } from './wants.js';

export function cropsGrowing({ state }: Player): { name: string; daysLeft: number }[] {
  return tilesWhere(state, ({ crop }) => crop?.dead === false).flatMap(
    (at) => state.tile('Farm', at)?.crop ?? [],
  );
}

const POINTS_FOR_A_SOWING = 1.9;
const WORTH_OF_A_SLOT = 100;

/** Beds that need work take three more calls, so they are sown only if search finds that the vault needs them. */
function bedsToSow(player: Player): number {
  const beds = vacantBeds(player).map((at) => player.state.tile('Farm', at));
  const ready = beds.filter((tile) => tile?.soil === 'wet' && !tile.crop && !tile.thing).length;
  const isMended = ready < beds.length && player.choose(`mend the beds on day ${player.day}`, [false, true]);
  return isMended || ready < beds.length / 2 ? beds.length : ready;
}

/** Sows what is worth its two calls, and spends the gold and beds that are left on the crop that pays best. */
export function* sowSeason(player: Player, wants: readonly Want[]): Play {
  const counter = counterOn(player, 'SeedShop');
  if (!counter) return;
  player.notes.sown = player.state.world.season;
  const { crops, item } = almanacOf(player);
  const growing = cropsGrowing(player).map(({ name }) => name);
  const onSale = crops.flatMap((crop) => {
    const price = counter.prices.get(crop.seedName);
    return price && ripensInTime(player, crop) ? { ...crop, price } : [];
  });
  const counts = new Map<(typeof onSale)[number], number>();
  for (const crop of onSale) {
    const want = wants.find(({ need }) => need.name === crop.name && need.quality === 0);
    if (!want || growing.includes(crop.name)) continue;
    if (want.points > POINTS_FOR_A_SOWING) counts.set(crop, want.short);
  }
  const profitOf = ({ name, price }: (typeof onSale)[number]): number => (item(name).price ?? 0) - price;
  const [cash] = onSale.filter(({ regrowDays }) => !regrowDays).sort((a, b) => profitOf(b) - profitOf(a));
  if (cash && player.may('gold')) {
    const money = player.state.farmer.money - sum([...counts], ([{ price }, count]) => price * count);
    const beds = Math.max(0, bedsToSow(player) - sum([...counts.values()], (count) => count));
    // Bare soil is lost, so the beds that the purse cannot fill get the cheapest of the other seeds.
    const [filler] = [...counts.keys()]
      .filter((crop) => crop.price < cash.price)
      .sort((a, b) => a.price - b.price);
    const least = filler?.price ?? 0;
    const count = Math.max(0, Math.min(beds, Math.floor((money - beds * least) / (cash.price - least))));
    counts.set(cash, (counts.get(cash) ?? 0) + count);
    if (filler && count > 0) counts.set(filler, (counts.get(filler) ?? 0) + beds - count);
  }
  if (counts.size === 0 || !(yield* enterShop(player, counter))) return;
  for (const [{ seedName }, count] of counts) if (count > 0) yield call('buy', { item: seedName, count });
  yield* sowBeds(
    player,
    [...counts.keys()].map(({ name }) => name),
  );
}

/** What can be sold without losing anything that a bundle needs or a furnace is waiting for. */
export function surplusOf(player: Player): Item[] {
  const goods = itemsOf(player.state.farmer)
    .filter(({ kind, price, name }) => kind === 'other' && price && name !== 'Coal')
    .map((item) => ({ ...item }))
    .sort((a, b) => a.quality - b.quality);
  for (const { ids, name, count, quality } of needsOf(player).sort((a, b) => b.quality - a.quality)) {
    const isOre = (item: Item): boolean => name.endsWith(' Bar') && item.name === oreFor(name);
    let left = count;
    for (const item of goods) {
      if (isOre(item)) item.count = 0;
      const kept = ids.includes(item.id) && item.quality >= quality ? Math.min(left, item.count) : 0;
      item.count -= kept;
      left -= kept;
    }
  }
  return goods.filter(({ count }) => count > 0);
}

/** What is not worth its slot: the bundles' rewards, and loot that would fetch little. */
export function junkOf(player: Player): Item[] {
  const { farmer } = player.state;
  const needed = new Set(needsOf(player).flatMap(({ ids }) => ids));
  const rewards = itemsOf(farmer).filter(
    ({ id, name, kind, price }) =>
      (kind !== 'other' || !price) &&
      !TOOL_KINDS.some((tool) => tool === kind) &&
      !needed.has(id) &&
      countOf(player.start.farmer, name) === 0,
  );
  const loot = surplusOf(player).filter(
    (item) => !needed.has(item.id) && !isFruit(item) && worthOf([item]) < WORTH_OF_A_SLOT,
  );
  return [...rewards, ...loot];
}

export function isFruit({ id }: { id: string }): boolean {
  return catalogue().itemById.get(id)?.category === 'fruit';
}

export function worthOf(items: readonly Item[]): number {
  return sum(items, ({ price = 0, count }) => price * count);
}

/** The vault's unpaid bundles, cheapest first, as far as some gold goes, and what the next one lacks. */
export function vaultFor({ state }: Player, gold: number): { paid: string[]; left: number; lacking: number } {
  const unpaid = [...state.bundles]
    .flatMap(([name, bundle]) => (bundle.missing > 0 && bundle.gold ? { name, price: bundle.gold } : []))
    .sort((a, b) => a.price - b.price);
  const paid: string[] = [];
  let left = gold;
  for (const { name, price } of unpaid) {
    if (price > left) return { paid, left, lacking: price - left };
    paid.push(name);
    left -= price;
  }
  return { paid, left, lacking: Number.POSITIVE_INFINITY };
}

/** About what a bed of a season's best crop makes. */
const PROFIT_OF_BED = 220;
/** What a harvest's silver and gold stars multiply its price by, at the least. */
const QUALITY = 1.1;

/** The gold that there will be at the end if nothing more is done. */
export function goldInSight(player: Player): number {
  const { item } = almanacOf(player);
  const { farmer, bin } = player.state;
  const growing = cropsGrowing(player).map(({ name }) => name);
  const kept = needsOf(player).filter(({ name }) => growing.includes(name));
  const field =
    QUALITY * sum(growing, (name) => item(name).price ?? 0) -
    sum(kept, ({ name, quality, count }) => count * (item(name, quality).price ?? 0));
  const isSeasonAhead = slackInSeason(player) < player.daysLeft - 1 && player.may('crops');
  const nextSeason = isSeasonAhead
    ? PROFIT_OF_BED * tilesWhere(player.start, ({ soil }) => !!soil).length
    : 0;
  return farmer.money + worthOf(bin) + worthOf(surplusOf(player)) + field + nextSeason;
}
