import type { Action, CommandResult } from '../../harness/protocol/actions.js';
import { DIRECTIONS, type Point, samePoint } from '../../harness/protocol/geometry.js';
import type { Exit, Menu } from '../../harness/protocol/state.js';
import { fits, stow } from './bag.js';
import { slows } from './cell.js';
import { removeThing } from './clearing.js';
import { harvest, ripeCrop } from './farming.js';
import { bedOf, isLand } from './maps.js';
import { startNight } from './night.js';
import { rules } from './rules.js';
import { ticksToUse, useItem } from './use.js';
import type { Actor, Motion, Place, SimWorld } from './world.js';

export type Outcome = Omit<CommandResult, 'id' | 'ticks'>;

/** An action as it unfolds. It yields what it waits for: a number of ticks, or the end of the player's motion. */
export type Script = Generator<number | 'motion', Outcome, void>;

const DONE: Outcome = { status: 'done' };

function blocked(reason: CommandResult['reason']): Outcome {
  return { status: 'blocked', reason };
}

/** Turns to the tile. Returns it, or undefined if it is not beside the player. */
function face(actor: Actor, { x, y }: Point): Place | undefined {
  const facing = DIRECTIONS.findIndex((step) => actor.x + step.x === x && actor.y + step.y === y);
  if (facing < 0) return undefined;
  actor.facing = facing;
  return { location: actor.location, x, y };
}

function exitAt(world: SimWorld, kind: Exit['kind'], place: Place): Exit | undefined {
  return world.map(place.location).exits.find((exit) => exit.kind === kind && samePoint(exit, place));
}

function* move(
  world: SimWorld,
  actor: Actor,
  kind: Motion['kind'],
  ticks: number,
  finish: () => void,
): Script {
  actor.motion = { kind, ends: world.now + ticks, finish };
  yield 'motion';
  return DONE;
}

function* warp(world: SimWorld, actor: Actor, { to: location, toX: x, toY: y }: Exit): Script {
  const map = world.maps.get(location);
  if (!map || !isLand(map, { x, y })) return blocked('closed');
  return yield* move(world, actor, 'fade', rules().actionTicks.warp, () =>
    Object.assign(actor, { location, x, y }),
  );
}

function ticksToEnter(world: SimWorld, actor: Actor, place: Place): number {
  const { run, slowed, exhausted } = rules().stepTicks;
  if (actor.exhausted) return exhausted;
  return slows(world.cell(place)) ? slowed : run;
}

function* walk(world: SimWorld, actor: Actor, path: readonly (readonly [number, number])[]): Script {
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

function* use(world: SimWorld, actor: Actor, slot: number, tile: Point): Script {
  const place = face(actor, tile);
  if (!place) return blocked('out_of_reach');
  const item = actor.bag[slot];
  const ticks = item && ticksToUse(item);
  if (!item || !ticks) return blocked('no_item');
  return yield* move(world, actor, 'swing', ticks, () => {
    if (actor.bag[slot] === item) useItem(world, actor, item, place);
  });
}

function openMailbox(actor: Actor): Menu {
  if (actor.mail === 0) return { kind: 'dialogue', text: 'The mailbox is empty.', choices: [] };
  actor.mail -= 1;
  return { kind: 'letter', text: 'A letter. The simulator does not model what it says.', choices: [] };
}

/** What empty hands can take from the tile, as the deed that takes it. */
function gathering(world: SimWorld, actor: Actor, place: Place): (() => void) | undefined {
  const { thing } = world.cell(place);
  if (thing?.kind === 'pickup' && fits(actor.bag, thing.item)) {
    return () => {
      stow(actor.bag, thing.item);
      removeThing(world, actor, thing, place);
    };
  }
  const ripe = ripeCrop(world, place);
  return ripe && !ripe.scythe ? () => harvest(world, actor, ripe, place) : undefined;
}

function* interact(world: SimWorld, actor: Actor, tile: Point): Script {
  const { actionTicks } = rules();
  const place = face(actor, tile);
  if (!place) return blocked('out_of_reach');
  const door = exitAt(world, 'door', place);
  if (door) return yield* warp(world, actor, door);
  if (gathering(world, actor, place)) {
    // Looked up again at the end, since the tile can change while the player stoops.
    return yield* move(world, actor, 'swing', actionTicks.harvest, () => gathering(world, actor, place)?.());
  }
  yield actionTicks.interact;
  const spot = world.map(place.location).spots.find((candidate) => samePoint(candidate, place));
  if (spot?.kind === 'mailbox') actor.menu = openMailbox(actor);
  return DONE;
}

function* dismiss(actor: Actor, allowed: boolean): Script {
  if (!allowed) return blocked('no_choice');
  yield rules().actionTicks.menu;
  actor.menu = null;
  return DONE;
}

function* sleep(world: SimWorld, actor: Actor): Script {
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

export function* perform(world: SimWorld, actor: Actor, action: Action): Script {
  if (world.isNight && action.type !== 'settle') return { status: 'interrupted', reason: 'night' };
  // A command that timed out can have left a swing or a fade under way.
  if (!isSettled(world, actor)) yield 'motion';
  const { menu } = actor;
  if (action.type === 'settle') return DONE;
  if (action.type === 'choose') return yield* dismiss(actor, action.index < (menu?.choices.length ?? 0));
  if (action.type === 'close') return yield* dismiss(actor, menu !== null && menu.kind !== 'question');
  if (menu) return blocked('menu');
  switch (action.type) {
    case 'walk':
      return yield* walk(world, actor, action.path);
    case 'use':
      return yield* use(world, actor, action.slot, action);
    case 'interact':
      return yield* interact(world, actor, action);
    case 'sleep':
      return yield* sleep(world, actor);
    case 'wait':
      yield action.ticks;
      return DONE;
  }
}
