// The minecarts between BusStop, Town and Mine. `interact` on one asks where to go, once they are repaired.
import { type Bundle, isRoomDone } from './community.js';
import { DIRECTIONS, type Point } from './geometry.js';
import type { GameState } from './mirror.js';
import { type GameMap, GROUND } from './state.js';

export const MINECARTS_PROJECT = 'Minecarts Project';
export const MINECARTS_ROOM: Bundle['room'] = 'Boiler Room';

export const STATION_NAMES = ['BusStop', 'Town', 'Mine'] as const;
export type Station = (typeof STATION_NAMES)[number];

/**
 * By map: the stop's name in a cart's question, and the tiles on which its cart may stand. The first is the
 * game's. Where the simulator's map differs there, the second is its own.
 */
export const STATIONS: Record<Station, { readonly label: string; readonly tiles: readonly Point[] }> = {
  BusStop: {
    label: 'Bus Stop',
    tiles: [
      { x: 14, y: 3 },
      { x: 14, y: 5 },
    ],
  },
  Town: {
    label: 'Town',
    tiles: [
      { x: 105, y: 79 },
      { x: 105, y: 80 },
    ],
  },
  Mine: {
    label: 'Mines',
    tiles: [
      { x: 12, y: 10 },
      { x: 11, y: 10 },
    ],
  },
};

/** The land from which a cart on this tile is boarded. */
export function platformOf({ rows }: GameMap, cart: Point): Point | undefined {
  const isLand = ({ x, y }: Point): boolean =>
    rows[y]?.[x] === GROUND.firm || rows[y]?.[x] === GROUND.diggable;
  return DIRECTIONS.map(({ x, y }) => ({ x: cart.x + x, y: cart.y + y })).findLast(isLand);
}

/** A map's cart: the first of its tiles that is solid and has land beside it. */
export function minecartOn(location: string, map: GameMap | undefined): Point | undefined {
  const station = STATION_NAMES.find((name) => name === location);
  if (!station || !map) return undefined;
  return STATIONS[station].tiles.find((at) => map.rows[at.y]?.[at.x] === GROUND.wall && platformOf(map, at));
}

/** Whether the repair has been paid for, in bundles or at Joja's. It is made overnight. */
export function areMinecartsPaidFor({ bundles, orders }: GameState): boolean {
  return orders.has(MINECARTS_PROJECT) || isRoomDone([...bundles.values()], MINECARTS_ROOM);
}
