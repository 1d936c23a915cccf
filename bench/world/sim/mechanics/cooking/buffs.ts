// The buffs of food and drink. The rules that they bear on read `Actor.boosts`.
import { TICKS_PER_TEN_MINUTES } from '../../../../../harness/contract/protocol/actions.js';
import { type Buff, STATS } from '../../../../../harness/contract/protocol/buffs.js';
import { plainName, type Stack } from '../../core/bag.js';
import { timeAfter } from '../../core/calendar.js';
import { defineState } from '../../core/mechanic.js';
import { rules } from '../../core/rules.js';
import { boostOf } from '../../core/skills.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { buffRules } from './tables.js';

/** By slot: each buff, and the reading of `elapsed` at which it ends. */
const stateOf = defineState<{ buffs: Readonly<Record<string, Buff>>; ends: Record<string, number> }>(
  'buffs',
  () => ({
    buffs: {},
    ends: {},
  }),
);

export function buffsOf(world: SimWorld): Readonly<Record<string, Buff>> {
  return stateOf(world).buffs;
}

function setBuffs(world: SimWorld, buffs: Record<string, Buff>): void {
  const { farmer } = world;
  stateOf(world).buffs = buffs;
  const unbuffed = farmer.maxStamina - boostOf(farmer, 'maxStamina');
  farmer.boosts = Object.fromEntries(
    STATS.map((stat) => [
      stat,
      Object.values(buffs).reduce((sum, { effects }) => sum + (effects[stat] ?? 0), 0),
    ]),
  );
  farmer.maxStamina = unbuffed + boostOf(farmer, 'maxStamina');
  farmer.stamina = Math.min(farmer.stamina, farmer.maxStamina);
}

export function startBuff(world: SimWorld, actor: Actor, meal: Stack): void {
  const rule = buffRules()[plainName(meal)];
  if (!rule || actor !== world.farmer) return;
  const ticks = (rule.minutes * TICKS_PER_TEN_MINUTES) / 10;
  const until = Math.min(timeAfter(world.clock + ticks), rules().collapse.time);
  stateOf(world).ends[rule.slot] = world.elapsed + ticks;
  setBuffs(world, { ...buffsOf(world), [rule.slot]: { effects: { ...rule.effects }, until } });
}

export function ticksToExpiry(world: SimWorld): number {
  const { ends } = stateOf(world);
  let first = Number.POSITIVE_INFINITY;
  for (const slot in ends) first = Math.min(first, ends[slot] ?? first);
  return first - world.elapsed;
}

/** Ends the buffs that are over at this reading of `elapsed`. */
export function endBuffs(world: SimWorld, elapsed: number): void {
  const { ends } = stateOf(world);
  for (const slot in ends) {
    if ((ends[slot] ?? 0) > elapsed) continue;
    delete ends[slot];
    const { [slot]: _, ...rest } = buffsOf(world);
    setBuffs(world, rest);
  }
}
