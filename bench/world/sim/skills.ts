import type { Skill } from '../../../harness/contract/protocol/state.js';
import type { Mechanics } from './mechanics.js';
import { rules } from './rules.js';
import { crafting } from './tables.js';
import type { Actor, SimWorld } from './world.js';

/** The experience at which a level begins. */
export function experienceOf(level: number): number {
  return rules().levelExperience[level - 1] ?? 0;
}

export function gainExperience(actor: Actor, skill: Skill, points: number): void {
  actor.experience[skill] += points;
  const level = rules().levelExperience.filter((needed) => needed <= actor.experience[skill]).length;
  if (level <= actor.levels[skill]) return;
  actor.levels[skill] = level;
  actor.levelledUp = true;
}

/** Each level of the skill makes the work cheaper. */
export function spendStamina(
  actor: Actor,
  skill: Skill,
  { base, perLevel }: Mechanics['swingStamina'],
): void {
  // Rounded, so that repeated tenths do not drift. Adding 0 turns a rounded -0 into 0.
  actor.stamina = Math.round((actor.stamina - base + perLevel * actor.levels[skill]) * 1e4) / 1e4 + 0;
  if (actor.stamina <= 0) actor.exhausted = true;
}

/** Teaches every recipe that the farmer's levels unlock. */
export function learnRecipes({ farmer, recipes }: SimWorld): void {
  for (const { name, unlock } of crafting().recipes) {
    if (unlock === 'start' || (unlock && farmer.levels[unlock[0]] >= unlock[1])) recipes.add(name);
  }
}
