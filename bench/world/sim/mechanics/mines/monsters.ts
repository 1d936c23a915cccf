import {
  DIRECTIONS,
  distance,
  type Point,
  reach,
  samePoint,
} from '../../../../../harness/contract/protocol/geometry.js';
import { isLand } from '../../core/maps.js';
import type { Actor, SimWorld } from '../../core/world.js';
import { type Beast, floorAt, minesOf } from './state.js';
import { type MonsterRule, mines } from './tables.js';
import { hurt } from './wounds.js';

/** A burrower is out of reach, and harmless, while under ground. */
export function isExposed(world: SimWorld, { rule, surfaced }: Beast): boolean {
  return rule.moves !== 'burrow' || (surfaced !== null && world.elapsed < surfaced + mines().combatTicks.up);
}

function step(world: SimWorld, beast: Beast, by: Point | undefined): boolean {
  const next = by && { location: beast.location, x: beast.x + by.x, y: beast.y + by.y };
  if (!next) return false;
  if (!(beast.rule.moves === 'fly' ? isLand(world.map(next.location), next) : world.isFree(next)))
    return false;
  Object.assign(beast, next);
  return true;
}

function chase(world: SimWorld, beast: Beast, prey: Actor | undefined): void {
  if (!prey) return;
  const [dx, dy] = [prey.x - beast.x, prey.y - beast.y];
  const steps = [
    { x: Math.sign(dx), y: 0 },
    { x: 0, y: Math.sign(dy) },
  ];
  if (Math.abs(dy) > Math.abs(dx)) steps.reverse();
  if (!step(world, beast, steps[0])) step(world, beast, steps[1]);
}

const MOVES: Record<MonsterRule['moves'], (world: SimWorld, beast: Beast, prey: Actor | undefined) => void> =
  {
    chase,
    fly: chase,
    patrol(world, beast) {
      if (!step(world, beast, DIRECTIONS[beast.heading])) beast.heading = (beast.heading + 2) % 4;
    },
    burrow(world, beast, prey) {
      const { up, down } = mines().combatTicks;
      if (!prey || (beast.surfaced !== null && world.elapsed < beast.surfaced + up + down)) return;
      Object.assign(beast, { x: prey.x, y: prey.y, surfaced: world.elapsed });
    },
  };

/** Ticks of the clock until monsters next act. Those on a floor without a player never do. */
export function ticksToBeat(world: SimWorld): number {
  for (const { location } of world.actors.values()) {
    if (!floorAt(world, location)?.monsters.length) continue;
    const { beat } = mines().combatTicks;
    return beat - (world.elapsed % beat);
  }
  return Number.POSITIVE_INFINITY;
}

/** On a beat, moves the monsters and lets them hurt. */
export function runMonsters(world: SimWorld): void {
  const state = minesOf(world);
  const fresh = state.lastBeat !== world.elapsed;
  state.lastBeat = world.elapsed;
  if (!fresh) return;
  if (ticksToBeat(world) === Number.POSITIVE_INFINITY) return;
  const { beat } = mines().combatTicks;
  if (world.elapsed % beat !== 0) return;
  for (const location of new Set([...world.actors.values()].map((actor) => actor.location))) {
    const players = [...world.actors.values()].filter(
      (actor) => actor.location === location && (!actor.motion || actor.motion.kind === 'swing'),
    );
    if (players.length === 0) continue;
    for (const beast of floorAt(world, location)?.monsters ?? []) {
      const { moves, pace, sight, damage } = beast.rule;
      const [prey] = players
        .filter((actor) => reach(actor, beast) <= sight)
        .sort((a, b) => distance(a, beast) - distance(b, beast));
      if ((world.elapsed / beat) % pace === 0) MOVES[moves](world, beast, prey);
      for (const actor of players)
        if (samePoint(actor, beast) && isExposed(world, beast)) hurt(world, actor, damage);
    }
  }
}
