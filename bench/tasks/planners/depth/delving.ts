// One spell in the mines: a meal, the lift, a shortcut, and then the pickaxe.
import {
  BOMBS,
  BOTTOM_FLOOR,
  CHEST_STEP,
  LIFT_STEP,
  liftStops,
  STAIRCASE,
} from '../../../../harness/contract/protocol/mines.js';
import { floorOf, MINE_FLOOR } from '../../../../harness/contract/protocol/state.js';
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { ladderHere, MINE, thingsHere } from '../../../../harness/tools/paths/mines.js';
import { timeAt } from '../routines/clock.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { eat, foodIn, HEALING, isThreatened, makeRoom } from './meals.js';

/** From here on there is gold, and monsters take more than stones do. */
export const DEEP = 80;
/** Its chest holds a sword that gold could not buy. */
export const BEST_CHEST = 90;
export const STONE_A_STAIRCASE = 99;

export function lastStop({ state: { farmer } }: Player): number {
  return liftStops(farmer).at(-1) ?? 0;
}

function floorHere({ state }: Player): number {
  return floorOf(state.farmer.location);
}

export function stonesHere({ state }: Player): number {
  return thingsHere(state).filter(({ kind }) => kind === 'stone').length;
}

function isHurt(player: Player): boolean {
  return player.state.farmer.health < (lastStop(player) < DEEP ? 40 : 60);
}

export function isSpent(player: Player): boolean {
  const { stamina, health } = player.state.farmer;
  return foodIn(player).length === 0 && (stamina < 12 || health < (player.daysLeft === 1 ? 15 : 35));
}

/** With a monster near it may go up to eat, since the day's ladders stay open. */
function* recover(player: Player): Play {
  const { stamina, maxStamina, health, maxHealth } = player.state.farmer;
  const lacking = [maxStamina - stamina, (maxHealth - health) / HEALING];
  const [more, less] = [Math.max(...lacking), Math.min(...lacking)];
  if (foodIn(player).length === 0 || more < 100) return;
  const isDue = stamina < 40 || isHurt(player);
  const meal = player.decide('meal', isDue ? ['full', 'light'] : ['none', 'full']);
  if (meal === 'none') return;
  if (isHurt(player) && isThreatened(player, 4)) {
    const bite = HEALING * Math.max(...foodIn(player).map(({ energy = 0 }) => energy));
    if (
      player.decide(
        'go up to eat',
        Math.min(bite, health) < (lastStop(player) < DEEP ? 20 : 60) ? [true, false] : [false, true],
      )
    )
      yield call('travel', { location: MINE });
  }
  yield* eat(player, meal === 'full' ? more : (more + less) / 2 - 40);
}

/** It presses on from the lowest stop. Once there is gold, any stop whose floors are untouched today will do. */
function* takeLift(player: Player, seeksOre: boolean): Play {
  const { state } = player;
  const [floor, last] = [floorHere(player), lastStop(player)];
  const fresh = liftStops(state.farmer)
    .filter((stop) => seeksOre && last >= BEST_CHEST && stop >= DEEP && stop < BOTTOM_FLOOR)
    .filter((stop) => stop !== floor && !state.maps.has(`${MINE_FLOOR}${stop + 1}`))
    .filter((stop) => stop % 10 === 0 || !state.maps.has(`${MINE_FLOOR}${stop}`));
  const isWorking = floor > 0 && floor < BOTTOM_FLOOR;
  const usual = isWorking ? floor : last < BOTTOM_FLOOR ? last : (fresh[0] ?? DEEP);
  const stop = player.decide('floor', [usual, ...fresh.filter((other) => other !== usual).slice(0, 2)]);
  if (stop !== floor) yield call('descend', { floor: stop });
  else if (floor === 0) yield call('descend', state.farmer.location === MINE ? {} : { floor: 0 });
}

/** Staircases are kept for the deep floors, and for those that monsters have overrun. */
function* takeShortcut(player: Player): Play<boolean> {
  const { state } = player;
  if (ladderHere(state) || floorHere(player) === 0) return false;
  const made = Math.floor(countOf(state.farmer, 'Stone') / STONE_A_STAIRCASE);
  const held = countOf(state.farmer, STAIRCASE);
  const stones = stonesHere(player);
  if (made + held > 0 && (floorHere(player) > DEEP || stones === 0)) {
    const isDue = stones === 0 || floorHere(player) < BEST_CHEST || player.daysLeft === 1;
    if (player.decide('staircase', isDue ? [true, false] : [false, true])) {
      if (held === 0) yield call('craft', { item: STAIRCASE });
      yield call('descend', { staircase: true });
      return true;
    }
  }
  const item = [...BOMBS.keys()].findLast((name) => countOf(state.farmer, name) > 0);
  if (item && stones >= 15 && player.decide('bomb', [false, true])) yield call('bomb', { item });
  return false;
}

export function* delve(player: Player, until: number, seeksOre: boolean): Play {
  const { state } = player;
  yield* recover(player);
  yield* makeRoom(player, 2);
  yield* takeLift(player, seeksOre);
  if (yield* takeShortcut(player)) return;
  const floor = floorHere(player);
  const isDeep = floor >= DEEP;
  // A call that ends at a ladder, and not in a fight, leaves time for a meal. Every tenth floor is safe.
  const most = floor + LIFT_STEP > DEEP ? Math.min(LIFT_STEP, CHEST_STEP - (floor % CHEST_STEP)) : LIFT_STEP;
  const floors = isDeep ? player.decide('floors', [most, ...[2, 1].filter((fewer) => fewer < most)]) : most;
  const ore = seeksOre && isDeep && player.decide('ore', floor < BEST_CHEST ? [false, true] : [true, false]);
  const isOverrun = stonesHere(player) === 0 && !ladderHere(state);
  const monsters = isOverrun ? 'near' : player.decide('monsters', ['near', 'none', 'all']);
  const minHealth = player.choose('caution', [22, 12, 35]);
  yield call('mine', {
    floors,
    ore,
    monsters,
    minHealth: Math.max(1, Math.min(minHealth, state.farmer.health - 10)),
    // Exhaustion halves the next morning's stamina, and the last day has no next morning.
    minStamina: player.daysLeft === 1 && foodIn(player).length === 0 ? -12 : 3,
    until: timeAt(until),
  });
}
