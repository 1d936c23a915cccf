// Where gifts and gold can come from, today and on each day that is left.

import { groupBy } from '../../../../harness/base/collections.js';
import type { Item } from '../../../../harness/contract/protocol/state.js';
import { countOf, itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { dateOf } from '../../../world/sim/core/calendar.js';
import type { CropRule } from '../../../world/sim/mechanics/farming/tables.js';
import { forage } from '../../../world/sim/mechanics/forage/tables.js';
import { almanacOf, hoursOf, stockOf } from '../routines/almanac.js';
import { vacantBeds } from '../routines/beds.js';
import { tilesWhere } from '../routines/field.js';
import { wildOn } from '../routines/foraging.js';
import type { Player } from '../routines/planner.js';
import { counterOn, takenAt } from '../routines/shopping.js';
import { daysAhead } from './gifts.js';
import type { Deed, Flow } from './ledger.js';

export const [GOLD, BED, CALL] = ['gold', 'bed', 'call'];

export type ChoreKind = 'harvest' | 'forage' | 'ship' | 'sell' | 'sow' | 'buy';

/** Something to do today. Its calls are the same for one as for many, so the ledger does not count them. */
export interface Chore extends Deed {
  readonly kind: ChoreKind;
  /** Those of a kind that have the same name share their calls. */
  readonly name: string;
  readonly calls: number;
  readonly item?: Item;
  readonly price?: number;
}

export interface Supplies {
  readonly stock: Flow[];
  /** By the name of its good, all that might be given. */
  readonly goods: Map<string, Item>;
  readonly chores: Chore[];
  readonly later: Deed[];
}

/** For a later day, each unit bears a share of its chore's calls. */
export function shareOfCalls(player: Player, what: 'seed' | 'meal'): number {
  return player.choose(`calls for a later ${what}`, [0.65, 0.35]);
}

const CALLS_A_SALE = 0.06;
/** What a harvest's silver and gold stars multiply its price by. */
const QUALITY = 1.08;
/** More than a few would wall in the other beds. */
const MOST_TRELLISES = 4;

export const goodOf = ({ name, quality }: Item): string => `${name} ${quality}`;

/** The days after today on which a shop is open. */
export function openDays(player: Player, location: string): number[] {
  const shop = almanacOf(player).shops.find(({ post }) => post.location === location);
  return daysAhead(player).filter((day, ahead) => ahead > 0 && shop && hoursOf(shop, day));
}

export function pricesAt(player: Player, location: string): Map<string, number> {
  const { world, farmer } = player.state;
  const shop = almanacOf(player).shops.find(({ post }) => post.location === location);
  return shop ? stockOf(shop, world.daysPlayed, farmer.levels) : new Map();
}

/** What one plant gives from the day on which it is first picked, and its bed once that is free. */
function yieldOf(player: Player, { goods }: Supplies, crop: CropRule, first: number): Flow[] {
  const item = almanacOf(player).item(crop.name);
  const end = player.state.world.daysPlayed + player.daysLeft;
  const flows: Flow[] = [];
  for (let day = first; day < end && crop.seasons.includes(dateOf(day).season); day += crop.regrowDays ?? end)
    flows.push([goodOf(item), day, crop.count + crop.extraChance]);
  if (flows.length === 0) return [];
  goods.set(goodOf(item), item);
  return crop.regrowDays ? flows : [...flows, [BED, first, 1]];
}

function addField(player: Player, supplies: Supplies): void {
  const { state } = player;
  const today = state.world.daysPlayed;
  const plants = tilesWhere(state, ({ crop }) => crop?.dead === false).flatMap(
    (at) => state.tile('Farm', at)?.crop ?? [],
  );
  for (const [good, same] of groupBy(plants, ({ name, daysLeft }) => `${name} in ${daysLeft}`)) {
    const [plant] = same;
    const crop = almanacOf(player).crops.find(({ name }) => name === plant?.name);
    if (!plant || !crop) continue;
    const pickedIn = (days: number): Deed => ({
      points: 0,
      flows: [[good, today, -1], ...yieldOf(player, supplies, crop, today + days)],
    });
    supplies.stock.push([good, today, same.length]);
    supplies.later.push(pickedIn(Math.max(1, plant.daysLeft)));
    if (plant.ripe) supplies.chores.push({ ...pickedIn(0), kind: 'harvest', name: 'the beds', calls: 1 });
  }
}

/** Seed is sown today, or when some beds have come free. */
function addSowings(player: Player, supplies: Supplies): void {
  const today = player.state.world.daysPlayed;
  const prices = pricesAt(player, 'SeedShop');
  const sowingsOn = (day: number) =>
    almanacOf(player).crops.flatMap((crop) => {
      const price = prices.get(crop.seedName);
      if (!price || !crop.seasons.includes(dateOf(day).season)) return [];
      const crops = yieldOf(player, supplies, crop, day + crop.days);
      const flows: Flow[] = [[GOLD, day, -price], [BED, day, -1], ...crops];
      return crops.length > 0 ? { crop, price, flows } : [];
    });
  supplies.stock.push([BED, today, vacantBeds(player).length]);
  if (counterOn(player, 'SeedShop'))
    for (const { crop, price, flows } of sowingsOn(today))
      supplies.chores.push({
        kind: 'sow',
        name: crop.seedName,
        calls: 2.5,
        points: 0,
        price,
        flows,
        ...(crop.trellis && { most: MOST_TRELLISES }),
      });
  const open = openDays(player, 'SeedShop');
  const freed = [...supplies.chores, ...supplies.later].flatMap(({ flows }) =>
    flows.flatMap(([good, day, amount]) =>
      good === BED && amount > 0 ? (open.find((one) => one >= day) ?? []) : [],
    ),
  );
  for (const day of new Set(freed.length > 0 ? freed : open.slice(0, 1)))
    for (const { crop, flows } of sowingsOn(day))
      if (!crop.trellis)
        supplies.later.push({ points: 0, flows: [...flows, [CALL, day, -shareOfCalls(player, 'seed')]] });
}

function addForage(player: Player, { goods, chores }: Supplies): void {
  for (const location of Object.keys(forage().maps))
    for (const [name, same] of groupBy(wildOn(player, location), (find) => find.name)) {
      const item = almanacOf(player).item(name);
      const flows: Flow[] = [[goodOf(item), player.state.world.daysPlayed, 1]];
      goods.set(goodOf(item), item);
      chores.push({ kind: 'forage', name: location, calls: 2, points: 0, item, flows, most: same.length });
    }
}

/** Pierre pays at once, and the bin overnight. */
function addSales(player: Player, { stock, goods, chores, later }: Supplies): void {
  const today = player.state.world.daysPlayed;
  const [open, isOpen] = [openDays(player, 'SeedShop'), !!counterOn(player, 'SeedShop')];
  const arrivals = groupBy(
    [...stock, ...[...chores, ...later].flatMap(({ flows }) => flows)].filter(([, , amount]) => amount > 0),
    ([good]) => good,
  );
  for (const [good, item] of goods) {
    const { price } = item;
    if (!price) continue;
    const isTaken = takenAt(player, 'SeedShop', [item]).length > 0;
    const sale = (day: number, paid: number, gold: number): Flow[] => [
      [good, day, -1],
      [GOLD, paid, gold],
    ];
    const days = new Set((arrivals.get(good) ?? []).map(([, day]) => day));
    if (days.delete(today)) {
      const chore = { name: 'goods', calls: 1, points: 0, item };
      chores.push({ ...chore, kind: 'ship', flows: sale(today, today + 1, price) });
      if (isOpen && isTaken) chores.push({ ...chore, kind: 'sell', flows: sale(today, today, price) });
    }
    for (const day of days.add(today + 1)) {
      const paid = isTaken && open.includes(day) ? day : day + 1;
      const gold = price * (day > today + 1 ? QUALITY : 1);
      later.push({ points: 0, flows: [...sale(day, paid, gold), [CALL, day, -CALLS_A_SALE]] });
    }
  }
}

function addMeals(player: Player, { goods, chores }: Supplies): void {
  const today = player.state.world.daysPlayed;
  for (const [name, price] of counterOn(player, 'Saloon')?.prices ?? []) {
    const item = almanacOf(player).item(name);
    const flows: Flow[] = [
      [GOLD, today, -price],
      [goodOf(item), today, 1],
    ];
    goods.set(goodOf(item), item);
    chores.push({ kind: 'buy', name, calls: 1, points: 0, price, flows });
  }
}

/** `kinds` are the chores that may still be done today. */
export function suppliesOf(player: Player, kinds: readonly ChoreKind[]): Supplies {
  const { farmer, world, bin } = player.state;
  const today = world.daysPlayed;
  const held = itemsOf(farmer).filter(
    ({ kind, name }) => kind === 'other' && (player.may('bag') || countOf(player.start.farmer, name) === 0),
  );
  const supplies: Supplies = {
    stock: [
      [GOLD, today, farmer.money],
      ...bin.map(({ price = 0, count }): Flow => [GOLD, today + 1, price * count]),
      ...held.map((item): Flow => [goodOf(item), today, item.count]),
    ],
    goods: new Map(held.map((item) => [goodOf(item), item])),
    chores: [],
    later: [],
  };
  addField(player, supplies);
  if (player.may('crops')) addSowings(player, supplies);
  if (player.may('forage') && kinds.includes('forage')) addForage(player, supplies);
  if (player.may('shopping')) addSales(player, supplies);
  if (player.may('shopping') && kinds.includes('buy')) addMeals(player, supplies);
  return { ...supplies, chores: supplies.chores.filter(({ kind }) => kinds.includes(kind)) };
}
