// A player's side of a fight: armour, wounds, and what being knocked out costs.

import { draw } from '../../../../base/random.js';
import { isTool, type Stack } from '../../core/bag.js';
import { between } from '../../core/draws.js';
import { boostOf } from '../../core/skills.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { floorAt, minesOf } from './state.js';
import { mines } from './tables.js';

/** The pair that was worn takes the new pair's slot. */
export function wear(actor: Actor, boots: Stack): void {
  const slot = actor.bag.indexOf(boots);
  if (slot < 0) return;
  actor.bag[slot] = actor.boots ? { ...actor.boots } : null;
  actor.boots = { ...boots };
}

/** A weapon guards a player until they use something else. */
export function hold(world: SimWorld, actor: Actor, item: Stack): void {
  minesOf(world).guard[actor.name] = item.defense ?? 0;
}

export function hurt(world: SimWorld, actor: Actor, damage: number): void {
  const { safeUntil, guard } = minesOf(world);
  if (world.elapsed < (safeUntil[actor.name] ?? 0)) return;
  const defense = boostOf(actor, 'defense') + (actor.boots?.defense ?? 0) + (guard[actor.name] ?? 0);
  actor.health -= Math.max(1, damage - defense);
  safeUntil[actor.name] = world.elapsed + mines().combatTicks.mercy;
}

function loseBelongings(world: SimWorld, farmer: Actor): void {
  const { knockOut, neverLost } = mines();
  const { leastShare, mostShare, cap, step: coin, items, stamina } = knockOut;
  const roll = (...key: (string | number)[]): number =>
    draw(world.seed, world.daysPlayed, 'knock-out', ...key);
  const gold = Math.min(cap, farmer.money * (leastShare + roll('gold') * (mostShare - leastShare)));
  farmer.money -= coin * Math.floor(gold / coin);
  farmer.stamina = Math.min(farmer.stamina, stamina);
  for (let left = between(0, items, roll('items')); left > 0; left--) {
    const slots = farmer.bag.flatMap((item, slot) =>
      item && !isTool(item) && !neverLost.includes(item.name) ? slot : [],
    );
    const slot = slots[Math.floor(roll('item', left) * slots.length)];
    if (slot !== undefined) farmer.bag[slot] = null;
  }
}

/** Adds the players whose health has run out to `fallen`. */
export function knockOut(world: SimWorld, fallen: Actor[]): void {
  for (const actor of world.actors.values()) {
    if (actor.health > 0 || !floorAt(world, actor.location)) continue;
    const { comeRound, combatTicks } = mines();
    fallen.push(actor);
    Object.assign(actor, comeRound, { facing: 2, passedOut: true, motion: null });
    if (actor !== world.farmer) continue;
    loseBelongings(world, actor);
    actor.motion = { kind: 'fade', ends: world.now + combatTicks.faint };
  }
}

/** Gives the farmer the health of each combat level that has not yet given it. */
export function growHealth(world: SimWorld): void {
  const state = minesOf(world);
  const { farmer } = world;
  while (state.healthLevel < farmer.levels.combat) {
    const { health, except } = mines().healthPerLevel;
    state.healthLevel += 1;
    if (except.includes(state.healthLevel)) continue;
    farmer.maxHealth += health;
    farmer.health += health;
  }
}
