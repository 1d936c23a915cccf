import { samePoint } from '../../../../../harness/contract/protocol/geometry.js';
import { LIFT_MENU, liftStops } from '../../../../../harness/contract/protocol/mines.js';
import type { Menu } from '../../../../../harness/contract/protocol/state.js';
import { MINE } from '../../core/maps.js';
import { rules } from '../../core/rules.js';
import { type ActionOf, DONE, move, type Script } from '../../core/script.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { keepLowest, reachFloor } from './floors.js';
import { floorAt } from './state.js';

/** Null while the lift has nowhere to go. */
function liftMenu({ farmer }: SimWorld): Menu | null {
  const stops = liftStops(farmer);
  return stops.length > 1 ? { kind: 'other', text: LIFT_MENU, choices: stops.map(String) } : null;
}

export function callLift(world: SimWorld, place: Place): (() => Menu | null) | undefined {
  const { lift } = world.map(place.location);
  return lift && samePoint(lift, place) ? () => liftMenu(world) : undefined;
}

function besideLift(world: SimWorld, location: string): Place | undefined {
  const { lift } = world.map(location);
  return lift && { location, x: lift.x, y: lift.y + 1 };
}

function* ride(world: SimWorld, actor: Actor, depth: number): Script {
  yield rules().actionTicks.menu;
  actor.menu = null;
  if (depth === (floorAt(world, actor.location)?.depth ?? 0)) return DONE;
  return yield* move(world, actor, 'fade', rules().actionTicks.warp, () => {
    if (depth > 0) reachFloor(world, actor, depth);
    keepLowest(world, 'deepestByLift', depth);
    Object.assign(actor, besideLift(world, depth > 0 ? actor.location : MINE), { facing: 2 });
  });
}

/** Undefined unless the choice is a stop in the lift's menu. */
export function chooseStop(world: SimWorld, actor: Actor, { index }: ActionOf<'choose'>): Script | undefined {
  const { menu } = actor;
  const stop = menu?.kind === 'other' && menu.text === LIFT_MENU ? menu.choices[index] : undefined;
  return stop === undefined ? undefined : ride(world, actor, Number(stop));
}
