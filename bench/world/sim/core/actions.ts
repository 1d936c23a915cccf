import type { Action } from '../../../../harness/contract/protocol/actions.js';
import { samePoint } from '../../../../harness/contract/protocol/geometry.js';
import { discard, eat, interact, put, use } from './handling.js';
import { bedOf } from './maps.js';
import { startNight } from './night.js';
import { rules } from './rules.js';
import { type ActionOf, blocked, DONE, type Script } from './script.js';
import { walk } from './walking.js';
import type { Actor, SimWorld } from './world.js';

function* dismiss(actor: Actor, allowed: boolean): Script {
  if (!allowed) return blocked('no_choice');
  yield rules().actionTicks.menu;
  actor.menu = null;
  return DONE;
}

export function* sleep(world: SimWorld, actor: Actor): Script {
  const bed = bedOf(world.maps);
  if (actor.location !== bed.location || !samePoint(actor, bed)) return blocked('out_of_reach');
  startNight(world);
  yield 'motion';
  return DONE;
}

/** Whether a script that waits for the player's motion can go on: it is over, or a menu awaits them. */
export function isSettled(world: SimWorld, { motion, menu }: Actor): boolean {
  return !motion || (menu !== null && !world.isNight);
}

/** The core's actions that need no menu to be open. */
function ownScript(world: SimWorld, actor: Actor, action: Action): Script {
  switch (action.type) {
    case 'walk':
      return walk(world, actor, action.path);
    case 'use':
      return use(world, actor, action);
    case 'interact':
      return interact(world, actor, action);
    case 'put':
      return put(world, actor, action);
    case 'eat':
      return eat(world, actor, action);
    case 'discard':
      return discard(actor, action);
    case 'sleep':
      return sleep(world, actor);
    case 'face':
      return atOnce(() => {
        actor.facing = action.direction;
      });
    case 'wait':
      return wait(action.ticks);
    default:
      throw new Error(`No mechanic carries out ${action.type}.`);
  }
}

function* wait(ticks: number): Script {
  yield ticks;
  return DONE;
}

/** An action that takes no time. */
export function* atOnce(deed: () => void): Script {
  deed();
  yield* [];
  return DONE;
}

function theirScript<Type extends Action['type']>(
  world: SimWorld,
  actor: Actor,
  type: Type,
  action: ActionOf<Type>,
): Script | undefined {
  return world.rulebook.ask('actions', (actions) => actions[type]?.(world, actor, action));
}

const FARMER_ONLY: readonly Action['type'][] = ['choose', 'close', 'sleep'];

export function* perform(world: SimWorld, actor: Actor, action: Action): Script {
  const { type } = action;
  const listed = (list: 'farmerOnly' | 'inMenu'): boolean =>
    world.rulebook.all(list).some((types) => types.includes(type));
  if (actor !== world.farmer && (FARMER_ONLY.includes(type) || listed('farmerOnly')))
    return blocked('farmer_only');
  if (world.isNight && type !== 'settle') return { status: 'interrupted', reason: 'night' };
  // A command that timed out can have left a swing or a fade under way.
  if (!isSettled(world, actor)) yield 'motion';
  const { menu } = actor;
  if (type === 'settle' || type === 'say') return DONE;
  if (type === 'choose')
    return yield* theirScript(world, actor, type, action) ??
      dismiss(actor, action.index < (menu?.choices.length ?? 0));
  if (type === 'close') return yield* dismiss(actor, menu !== null && menu.kind !== 'question');
  if (menu && !listed('inMenu')) return blocked('menu');
  return yield* theirScript(world, actor, type, action) ?? ownScript(world, actor, action);
}
