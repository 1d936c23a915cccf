// Where to stand to fish.

import { isForestPond, longestCast, SHORTEST_CAST, zoneAt } from '../../contract/protocol/angling.js';
import { DIRECTIONS, type Point, samePoint, tileKey } from '../../contract/protocol/geometry.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { type GameMap, GROUND } from '../../contract/protocol/state.js';
import { findPath } from './path.js';
import { walkUntil } from './walk.js';

/** The water beside a bank, and how far to cast over it. */
export interface Aim extends Point {
  readonly distance: number;
}

/** By fishing zone, then by the key of the tile to stand on. */
type Banks = Map<number, Map<string, Aim>>;

export function findBanks({ rows, exits }: GameMap, level: number, isWanted: (at: Point) => boolean): Banks {
  const banks: Banks = new Map();
  const aimFrom = (stand: Point, step: Point): void => {
    const ahead = (tiles: number): Point => ({ x: stand.x + tiles * step.x, y: stand.y + tiles * step.y });
    if (!isWanted(ahead(1)) || exits.some((exit) => samePoint(exit, stand))) return;
    for (let distance = longestCast(level, step); distance >= SHORTEST_CAST; distance--) {
      // A puddle that every cast flies over comes last of all.
      const zone = zoneAt(rows, ahead(distance)) ?? -1;
      banks.set(zone, (banks.get(zone) ?? new Map()).set(tileKey(stand), { ...ahead(1), distance }));
    }
  };
  rows.forEach((row, y) => {
    [...row].forEach((ground, x) => {
      if (ground === GROUND.water || ground === GROUND.wall) return;
      for (const step of DIRECTIONS)
        if (rows[y + step.y]?.[x + step.x] === GROUND.water) aimFrom({ x, y }, step);
    });
  });
  return banks;
}

const known = new WeakMap<GameMap, Map<string, Banks>>();

/**
 * Walks to the nearest bank from which the farmer's cast reaches the deepest water that it can on this map. Gives
 * the aim, or a sentence that says why not.
 */
export async function reachBank(game: GamePort, level: number, pond: boolean): Promise<Aim | string> {
  const state = await game.read();
  const { farmer } = state;
  const { location } = farmer;
  const map = state.maps.get(location);
  if (!map) return `${location} has no water.`;
  const inPond = pond && location === 'Forest';
  const key = `${longestCast(level, { x: 0, y: 1 })} ${inPond}`;
  const banks =
    known.get(map)?.get(key) ?? findBanks(map, level, (at) => isForestPond(location, at) === inPond);
  known.set(map, (known.get(map) ?? new Map()).set(key, banks));
  const deepestFirst = [...banks].sort(([a], [b]) => b - a).map(([, aims]) => aims);
  const canReach = (aims: Map<string, Aim>): unknown =>
    aims.has(tileKey(farmer)) ||
    findPath(state, { location, from: farmer, isGoal: (at) => aims.has(tileKey(at)) });
  // With none in reach, the walk names what is in the way.
  const aims = deepestFirst.find(canReach) ?? deepestFirst.at(-1);
  if (!aims) return `${location} has no water.`;
  const walk = await walkUntil(game, (at) => aims.has(tileKey(at)));
  const aim = walk ? undefined : aims.get(tileKey((await game.read()).farmer));
  return aim ?? `did not reach water: ${walk?.why ?? 'the walk fell short'}.`;
}
