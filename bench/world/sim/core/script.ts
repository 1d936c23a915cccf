import type { Action, CommandResult } from '../../../../harness/contract/protocol/actions.js';
import { DIRECTIONS, type Point } from '../../../../harness/contract/protocol/geometry.js';
import type { Actor, Motion, Place, SimWorld } from './world.js';

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export type Outcome = Omit<CommandResult, 'id' | 'ticks'>;

/**
 * An action as it unfolds. It yields what it waits for: a number of ticks, the end of the player's motion, or
 * the next time that anything happens.
 */
export type Script = Generator<number | 'motion' | 'event', Outcome, void>;

export const DONE: Outcome = { status: 'done' };

export function blocked(reason: CommandResult['reason'], detail?: string): Outcome {
  return { status: 'blocked', reason, ...(detail && { detail }) };
}

/** Turns to the tile. Returns it, or undefined if it is not beside the player. */
export function face(actor: Actor, { x, y }: Point): Place | undefined {
  const facing = DIRECTIONS.findIndex((step) => actor.x + step.x === x && actor.y + step.y === y);
  if (facing < 0) return undefined;
  actor.facing = facing;
  return { location: actor.location, x, y };
}

export function* move(
  world: SimWorld,
  actor: Actor,
  kind: Motion['kind'],
  ticks: number,
  finish?: () => void,
): Script {
  actor.motion = { kind, ends: world.now + ticks, finish };
  yield 'motion';
  return DONE;
}
