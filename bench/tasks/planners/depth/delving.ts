// A spell in the mines: from lift stop to lift stop, eating as needed.
import { reach } from '../../../../harness/contract/protocol/geometry.js';
import { BOTTOM_FLOOR, LIFT_STEP, STAIRCASE } from '../../../../harness/contract/protocol/mines.js';
import { floorOf, type Item } from '../../../../harness/contract/protocol/state.js';
import { countOf, itemsOf, slotOfKind } from '../../../../harness/tools/farmer/bag.js';
import { ladderHere, monstersHere, thingsHere } from '../../../../harness/tools/paths/mines.js';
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
const LOW_HEALTH = 22;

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

/** Eating takes as long for a morsel as for a meal, and monsters do not wait. */
export function* eatFill(player: Player, health = 0): Play {
  const { stamina, maxStamina, health: held, location } = player.state.farmer;
  const isSafe =
    floorOf(location) === 0 ||
    monstersHere(player.state).every(([, one]) => reach(one, player.state.farmer) > 8);
  const wanted = Math.max(maxStamina - stamina, (health - held) / HEALING);
  const order = ({ energy = 0 }: Item): number => (isSafe ? energy : -energy);
  const meal = mealOf(foodIn(player), wanted, Number.POSITIVE_INFINITY, order);
  const last = meal.at(-1);
  const excess = sum(meal, ({ energy = 0, count }) => energy * count) - wanted;
  const trimmed = last && excess > 15 ? [...meal.slice(0, -1), { ...last, count: last.count - 1 }] : meal;
  const eaten = trimmed.filter(({ count }) => count > 0);
  if (meal.length > 0) yield call('eat', { item: lotsOf(eaten.length > 0 ? eaten : meal) });
}

function* useStaircase(player: Player): Play<boolean> {
  const { state, daysLeft } = player;
  if (ladderHere(state) || floorOf(state.farmer.location) === 0) return false;
  const isInfested =
    monstersHere(state).length > 3 && thingsHere(state).every(({ kind }) => kind !== 'stone');
  const isLast = daysLeft === 1 && staminaInReach(player) < 20;
  if (!isInfested && !isLast) return false;
  if (countOf(state.farmer, STAIRCASE) === 0 && countOf(state.farmer, 'Stone') >= 99)
    yield call('craft', { item: STAIRCASE });
  if (countOf(state.farmer, STAIRCASE) === 0) return false;
  yield call('descend', { staircase: true });
  return true;
}

/** Floors short of a lift stop are lost overnight, so it starts on the next five only if it may finish them. */
export function* delveUntil(player: Player, until: number, callsKept: number): Play {
  const { state, day, daysLeft } = player;
  const stop = (): number => (state.farmer.lowestFloor ?? 0) - ((state.farmer.lowestFloor ?? 0) % LIFT_STEP);
  const isWorthStarting = (): boolean =>
    daysLeft === 1 ||
    (staminaInReach(player) >=
      player.choose('daring', [0.8, 0.5, 1.1]) * staminaFor(player, stop(), LIFT_STEP) &&
      now(player) + 90 < until);
  if (slotOfKind(state.farmer, 'pickaxe') === undefined || !isWorthStarting()) return;
  yield call('descend', { floor: stop() });
  for (let stuck = 0; stuck < 2 && spareCalls(player) > callsKept; ) {
    const floor = floorOf(state.farmer.location);
    if (floor === 0 || floor === BOTTOM_FLOOR) return;
    if (yield* useStaircase(player)) continue;
    if (now(player) >= until || (floor % LIFT_STEP === 0 && !isWorthStarting())) return;
    const floors = daysLeft === 1 ? LIFT_STEP : LIFT_STEP - (floor % LIFT_STEP);
    const { stamina, maxStamina, health, maxHealth } = state.farmer;
    const isTired = stamina < Math.min(staminaFor(player, floor, floors), 0.4 * maxStamina);
    const isHurt = health < LOW_HEALTH + 15;
    if (isTired || isHurt) yield* eatFill(player, isHurt ? 0.7 * maxHealth : 0);
    if (state.farmer.health <= LOW_HEALTH) return;
    const [before, tactic] = [state.farmer, player.choose('monsters', ['near', 'all', 'none'])];
    const others = (['near', 'all', 'none'] as const).filter((other) => other !== tactic);
    const monsters = player.choose(`monsters on day ${day}`, [tactic, ...others]);
    yield call('mine', {
      floors,
      monsters: stuck > 0 || before.stamina < 5 ? 'all' : monsters,
      minHealth: LOW_HEALTH,
      // Exhaustion halves the next morning's stamina, and the last day has no next morning.
      minStamina: daysLeft === 1 && foodIn(player).length === 0 ? -12 : 3,
      until: timeAt(until),
    });
    const isSame = state.farmer.location === before.location && state.farmer.stamina === before.stamina;
    stuck = isSame ? stuck + 1 : 0;
    if (daysLeft > 1 && staminaInReach(player) < 6) return;
  }
}
