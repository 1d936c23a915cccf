// What a position in the mines is worth, so that search can compare two without playing them to the end.
import { z } from 'zod';
import { sum } from '../../../../harness/base/collections.js';
import { reach } from '../../../../harness/contract/protocol/geometry.js';
import { BOTTOM_FLOOR, STAIRCASE } from '../../../../harness/contract/protocol/mines.js';
import { floorOf, MINE_FLOOR } from '../../../../harness/contract/protocol/state.js';
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { weaponsOf } from '../../../../harness/tools/farmer/gear.js';
import { ladderHere, monstersHere } from '../../../../harness/tools/paths/mines.js';
import { monsterRules } from '../../../world/sim/mechanics/mines/tables.js';
import { spareCalls } from '../routines/budget.js';
import { now } from '../routines/clock.js';
import type { Player } from '../routines/planner.js';
import { BEST_CHEST, lastStop, STONE_A_STAIRCASE, stonesHere } from './delving.js';
import { spareGold } from './errands.js';
import { energyOf, foodIn, HEALING, lootIn, worthOf } from './meals.js';

export const Terms = z.strictObject({
  /** What a floor of depth adds to the score. */
  floor: z.number().default(1),
  /** What a Gold Ore adds. */
  ore: z.number().default(0),
});
export type Terms = z.infer<typeof Terms>;

const HOUR = 60;
/** What a call is apt to bring in the deep, and the health, supplies and minutes that go with it. */
const USUAL = { floors: 0.35, ore: 2, health: 45, supplies: 45, minutes: 40 };
const SWINGS_A_WOUND = 2.5;

/** The health that is left once the monsters that cannot be avoided are slain. */
function healthAfterFights(player: Player): number {
  const { state } = player;
  const { farmer } = state;
  const blow = Math.max(1, ...weaponsOf(farmer).map(({ damage = [0, 0] }) => (damage[0] + damage[1]) / 2));
  const isOverrun = !ladderHere(state) && stonesHere(player) === 0;
  const foes = monstersHere(state).filter(([, monster]) => isOverrun || reach(monster, farmer) <= 4);
  const wounds = sum(foes, ([, { name, health }]) => {
    const { damage = 0 } = monsterRules().find((rule) => rule.name === name) ?? {};
    return (Math.max(1, damage - (farmer.boots?.defense ?? 0)) * health) / blow / SWINGS_A_WOUND;
  });
  return farmer.health - Math.min(0.6 * wounds, 50);
}

/** All that will become stamina or health, in points of stamina. */
function suppliesOf(player: Player, health: number): number {
  const { state, daysLeft } = player;
  const { farmer } = state;
  const isSpendable = daysLeft > 1 || now(player) < 14 * HOUR;
  const gold = spareGold(player) + worthOf(state.bin) + 0.8 * worthOf(lootIn(player));
  const stairs = countOf(farmer, STAIRCASE) + countOf(farmer, 'Stone') / STONE_A_STAIRCASE;
  // A meal restores both at once, so each counts for a part.
  const body = 0.4 * farmer.stamina + (0.6 * health) / HEALING - (farmer.exhausted ? 100 : 0);
  const nights = (daysLeft - 1) * farmer.maxStamina;
  return body + energyOf(foodIn(player)) + nights + 60 * stairs + (isSpendable ? 0.4 * gold : 0);
}

/** The lowest floor that open ladders lead to. Those past the lift's last stop are lost overnight. */
function frontOf(player: Player): number {
  const { state } = player;
  const { lowestFloor = 0, location } = state.farmer;
  if (floorOf(location) >= lastStop(player))
    return lastStop(player) + 0.85 * (floorOf(location) - lastStop(player)) + (ladderHere(state) ? 0.6 : 0);
  const isOpen = state.maps.has(`${MINE_FLOOR}${lowestFloor}`) && now(player) < 21 * HOUR;
  return lastStop(player) + (isOpen ? 0.8 * (lowestFloor - lastStop(player)) : 0);
}

export function outlook(player: Player, terms: Terms): number {
  const { farmer } = player.state;
  const perCall = USUAL.floors * terms.floor + USUAL.ore * terms.ore;
  const health = healthAfterFights(player);
  const minutes = player.daysLeft * 17 * HOUR - Math.max(0, now(player) - 8 * HOUR);
  const share = (left: number, power: number): number => Math.max(0.1, left) ** power;
  // Calls, supplies and time are each worth more as they run short.
  const rest =
    share(spareCalls(player) + health / USUAL.health, 0.5) *
    share(suppliesOf(player, health) / USUAL.supplies, 0.3) *
    share(minutes / USUAL.minutes, 0.2);
  const front = Math.min(BOTTOM_FLOOR, frontOf(player));
  // Each floor on the way to the gold and the best sword is one fewer to pay for.
  const approach = Math.min(BEST_CHEST, front) * Math.max(0, 2 * perCall - terms.floor);
  const isArmed = weaponsOf(farmer).length > 0;
  return approach + (front - (farmer.lowestFloor ?? 0)) * terms.floor + perCall * rest * (isArmed ? 1 : 0.5);
}
