import { samePoint } from '../../../../harness/contract/protocol/geometry.js';
import type { Exit } from '../../../../harness/contract/protocol/state.js';
import { isLand } from './maps.js';
import { rules } from './rules.js';
import { blocked, DONE, face, move, type Script } from './script.js';
import { boostOf } from './skills.js';
import type { Actor, Place, SimWorld } from './world.js';

export function exitAt(world: SimWorld, kind: Exit['kind'], place: Place): Exit | undefined {
  return world.map(place.location).exits.find((exit) => exit.kind === kind && samePoint(exit, place));
}

export function* warp(world: SimWorld, actor: Actor, exit: Exit, onArrival?: () => void): Script {
  const arrival = { location: exit.to, x: exit.toX, y: exit.toY };
  const map = world.maps.get(exit.to);
  if (!map || !isLand(map, arrival) || world.rulebook.ask('bars', (bars) => bars(world, actor, exit)))
    return blocked('closed');
  // Only an edit puts someone there.
  if (world.hasCharacter(arrival)) return blocked('obstacle');
  return yield* move(world, actor, 'fade', rules().actionTicks.warp, () => {
    Object.assign(actor, arrival);
    onArrival?.();
    for (const arrived of world.rulebook.all('arrived')) arrived(world, actor);
  });
}

function ticksToEnter(world: SimWorld, actor: Actor, place: Place): number {
  const { run, slowed, exhausted } = rules().stepTicks;
  // Food restores the pace, though not the night's rest.
  if (actor.stamina <= 0) return exhausted;
  const { runSpeed } = rules().buffs;
  return Math.round(
    ((world.look(place).slows ? slowed : run) * runSpeed) / (runSpeed + boostOf(actor, 'speed')),
  );
}

export function* walk(world: SimWorld, actor: Actor, path: readonly (readonly [number, number])[]): Script {
  for (const [x, y] of path) {
    const next = face(actor, { x, y });
    if (!next) return blocked('out_of_reach');
    const exit = exitAt(world, 'walk', next);
    if (!exit && !world.isFree(next)) return blocked('obstacle');
    yield ticksToEnter(world, actor, next);
    // An edit may have moved the player or filled the tile during the step.
    if (actor.location !== next.location || !face(actor, next)) return blocked('out_of_reach');
    if (exit) return yield* warp(world, actor, exit);
    if (!world.isFree(next)) return blocked('obstacle');
    actor.x = x;
    actor.y = y;
  }
  return DONE;
}
