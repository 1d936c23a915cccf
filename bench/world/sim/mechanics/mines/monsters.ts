import {
  DIRECTIONS,
  distance,
  type Point,
  reach,
  samePoint,
} from '../../../../../harness/contract/protocol/geometry.js';
import { draw } from '../../../../base/random.js';
import { isTool } from '../../core/bag.js';
import { between } from '../../core/draws.js';
import { boostOf } from '../../core/skills.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { type Beast, floorAt, minesOf } from './state.js';
import { type MonsterRule, mines } from './tables.js';

/** A burrower is out of reach, and harmless, while under ground. */
export function isExposed(world: SimWorld, { rule, surfaced }: Beast): boolean {
  return rule.moves !== 'burrow' || (surfaced !== null && world.elapsed < surfaced + mines().combatTicks.up);
}

function step(world: SimWorld, beast: Beast, by: Point | undefined): boolean {
  const next = by && { location: beast.location, x: beast.x + by.x, y: beast.y + by.y };
  if (!next || !world.isFree(next)) return false;
  Object.assign(beast, next);
  return true;
}

const MOVES: Record<MonsterRule['moves'], (world: SimWorld, beast: Beast, prey: Actor | undefined) => void> =
  {
    chase(world, beast, prey) {
      if (!prey) return;
      const [dx, dy] = [prey.x - beast.x, prey.y - beast.y];
      const steps = [
        { x: Math.sign(dx), y: 0 },
        { x: 0, y: Math.sign(dy) },
      ];
      if (Math.abs(dy) > Math.abs(dx)) steps.reverse();
      if (!step(world, beast, steps[0])) step(world, beast, steps[1]);
    },
    patrol(world, beast) {
      if (!step(world, beast, DIRECTIONS[beast.heading])) beast.heading = (beast.heading + 2) % 4;
    },
    burrow(world, beast, prey) {
      const { up, down } = mines().combatTicks;
      if (!prey || (beast.surfaced !== null && world.elapsed < beast.surfaced + up + down)) return;
      Object.assign(beast, { x: prey.x, y: prey.y, surfaced: world.elapsed });
    },
  };

function loseBelongings(world: SimWorld, farmer: Actor): void {
  const { leastShare, mostShare, cap, step: coin, items, stamina } = mines().knockOut;
  const roll = (...key: (string | number)[]): number =>
    draw(world.seed, world.daysPlayed, 'knock-out', ...key);
  const gold = Math.min(cap, farmer.money * (leastShare + roll('gold') * (mostShare - leastShare)));
  farmer.money -= coin * Math.floor(gold / coin);
  farmer.stamina = Math.min(farmer.stamina, stamina);
  for (let left = between(0, items, roll('items')); left > 0; left--) {
    const slots = farmer.bag.flatMap((item, slot) =>
      item && !isTool(item) && item.kind !== 'weapon' ? slot : [],
    );
    const slot = slots[Math.floor(roll('item', left) * slots.length)];
    if (slot !== undefined) farmer.bag[slot] = null;
  }
}

function knockOut(world: SimWorld, actor: Actor): void {
  const { comeRound, combatTicks } = mines();
  Object.assign(actor, comeRound, { facing: 2, passedOut: true, motion: null });
  if (actor !== world.farmer) return;
  loseBelongings(world, actor);
  actor.motion = { kind: 'fade', ends: world.now + combatTicks.faint };
}

/** Ticks of the clock until monsters next act. Those on a floor without a player never do. */
export function ticksToBeat(world: SimWorld): number {
  for (const { location } of world.actors.values()) {
    if (!floorAt(world, location)?.monsters.length) continue;
    const { beat } = mines().combatTicks;
    return beat - (world.elapsed % beat);
  }
  return Number.POSITIVE_INFINITY;
}

/** On a beat, moves the monsters and lets them hurt. Adds the players whom they knock out to `fallen`. */
export function runMonsters(world: SimWorld, fallen: Actor[]): void {
  const state = minesOf(world);
  const fresh = state.lastBeat !== world.elapsed;
  state.lastBeat = world.elapsed;
  if (!fresh) return;
  if (ticksToBeat(world) === Number.POSITIVE_INFINITY) return;
  const { beat, mercy } = mines().combatTicks;
  if (world.elapsed % beat !== 0) return;
  for (const [location, { monsters }] of Object.entries(state.floors)) {
    const players = [...world.actors.values()].filter(
      (actor) => actor.location === location && (!actor.motion || actor.motion.kind === 'swing'),
    );
    if (players.length === 0) continue;
    for (const beast of monsters) {
      const { moves, pace, sight, damage } = beast.rule;
      const [prey] = players
        .filter((actor) => reach(actor, beast) <= sight)
        .sort((a, b) => distance(a, beast) - distance(b, beast));
      if ((world.elapsed / beat) % pace === 0) MOVES[moves](world, beast, prey);
      for (const actor of players) {
        if (
          !samePoint(actor, beast) ||
          !isExposed(world, beast) ||
          world.elapsed < (state.safeUntil[actor.name] ?? 0)
        )
          continue;
        actor.health -= Math.max(1, damage - boostOf(actor, 'defense'));
        state.safeUntil[actor.name] = world.elapsed + mercy;
      }
    }
    for (const actor of players.filter(({ health }) => health <= 0)) {
      knockOut(world, actor);
      fallen.push(actor);
    }
  }
}
