// The minecarts between BusStop, Town and Mine. `interact` on one asks where to go, once they are repaired.
import { type Bundle, isRoomDone } from './community.js';
import { DIRECTIONS, type Point } from './geometry.js';
import type { GameState } from './mirror.js';
import { type GameMap, GROUND } from './state.js';

export const MINECARTS_PROJECT = 'Minecarts Project';
export const MINECARTS_ROOM: Bundle['room'] = 'Boiler Room';

export const STATION_NAMES = ['BusStop', 'Town', 'Mine'] as const;
export type Station = (typeof STATION_NAMES)[number];

/** Each stop's name in a cart's question. */
export const STATION_LABELS: Record<Station, string> = { BusStop: 'Bus Stop', Town: 'Town', Mine: 'Mines' };

/** The land from which a cart on this tile is boarded. */
export function platformOf({ rows }: GameMap, cart: Point): Point | undefined {
  const isLand = ({ x, y }: Point): boolean =>
    rows[y]?.[x] === GROUND.firm || rows[y]?.[x] === GROUND.diggable;
  return DIRECTIONS.map(({ x, y }) => ({ x: cart.x + x, y: cart.y + y })).findLast(isLand);
}

/** Whether the repair has been paid for, in bundles or at Joja's. It is made overnight. */
export function areMinecartsPaidFor({ bundles, orders }: GameState): boolean {
  return orders.has(MINECARTS_PROJECT) || isRoomDone([...bundles.values()], MINECARTS_ROOM);
}
