import { type Bag, isTool, itemNamed, spend, stow, stowed } from './bag.js';
import { offerGift } from './friendship.js';
import { rules } from './rules.js';
import { type ActionOf, blocked, DONE, face, move, type Script } from './script.js';
import { crafting } from './tables.js';
import type { Actor, Place, SimWorld } from './world.js';

/** The bin is two tiles wide, and its spot is the left one. */
function isBin(world: SimWorld, { location, x, y }: Place): boolean {
  return world
    .map(location)
    .spots.some((spot) => spot.kind === 'bin' && spot.y === y && [0, 1].includes(x - spot.x));
}

export function* put(world: SimWorld, actor: Actor, action: ActionOf<'put'>): Script {
  const place = face(actor, action);
  if (!place) return blocked('out_of_reach');
  yield rules().actionTicks.menu;
  const stack = actor.bag[action.slot];
  if (!stack) return blocked('no_item');
  const offered = { ...stack, count: Math.min(action.count, stack.count) };
  const cell = world.cell(place);
  const { thing } = cell;
  if (isBin(world, place)) {
    if (stack.price === undefined) return blocked('no_item');
    const [bin, moved] = stowed(world.bin, world.bin.length + 1, offered);
    world.bin = bin;
    spend(actor.bag, stack, moved);
    world.count(`shipped.${stack.name}`, moved);
  } else if (thing?.kind === 'placed' && thing.items) {
    const [items, moved] = stowed(thing.items, crafting().placeables[thing.name]?.slots ?? 0, offered);
    world.setCell(place, { ...cell, thing: { ...thing, items } });
    spend(actor.bag, stack, moved);
  }
  return DONE;
}

export function* take(world: SimWorld, actor: Actor, action: ActionOf<'take'>): Script {
  const place = face(actor, action);
  if (!place) return blocked('out_of_reach');
  yield rules().actionTicks.menu;
  const cell = world.cell(place);
  const chest = cell.thing?.kind === 'placed' ? cell.thing : undefined;
  const stack = chest?.items?.[action.index];
  if (!chest?.items || !stack) return blocked('no_item');
  const count = stack.count - stow(actor.bag, { ...stack, count: Math.min(action.count, stack.count) });
  const items = chest.items.with(action.index, { ...stack, count }).filter((left) => left.count > 0);
  world.setCell(place, { ...cell, thing: { ...chest, items } });
  return DONE;
}

/** A copy of the bag less the ingredients, taken from the last slots first; undefined if it lacks any. */
function without(bag: Bag, needs: Readonly<Record<string, number>>): Bag | undefined {
  const rest = bag.map((stack) => stack && { ...stack });
  for (const [name, count] of Object.entries(needs)) {
    const { id } = itemNamed(name, count);
    for (let left = count; left > 0; ) {
      const stack = rest.findLast((candidate) => candidate?.id === id);
      if (!stack) return undefined;
      const used = Math.min(left, stack.count);
      spend(rest, stack, used);
      left -= used;
    }
  }
  return rest;
}

export function* craft(world: SimWorld, actor: Actor, { recipe: name }: ActionOf<'craft'>): Script {
  const recipe = crafting().recipes.find((candidate) => candidate.name === name);
  if (!recipe || !world.recipes.has(name)) return blocked('no_item');
  yield rules().actionTicks.menu;
  const bag = without(actor.bag, recipe.needs);
  if (bag && stow(bag, itemNamed(name, 1)) > 0) {
    actor.bag = bag;
    world.count(`crafted.${name}`);
  }
  return DONE;
}

export function* eat(world: SimWorld, actor: Actor, { slot }: ActionOf<'eat'>): Script {
  const { actionTicks, food } = rules();
  const stack = actor.bag[slot];
  const energy = stack?.energy;
  if (!stack || energy === undefined) return blocked('no_item');
  return yield* move(world, actor, 'swing', actionTicks.eat, () => {
    if (actor.bag[slot] !== stack) return;
    actor.stamina = Math.min(actor.maxStamina, Math.round((actor.stamina + energy) * 1e4) / 1e4);
    actor.health = Math.min(actor.maxHealth, actor.health + Math.max(0, Math.floor(energy * food.health)));
    if (actor.stamina <= 0) actor.exhausted = true;
    spend(actor.bag, stack);
    world.count(`eaten.${stack.name}`);
  });
}

export function* give(world: SimWorld, actor: Actor, action: ActionOf<'give'>): Script {
  const place = face(actor, action);
  if (!place) return blocked('out_of_reach');
  yield rules().actionTicks.interact;
  const stack = actor.bag[action.slot];
  // What cannot be shipped cannot be given: tools, weapons and large craftables.
  if (stack?.price === undefined) return blocked('no_item');
  const villager = world.villagerAt(place);
  if (villager) actor.menu = offerGift(world, actor, villager, stack);
  return DONE;
}

export function* discard(actor: Actor, { slot, count }: ActionOf<'discard'>): Script {
  yield rules().actionTicks.menu;
  const stack = actor.bag[slot];
  if (!stack || isTool(stack)) return blocked('no_item');
  spend(actor.bag, stack, Math.min(count, stack.count));
  return DONE;
}
