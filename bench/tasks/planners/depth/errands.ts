// What is done above ground: a better pickaxe, a sword, and turning fish and loot into food.
import { floorOf, type Item } from '../../../../harness/contract/protocol/state.js';
import { countOf, itemsOf, slotOfKind } from '../../../../harness/tools/farmer/bag.js';
import { almanacOf } from '../routines/almanac.js';
import { lotsOf } from '../routines/bag.js';
import { spareCalls } from '../routines/budget.js';
import { now, timeAt } from '../routines/clock.js';
import { goTo } from '../routines/moving.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { arrivalAt, type Counter, counterOn, shopAt, takenAt, waitFor } from '../routines/shopping.js';
import { lastStop } from './delving.js';
import { eat, energyOf, foodIn, lootIn, makeRoom, worthOf } from './meals.js';

const HOUR = 60;
const SMITH = 'Blacksmith';
const GUILD = 'AdventureGuild';
const PICKAXE = { item: 'Copper Pickaxe', price: 2000, bar: 'Copper Bar' };
const SWORDS = ['Claymore', 'Wood Mallet', 'Cutlass', 'none'] as const;

export function hasPickaxe({ state }: Player): boolean {
  return slotOfKind(state.farmer, 'pickaxe') !== undefined;
}

function wantsPickaxe(player: Player): boolean {
  const { farmer } = player.state;
  const isAble = hasPickaxe(player) && countOf(farmer, PICKAXE.bar) >= 5 && farmer.money >= PICKAXE.price;
  return player.day === 1 && isAble && player.may('upgrades') && player.choose('upgrade', [false, true]);
}

/** The Guild's offer of the weapon that was chosen, until it has been bought. */
function swordWanted(
  player: Player,
): { item: string; price: number; floor?: number | undefined } | undefined {
  const item = player.may('upgrades') && !player.notes.armed ? player.choose('sword', SWORDS) : 'none';
  const guild = almanacOf(player).shops.find(({ post }) => post.location === GUILD);
  const offer = guild?.stock.find((row) => row.item === item);
  return offer && { ...offer, item };
}

/** The gold that is not kept for gear. */
export function spareGold(player: Player): number {
  const kept = (wantsPickaxe(player) ? PICKAXE.price : 0) + (swordWanted(player)?.price ?? 0);
  return player.state.farmer.money - kept;
}

/** When work below must stop, so that Clint is reached before he shuts. */
export function timeForClint(player: Player): number {
  return wantsPickaxe(player) ? 14 * HOUR : Number.POSITIVE_INFINITY;
}

/** Monsters would not let the farmer wait for a door to open. */
function* leaveFor(player: Player, { location, opens }: Counter): Play {
  const isEarly = arrivalAt(player, location) < opens;
  if (isEarly && floorOf(player.state.farmer.location) > 0) yield* goTo(player, 'Town');
}

export function* seeClint(player: Player, isFree: boolean): Play<boolean> {
  const { orders, world } = player.state;
  const order = orders.get(PICKAXE.item);
  const isDue = order ? (order.due ?? 0) <= world.daysPlayed : wantsPickaxe(player) && isFree;
  const counter = isDue && counterOn(player, SMITH);
  if (!counter) return false;
  yield* leaveFor(player, counter);
  yield* shopAt(player, counter, [[PICKAXE.item, 1]]);
  return true;
}

function* sellAt(player: Player, counter: Counter, goods: readonly Item[]): Play {
  if (goods.length > 0 && (yield* waitFor(player, counter))) yield call('sell', { item: lotsOf(goods) });
}

export function* buySword(player: Player): Play<boolean> {
  const sword = swordWanted(player);
  const isOnSale = sword && lastStop(player) >= (sword.floor ?? 0);
  const isPaid =
    isOnSale && sword.price + (wantsPickaxe(player) ? PICKAXE.price : 0) <= player.state.farmer.money;
  const counter = isPaid && counterOn(player, GUILD);
  if (!counter || arrivalAt(player, GUILD) < counter.opens) return false;
  yield* shopAt(player, counter, [[sword.item, 1]]);
  player.notes.armed = true;
  return true;
}

/** Spends the spare gold on the food that gives most stamina for its price. */
function* buyFood(player: Player): Play {
  const counter = counterOn(player, 'Saloon');
  const [best] = [...(counter?.prices ?? [])]
    .map(([name, price]) => ({ name, price, worth: (almanacOf(player).item(name).energy ?? 0) / price }))
    .sort((a, b) => b.worth - a.worth);
  if (!counter || !best || spareGold(player) < best.price) return;
  yield* leaveFor(player, counter);
  yield* shopAt(player, counter, [[best.name, Math.floor(spareGold(player) / best.price)]]);
}

/** Less gold than this is not worth a walk to a counter. */
const WORTH_A_WALK = 650;

/** Sells ore and gems to Clint, and buys food with them. */
export function* restock(player: Player, isFree: boolean): Play<boolean> {
  const smith = counterOn(player, SMITH);
  const ore = smith ? takenAt(player, SMITH, lootIn(player)) : [];
  const sold = worthOf(ore) >= WORTH_A_WALK ? ore : [];
  const isOpen = counterOn(player, 'Saloon') && now(player) >= 10 * HOUR && now(player) < 21 * HOUR;
  if (!player.may('shopping') || !isOpen || spareCalls(player) < 9) return false;
  const gold = spareGold(player) + worthOf(sold);
  const isDue = isFree || gold >= 3 * WORTH_A_WALK;
  if (gold < WORTH_A_WALK || (!isFree && (energyOf(foodIn(player)) > 300 || wantsPickaxe(player))))
    return false;
  if (!player.decide('restock', isDue ? [true, false] : [false, true])) return false;
  if (smith) yield* sellAt(player, smith, sold);
  yield* buyFood(player);
  return true;
}

/** Each cast brings in about three times the stamina that it takes. */
export function* fish(player: Player, water: string, until: number): Play<boolean> {
  const { state } = player;
  if (!player.may('fishing') || !player.offers('fish') || spareCalls(player) < 6) return false;
  const isFit = state.farmer.stamina + energyOf(foodIn(player)) >= 30;
  if (!isFit || arrivalAt(player, water) + 2 * HOUR > until || !(yield* goTo(player, water))) return false;
  const needed = Math.min(state.farmer.maxStamina, (until - now(player)) / 2.7) - state.farmer.stamina;
  if (needed > 50) yield* eat(player, needed);
  yield* makeRoom(player, 8);
  yield call('fish', { until: timeAt(until), discardTrash: true });
  return true;
}

/** A day without the pickaxe: it fishes the sea, sells to Willy, and buys food, which is quicker to eat than fish. */
export function* fishForFood(player: Player): Play<boolean> {
  const counter = now(player) < 9 * HOUR && player.may('shopping') && counterOn(player, 'FishShop');
  if (!counter || !(yield* fish(player, 'Beach', counter.closes - 50))) return false;
  const dear = itemsOf(player.state.farmer).filter(({ price = 0, energy = 0 }) => price > 1.6 * energy);
  yield* sellAt(player, counter, takenAt(player, counter.location, dear));
  yield* buyFood(player);
  return true;
}

/** The bin pays overnight, and takes what no one shop would. */
export function* shipLoot(player: Player): Play {
  const dear = foodIn(player).filter(({ price = 0, energy = 0 }) => price > 2.2 * energy);
  const goods = [...lootIn(player), ...dear].filter(({ price }) => price);
  const isUseful = player.daysLeft > 1 && player.may('shopping') && worthOf(goods) >= WORTH_A_WALK;
  if (isUseful && player.decide('ship', [true, false])) yield call('ship', { item: lotsOf(goods) });
}
