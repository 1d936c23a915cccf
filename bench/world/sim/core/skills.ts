import type { Stat } from '../../../../harness/contract/protocol/buffs.js';
import type { Skill } from '../../../../harness/contract/protocol/state.js';
import { type Rules, rules } from './rules.js';
import type { Actor } from './world.js';

/** The experience at which a level begins. */
export function experienceOf(level: number): number {
  return rules().levelExperience[level - 1] ?? 0;
}

export function boostOf({ boosts }: Actor, stat: Stat): number {
  return boosts?.[stat] ?? 0;
}

/** The level at which the player works, buffs included. */
export function levelOf(actor: Actor, skill: Skill): number {
  return actor.levels[skill] + (skill === 'combat' ? 0 : boostOf(actor, skill));
}

export function gainExperience(actor: Actor, skill: Skill, points: number): void {
  actor.experience[skill] += points;
  const level = rules().levelExperience.filter((needed) => needed <= actor.experience[skill]).length;
  if (level <= actor.levels[skill]) return;
  actor.levels[skill] = level;
  actor.levelledUp = true;
}

/** Each level of the skill makes the work cheaper. */
export function spendStamina(actor: Actor, skill: Skill, { base, perLevel }: Rules['swingStamina']): void {
  // Rounded, so that repeated tenths do not drift. Adding 0 turns a rounded -0 into 0.
  actor.stamina = Math.round((actor.stamina - base + perLevel * levelOf(actor, skill)) * 1e4) / 1e4 + 0;
  if (actor.stamina <= 0) actor.exhausted = true;
}
