import type { Action } from '../../../harness/contract/protocol/actions.js';
import { type Point, samePoint } from '../../../harness/contract/protocol/geometry.js';
import type { Exit, Menu } from '../../../harness/contract/protocol/state.js';
import { mines } from './adventure-tables.js';
import { stow } from './bag.js';
import { slows } from './cell.js';
import { attack } from './combat.js';
import { summon } from './companions.js';
import { harvest, ripeCrop } from './farming.js';
import { fish } from './fishing.js';
import { foraging } from './forage.js';
import { talk } from './friendship.js';
import { craft, discard, eat, give, put, take } from './handling.js';
import { bedOf, isLand } from './maps.js';
import { armFarmer, climbDown, isShut } from './mines.js';
import { startNight } from './night.js';
import { rules } from './rules.js';
import { blocked, DONE, face, move, type Script } from './script.js';
import { buy, isLocked, sell, shopMenu } from './shop.js';
import { isTiring, ticksToUse, useItem } from './use.js';
import type { Actor, Place, SimWorld } from './world.js';

function exitAt(world: SimWorld, kind: Exit['kind'], place: Place): Exit | undefined {
  return world.map(place.location).exits.find((exit) => exit.kind === kind && samePoint(exit, place));
}

function* warp(world: SimWorld, actor: Actor, exit: Exit): Script {
  const arrival = { location: exit.to, x: exit.toX, y: exit.toY };
  const map = world.maps.get(exit.to);
  if (!map || !isLand(map, arrival) || isLocked(world, exit) || isShut(world, actor.location, exit.to))
    return blocked('closed');
  // Only an edit puts a villager there.
  if (world.villagerAt(arrival)) return blocked('obstacle');
  return yield* move(world, actor, 'fade', rules().actionTicks.warp, () => {
    Object.assign(actor, arrival);
    if (actor === world.farmer) armFarmer(world);
  });
}

function* descend(world: SimWorld, actor: Actor): Script {
  const depth = (world.floors.get(actor.location)?.depth ?? 0) + 1;
  if (depth > mines().floors) return blocked('closed');
  return yield* move(world, actor, 'fade', rules().actionTicks.warp, () => climbDown(world, actor, depth));
}

function ticksToEnter(world: SimWorld, actor: Actor, place: Place): number {
  const { run, slowed, exhausted } = rules().stepTicks;
  // Food restores the pace, though not the night's rest.
  if (actor.stamina <= 0) return exhausted;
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
  if (actor !== world.farmer && actor.stamina <= 0 && isTiring(item)) return blocked('exhausted');
  return yield* move(world, actor, 'swing', ticks, () => {
    if (actor.bag[slot] === item) useItem(world, actor, item, place);
  });
}

/** As with drops, what the bag cannot hold is lost. */
function openMailbox(world: SimWorld, actor: Actor): Menu {
  const letter = actor.letters.shift();
  if (!letter) return { kind: 'dialogue', text: 'The mailbox is empty.', choices: [] };
  actor.money += letter.money;
  for (const item of letter.items) stow(actor.bag, item);
  world.count('lettersRead');
  return { kind: 'letter', text: letter.text, choices: [] };
}

/** What empty hands can take from the tile, as the deed that takes it. */
function gathering(world: SimWorld, actor: Actor, place: Place): (() => void) | undefined {
  const { thing } = world.cell(place);
  if (thing?.kind === 'pickup') return foraging(world, actor, thing, place);
  const ripe = ripeCrop(world, place);
  return ripe && !ripe.scythe ? () => harvest(world, actor, ripe, place) : undefined;
}

function* interact(world: SimWorld, actor: Actor, tile: Point): Script {
  const { actionTicks } = rules();
  const place = face(actor, tile);
  if (!place) return blocked('out_of_reach');
  const door = exitAt(world, 'door', place);
  if (door) return yield* warp(world, actor, door);
  if (world.cell(place).thing?.kind === 'ladder') return yield* descend(world, actor);
  if (!world.villagerAt(place) && gathering(world, actor, place)) {
    // Looked up again at the end, since the tile can change while the player stoops.
    return yield* move(world, actor, 'swing', actionTicks.harvest, () => gathering(world, actor, place)?.());
  }
  yield actionTicks.interact;
  const spot = world.map(place.location).spots.find((candidate) => samePoint(candidate, place));
  const villager = world.villagerAt(place);
  const opensMenu = villager || spot?.kind === 'mailbox' || spot?.kind === 'counter';
  if (opensMenu && actor !== world.farmer) return blocked('farmer_only');
  if (villager) actor.menu = talk(world, villager);
  else if (spot?.kind === 'mailbox') actor.menu = openMailbox(world, actor);
  else if (spot?.kind === 'counter') {
    actor.menu = shopMenu(world);
    if (!actor.menu) return blocked('closed');
  }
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

const FARMER_ONLY: readonly Action['type'][] = [
  'choose',
  'close',
  'buy',
  'sell',
  'craft',
  'give',
  'sleep',
  'summon',
];

export function* perform(world: SimWorld, actor: Actor, action: Action): Script {
  if (actor !== world.farmer && FARMER_ONLY.includes(action.type)) return blocked('farmer_only');
  if (world.isNight && action.type !== 'settle') return { status: 'interrupted', reason: 'night' };
  // A command that timed out can have left a swing or a fade under way.
  if (!isSettled(world, actor)) yield 'motion';
  const { menu } = actor;
  if (action.type === 'settle' || action.type === 'say') return DONE;
  if (action.type === 'choose') return yield* dismiss(actor, action.index < (menu?.choices.length ?? 0));
  if (action.type === 'close') return yield* dismiss(actor, menu !== null && menu.kind !== 'question');
  if (action.type === 'buy') return yield* buy(world, actor, action);
  if (action.type === 'sell') return yield* sell(world, actor, action);
  if (menu) return blocked('menu');
  switch (action.type) {
    case 'walk':
      return yield* walk(world, actor, action.path);
    case 'use':
      return yield* use(world, actor, action.slot, action);
    case 'interact':
      return yield* interact(world, actor, action);
    case 'put':
      return yield* put(world, actor, action);
    case 'take':
      return yield* take(world, actor, action);
    case 'craft':
      return yield* craft(world, actor, action);
    case 'eat':
      return yield* eat(world, actor, action);
    case 'give':
      return yield* give(world, actor, action);
    case 'discard':
      return yield* discard(actor, action);
    case 'face':
      actor.facing = action.direction;
      return DONE;
    case 'attack':
      return yield* attack(world, actor, action);
    case 'fish':
      return yield* fish(world, actor, action);
    case 'summon':
      summon(world);
      return DONE;
    case 'sleep':
      return yield* sleep(world, actor);
    case 'wait':
      yield action.ticks;
      return DONE;
  }
}
