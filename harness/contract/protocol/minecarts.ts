// The minecarts between BusStop, Town and Mine. `interact` on one asks where to go, once they are repaired.
import { type Bundle, isRoomDone } from './community.js';
import type { GameState } from './mirror.js';

export const MINECARTS_PROJECT = 'Minecarts Project';
export const MINECARTS_ROOM: Bundle['room'] = 'Boiler Room';

export const STATION_NAMES = ['BusStop', 'Town', 'Mine'] as const;
export type Station = (typeof STATION_NAMES)[number];

/** Each stop's name in a cart's question. */
export const STATION_LABELS: Record<Station, string> = { BusStop: 'Bus Stop', Town: 'Town', Mine: 'Mines' };

/** Whether the repair has been paid for, in bundles or at Joja's. It is made overnight. */
export function areMinecartsPaidFor({ bundles, orders }: GameState): boolean {
  return orders.has(MINECARTS_PROJECT) || isRoomDone([...bundles.values()], MINECARTS_ROOM);
}
