// What a floor holds when it is first entered.

import { BOTTOM_FLOOR, CHEST_STEP } from '../../../../../harness/contract/protocol/mines.js';
import type { Item } from '../../../../../harness/contract/protocol/state.js';
import { itemNamed } from '../../core/bag.js';
import type { SimThing } from '../../core/cell.js';
import { between, type Roll } from '../../core/draws.js';
import type { SimWorld } from '../../core/world.js';
import { chestOn } from './chests.js';
import {
  bandOf,
  foundOn,
  type MonsterRule,
  mines,
  monsterRules,
  type NodeRule,
  nodeRules,
  pickOne,
} from './tables.js';

export interface Stock {
  readonly things: readonly SimThing[];
  readonly monsters: readonly MonsterRule[];
  readonly infested?: boolean;
}

const BAND_FLOORS = 40;

export const LADDER: SimThing = { kind: 'ladder' };

export function nodeOf({ name, health }: NodeRule): SimThing {
  return { kind: 'stone', name, health };
}

export function plainStone(depth: number): SimThing {
  const { health } = bandOf(depth);
  return health > 1 ? { kind: 'stone', health } : { kind: 'stone' };
}

/** What lies in the mines has no quality, and teaches no foraging. */
export function pickupOf(item: Item): SimThing {
  return { kind: 'pickup', item, boxed: true };
}

function stonesOn(depth: number, roll: Roll): SimThing[] {
  const { rocks, toughRock } = mines();
  const nodes = foundOn(depth, nodeRules());
  return Array.from({ length: between(rocks.least, rocks.most, roll('rocks')) }, (_, n): SimThing => {
    const node = pickOne(nodes, roll('node', n));
    if (node) return nodeOf(node);
    const tough = bandOf(depth).health < toughRock.health && roll('tough', n) < rocks.toughChance;
    return tough ? { kind: 'stone', health: toughRock.health, tough } : plainStone(depth);
  });
}

function pickupsOn(depth: number, roll: Roll): SimThing[] {
  const { perFloor, crystal, others, usual } = mines().pickups;
  const rarer = [{ item: bandOf(depth).crystal, chance: crystal }, ...foundOn(depth, others)];
  return Array.from({ length: between(...perFloor, roll('pickups')) }, (_, n) =>
    pickupOf(itemNamed(pickOne(rarer, roll('pickup', n))?.item ?? usual, 1)),
  );
}

function monstersOn(depth: number, count: readonly [number, number], roll: Roll): MonsterRule[] {
  const lots = foundOn(depth, monsterRules()).flatMap((rule) =>
    new Array<MonsterRule>(rule.weight).fill(rule),
  );
  return Array.from(
    { length: between(...count, roll('monsters')) },
    (_, n) => lots[Math.floor(roll('monster', n) * lots.length)],
  ).filter((rule) => rule !== undefined);
}

export function naturalStock(world: SimWorld, depth: number, roll: Roll): Stock {
  const { infestable, infested, monstersPerFloor, openLadders } = mines();
  if (depth % CHEST_STEP === 0)
    return { things: [...chestOn(world, depth), ...(depth < BOTTOM_FLOOR ? [LADDER] : [])], monsters: [] };
  const things = [...(openLadders.includes(depth) ? [LADDER] : []), ...pickupsOn(depth, roll)];
  const place = depth % BAND_FLOORS;
  if (infestable.some(([from, to]) => from <= place && place <= to) && roll('infested') < infested.chance)
    return { things, monsters: monstersOn(depth, infested.monsters, roll), infested: true };
  return {
    things: [...things, ...stonesOn(depth, roll)],
    monsters: monstersOn(depth, monstersPerFloor, roll),
  };
}
