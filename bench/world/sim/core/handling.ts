// What a player does with their hands. The mechanics decide what comes of it on a tile.

import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import { isTool, spend } from './bag.js';
import { rules } from './rules.js';
import { type ActionOf, blocked, DONE, face, move, type Script } from './script.js';
import { isTiring, powerOf, ticksToUse, useItem } from './use.js';
import { exitAt, warp } from './walking.js';
import type { Actor, SimWorld } from './world.js';

export function* use(world: SimWorld, actor: Actor, action: ActionOf<'use'>): Script {
  const { slot } = action;
  const place = face(actor, action);
  if (!place) return blocked('out_of_reach');
  const item = actor.bag[slot];
  const power = item ? powerOf(item, action.power) : 0;
  const ticks = item && ticksToUse(item, power);
  if (!item || !ticks) return blocked('no_item');
  if (actor !== world.farmer && actor.stamina <= 0 && isTiring(item)) return blocked('exhausted');
  return yield* move(world, actor, 'swing', ticks, () => {
    if (actor.bag[slot] === item) useItem(world, actor, item, place, power);
  });
}

export function* interact(world: SimWorld, actor: Actor, tile: Point): Script {
  const { rulebook } = world;
  const { actionTicks } = rules();
  const place = face(actor, tile);
  if (!place) return blocked('out_of_reach');
  const door = exitAt(world, 'door', place);
  if (door) return yield* warp(world, actor, door);
  const script = rulebook.ask('interact', (begin) => begin(world, actor, place));
  if (script) return yield* script;
  const gathering = (): (() => void) | undefined =>
    rulebook.ask('gather', (gather) => gather(world, actor, place));
  if (!world.hasCharacter(place) && gathering()) {
    // Looked up again at the end, since the tile can change while the player stoops.
    return yield* move(world, actor, 'swing', actionTicks.harvest, () => gathering()?.());
  }
  yield actionTicks.interact;
  const opening = rulebook.ask('open', (open) => open(world, place));
  if (!opening) return DONE;
  if (actor !== world.farmer) return blocked('farmer_only');
  actor.menu = opening();
  return actor.menu ? DONE : blocked('closed');
}

export function* put(world: SimWorld, actor: Actor, action: ActionOf<'put'>): Script {
  const place = face(actor, action);
  if (!place) return blocked('out_of_reach');
  yield rules().actionTicks.menu;
  const stack = actor.bag[action.slot];
  if (!stack) return blocked('no_item');
  const count = Math.min(action.count, stack.count);
  return world.rulebook.ask('receive', (receive) => receive(world, actor, place, stack, count)) ?? DONE;
}

export function* eat(world: SimWorld, actor: Actor, { slot }: ActionOf<'eat'>): Script {
  const { actionTicks, food } = rules();
  const stack = actor.bag[slot];
  const energy = stack?.energy;
  if (!stack || energy === undefined) return blocked('no_item');
  return yield* move(world, actor, 'swing', actionTicks.eat, () => {
    if (actor.bag[slot] !== stack) return;
    for (const ate of world.rulebook.all('ate')) ate(world, actor, stack);
    actor.stamina = Math.min(actor.maxStamina, Math.round((actor.stamina + energy) * 1e4) / 1e4);
    actor.health = Math.min(actor.maxHealth, actor.health + Math.max(0, Math.floor(energy * food.health)));
    if (actor.stamina <= 0) actor.exhausted = true;
    spend(actor.bag, stack);
    world.count(`eaten.${stack.name}`);
  });
}

export function* discard(actor: Actor, { slot, count }: ActionOf<'discard'>): Script {
  yield rules().actionTicks.menu;
  const stack = actor.bag[slot];
  if (!stack || isTool(stack)) return blocked('no_item');
  spend(actor.bag, stack, Math.min(count, stack.count));
  return DONE;
}
