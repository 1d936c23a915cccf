// A spell in the mines: from lift stop to lift stop, eating as needed.
import { reach } from '../../../../harness/contract/protocol/geometry.js';
import {
  BOMBS,
  BOTTOM_FLOOR,
  CHEST_STEP,
  LIFT_STEP,
  liftStops,
  STAIRCASE,
} from '../../../../harness/contract/protocol/mines.js';
import { floorOf, type Item } from '../../../../harness/contract/protocol/state.js';
import { countOf, itemsOf, slotOfKind } from '../../../../harness/tools/farmer/bag.js';
import { ladderHere, MINE, monstersHere, thingsHere } from '../../../../harness/tools/paths/mines.js';
import { sum } from '../../../base/collections.js';
import { catalogue } from '../../../world/sim/core/items.js';
import { bandOf } from '../../../world/sim/mechanics/mines/tables.js';
import { lotsOf, mealOf } from '../routines/bag.js';
import { spareCalls } from '../routines/budget.js';
import { now, timeAt } from '../routines/clock.js';
import { call, type Play, type Player } from '../routines/planner.js';

/** About how many stones are broken before one shows the ladder. */
const STONES_A_FLOOR = 9;
/** A point of stamina in food heals this much. */
const HEALING = 0.45;
const TACTICS = ['near', 'all', 'none'] as const;

export function foodIn({ state }: Player): Item[] {
  return itemsOf(state.farmer).filter(({ energy = 0 }) => energy > 0);
}

export function staminaInReach(player: Player): number {
  return player.state.farmer.stamina + sum(foodIn(player), ({ energy = 0, count }) => energy * count);
}

function hitsOn({ state: { farmer } }: Player, floor: number): number {
  const pickaxe = farmer.bag[slotOfKind(farmer, 'pickaxe') ?? -1];
  return Math.ceil(bandOf(floor).health / (1 + (catalogue().itemById.get(pickaxe?.id ?? '')?.tier ?? 0)));
}

function staminaFor(player: Player, floor: number, floors: number): number {
  return floors * STONES_A_FLOOR * hitsOn(player, floor) * (2 - 0.1 * player.state.farmer.levels.mining);
}

function isThreatened({ state }: Player, range = 4): boolean {
  return monstersHere(state).some(([, monster]) => reach(monster, state.farmer) <= range);
}

/** Eating takes as long for a morsel as for a meal, and monsters do not wait. */
export function* eatFill(player: Player, health = 0): Play {
  const { stamina, maxStamina, health: held } = player.state.farmer;
  const isSafe = !isThreatened(player, 8);
  const wanted = Math.max(maxStamina - stamina, (health - held) / HEALING);
  const order = ({ energy = 0 }: Item): number => (isSafe ? energy : -energy);
  const meal = mealOf(foodIn(player), wanted, Number.POSITIVE_INFINITY, order);
  const last = meal.at(-1);
  const excess = sum(meal, ({ energy = 0, count }) => energy * count) - wanted;
  const trimmed = last && excess > 15 ? [...meal.slice(0, -1), { ...last, count: last.count - 1 }] : meal;
  const eaten = trimmed.filter(({ count }) => count > 0);
  if (meal.length > 0) yield call('eat', { item: lotsOf(eaten.length > 0 ? eaten : meal) });
}

/** Drops what is of no use down here, so that there is room for a chest's weapon or a day's catch. */
export function* makeRoom({ state: { farmer } }: Player, slots: number): Play {
  if (farmer.bag.filter((slot) => !slot).length >= slots) return;
  const junk = itemsOf(farmer).filter(
    ({ kind, name, energy = 0 }) => kind === 'other' && energy <= 0 && !/(Stone|Bar|Bomb)$/.test(name),
  );
  if (junk.length > 0) yield call('discard', { item: [...new Set(junk.map(({ name }) => name))].join(', ') });
}

/** From here on, monsters take more than stones do. */
const DEEP = 80;
const STONE_A_STAIRCASE = 99;

/** Staircases are kept for the floors that cost most. A bomb is used at once. */
function* takeShortcut(player: Player): Play<boolean> {
  const { state, daysLeft } = player;
  const floor = floorOf(state.farmer.location);
  if (ladderHere(state)) return false;
  const stones = thingsHere(state).filter(({ kind }) => kind === 'stone').length;
  const isEnding = daysLeft === 1 && (staminaInReach(player) < 200 || now(player) > 22 * 60);
  if (
    (stones === 0 ||
      (floor > DEEP &&
        (floor % LIFT_STEP) + Math.floor(countOf(state.farmer, 'Stone') / STONE_A_STAIRCASE) >=
          player.choose('stairs from', [0, 3, 5])) ||
      isEnding) &&
    countOf(state.farmer, 'Stone') >= STONE_A_STAIRCASE
  ) {
    yield call('craft', { item: STAIRCASE });
    yield call('descend', { staircase: true });
    return floorOf(state.farmer.location) > floor;
  }
  const item = [...BOMBS.keys()].find((name) => countOf(state.farmer, name) > 0);
  if (!item || stones < 15 || isThreatened(player) || !player.choose('bombs', [true, false])) return false;
  const held = countOf(state.farmer, item);
  yield call('bomb', { item });
  return countOf(state.farmer, item) < held;
}

/** The health at which work stops for a meal. */
function cautionOn(player: Player, floor: number): number {
  if (foodIn(player).length === 0) return player.daysLeft === 1 ? 0 : 20;
  return floor < DEEP
    ? player.choose('caution', [30, 20, 40, 50])
    : player.choose('deep caution', [50, 35, 65]);
}

/** Eats if need be. With a monster near and only morsels to eat, it goes up first: the day's ladders stay open. */
function* recover(player: Player, floor: number, floors: number): Play {
  const { state } = player;
  const { stamina, maxStamina, health, maxHealth } = state.farmer;
  const isTired = stamina < Math.min(staminaFor(player, floor, floors), 0.4 * maxStamina);
  const isHurt = health < cautionOn(player, floor) + (isThreatened(player) ? 10 : 35);
  const foods = foodIn(player);
  if (foods.length === 0 || !(isTired || isHurt)) return;
  const bite = HEALING * Math.max(...foods.map(({ energy = 0 }) => energy));
  const risk = floor < DEEP ? 20 : player.choose('risk of a deep meal', [35, 20, 60]);
  if (isHurt && isThreatened(player) && Math.min(bite, health) < risk)
    yield call('travel', { location: MINE });
  yield* eatFill(player, isHurt ? 0.9 * maxHealth : 0);
}

export function lastStop({ state: { farmer } }: Player): number {
  return liftStops(farmer).at(-1) ?? 0;
}

/** Floors short of a lift stop are lost overnight, so it starts on the next five only if it may finish them. */
function isWorthStarting(player: Player, until: number): boolean {
  const needed =
    player.choose('daring', [0.8, 0.5, 1.1, 1.5]) * staminaFor(player, lastStop(player), LIFT_STEP);
  return (
    player.daysLeft === 1 ||
    (staminaInReach(player) >= needed &&
      now(player) + player.choose('minutes for five floors', [160, 100, 220]) < until)
  );
}

export function* delveUntil(player: Player, until: number, goal = BOTTOM_FLOOR): Play {
  const { state, day, daysLeft } = player;
  if (slotOfKind(state.farmer, 'pickaxe') === undefined || !isWorthStarting(player, until)) return;
  for (
    let stuck = 0;
    stuck < 2 && spareCalls(player) > 0 && lastStop(player) < goal && now(player) + 10 <= until;
  ) {
    if (floorOf(state.farmer.location) === 0) {
      yield* recover(player, lastStop(player), LIFT_STEP);
      if (state.farmer.health <= cautionOn(player, lastStop(player)) + 10) return;
      yield call('descend', { floor: lastStop(player) });
      if (lastStop(player) === 0) yield call('descend');
    }
    const floor = floorOf(state.farmer.location);
    if (
      floor === 0 ||
      (floor === state.farmer.lowestFloor && floor % LIFT_STEP === 0 && !isWorthStarting(player, until))
    )
      return;
    if (yield* takeShortcut(player)) continue;
    const floors = LIFT_STEP - (floor % LIFT_STEP);
    if (floor % CHEST_STEP === 0) yield* makeRoom(player, 1);
    yield* recover(player, floor, floors);
    const before = state.farmer;
    if (floorOf(before.location) === 0) continue;
    const usual = floor < DEEP ? player.choose('monsters', TACTICS) : player.choose('deep monsters', TACTICS);
    const others = TACTICS.filter((other) => other !== usual);
    const monsters = player.choose(`monsters from floor ${lastStop(player)} on day ${day}`, [
      usual,
      ...others,
    ]);
    yield call('mine', {
      floors,
      monsters: stuck > 0 || before.stamina < 5 ? 'all' : monsters,
      minHealth: cautionOn(player, floor),
      // Exhaustion halves the next morning's stamina, and the last day has no next morning.
      minStamina: daysLeft === 1 && foodIn(player).length === 0 ? -12 : 3,
      until: timeAt(until),
    });
    const { location, stamina, health } = state.farmer;
    stuck =
      location === before.location && stamina === before.stamina && health === before.health ? stuck + 1 : 0;
    const isSpent = foodIn(player).length === 0 && (stamina < 6 || health <= cautionOn(player, floor));
    if (isSpent && (daysLeft > 1 || floorOf(location) === 0)) return;
  }
}
