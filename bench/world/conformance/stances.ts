// Finds where to stand on a map that differs between the backends.

import {
  DIRECTIONS,
  distance,
  type Point,
  parseTileKey,
  tilesOf,
} from '../../../harness/contract/protocol/geometry.js';
import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import { GROUND, type Monster } from '../../../harness/contract/protocol/state.js';
import { groundAt, isFloor } from '../../../harness/tools/paths/ground.js';
import { monstersHere } from '../../../harness/tools/paths/mines.js';

export interface Stance {
  readonly target: Point;
  readonly stand: Point;
}

/** The game's shortest cast lands two tiles out, and a bank may take up the first. */
const OPEN_WATER = [1, 2, 3];

/** Ends a probe that cannot go on in this world. The instance is sound, so the pool keeps it. */
export function cannot(why: string): never {
  throw new BridgeError('bad_edit', why);
}

export function monstersNear(state: GameState): Monster[] {
  return monstersHere(state).map(([, monster]) => monster);
}

export function isFree(state: GameState, at: Point): boolean {
  const { location } = state.farmer;
  return isFloor(groundAt(state, location, at)) && !state.tile(location, at)?.blocked;
}

/** The nearest shore with open water ahead. */
export function findShore(state: GameState, near: Point): Stance {
  const { farmer } = state;
  const rows = state.maps.get(farmer.location)?.rows ?? [];
  const [nearest] = tilesOf({
    from: { x: 0, y: 0 },
    to: { x: (rows[0]?.length ?? 0) - 1, y: rows.length - 1 },
  })
    .flatMap((stand) =>
      DIRECTIONS.filter(({ x, y }) =>
        OPEN_WATER.every((out) => rows[stand.y + out * y]?.[stand.x + out * x] === GROUND.water),
      ).map(({ x, y }) => ({ stand, target: { x: stand.x + x, y: stand.y + y } })),
    )
    .filter(({ stand }) => isFree(state, stand))
    .sort((a, b) => distance(a.stand, near) - distance(b.stand, near));
  return nearest ?? cannot(`${farmer.location} has no open water.`);
}

/** Where the named thing or monster is, and a free tile beside it. */
export function findBeside(name: string, state: GameState): Stance {
  const { location } = state.farmer;
  const [key] = [...state.tiles(location)].find(([, { thing }]) => thing?.name === name) ?? [];
  const found = key ? parseTileKey(key) : monstersNear(state).find((monster) => monster.name === name);
  const stand =
    found &&
    DIRECTIONS.map(({ x, y }) => ({ x: found.x + x, y: found.y + y })).find((at) => isFree(state, at));
  if (!found || !stand) cannot(`${location} has no ${name} to stand beside.`);
  return { target: { x: found.x, y: found.y }, stand };
}
