// A player as the protocol shows it. Every command ends in a read, so what is unchanged is not built again.

import { isDeepStrictEqual } from 'node:util';
import type { Item, Player } from '../../../../harness/contract/protocol/state.js';
import { type Bag, bestCan, capacityOf, itemRecord, type Stack, waterIn } from './bag.js';
import { quote } from './market.js';
import type { Actor, SimWorld } from './world.js';

/** For records that always have all their fields. A field that is an object must be the same object. */
export function sameFields<T extends object>(last: T | null | undefined, now: T): last is T {
  if (!last) return false;
  for (const key in now) if (last[key] !== now[key]) return false;
  return true;
}

function shows(item: Item | null | undefined, stack: Stack | null): boolean {
  if (!item || !stack) return item === stack;
  const { id, name, count, quality, kind, price, energy } = stack;
  return (
    item.count === count &&
    item.id === id &&
    item.name === name &&
    item.quality === quality &&
    item.kind === kind &&
    item.price === price &&
    item.energy === energy &&
    item.bait === stack.bait &&
    item.tackle === stack.tackle
  );
}

/** The bag with what one of each would fetch now. */
function pricedBag(world: SimWorld, actor: Actor): Bag {
  if (!world.valley && !actor.professions) return actor.bag;
  return actor.bag.map((stack) => {
    const price = stack ? quote(world, actor, stack) : undefined;
    return stack && price !== stack.price ? { ...stack, price } : stack;
  });
}

function bagRecord(bag: Bag, last: Player['bag'] = []): Player['bag'] {
  if (last.length === bag.length && bag.every((stack, slot) => shows(last[slot], stack))) return last;
  return bag.map((stack, slot) =>
    shows(last[slot], stack) ? (last[slot] ?? null) : stack && itemRecord(stack),
  );
}

function canRecord(bag: Bag, last: Player['can'] | undefined): Player['can'] {
  const can = bestCan(bag);
  if (!can) return null;
  const record = { water: waterIn(can), capacity: capacityOf(can) };
  return sameFields(last, record) ? last : record;
}

/** Takes over the parts of `last` that still hold, so that `sameFields` can tell whether anything changed. */
export function playerRecord(world: SimWorld, actor: Actor, last?: Player): Player {
  const { menu, levels } = actor;
  return {
    name: actor.name,
    location: actor.location,
    x: actor.x,
    y: actor.y,
    facing: actor.facing,
    free: !menu && !actor.motion,
    money: actor.money,
    stamina: actor.stamina,
    maxStamina: actor.maxStamina,
    exhausted: actor.exhausted,
    health: actor.health,
    maxHealth: actor.maxHealth,
    passedOut: actor.passedOut,
    bag: bagRecord(pricedBag(world, actor), last?.bag),
    can: canRecord(actor.bag, last?.can),
    levels: sameFields(last?.levels, levels) ? last.levels : { ...levels },
    mail: actor.mail,
    menu: menu && (last?.menu && isDeepStrictEqual(last.menu, menu) ? last.menu : structuredClone(menu)),
    ...(actor.lowestFloor && { lowestFloor: actor.lowestFloor }),
    ...(actor.boots && { boots: actor.boots }),
  };
}
