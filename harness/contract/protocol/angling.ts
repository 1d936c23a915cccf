// What a player can see of rods and water, which the tool and the simulator must agree on.

import { z } from 'zod';
import type { Point } from './geometry.js';

/** Bait or tackle on a rod. `left` counts the pieces of bait, or the fish that the tackle will still hook. */
export const Attachment = z.strictObject({ name: z.string(), left: z.int() });
export type Attachment = z.infer<typeof Attachment>;

/** What comes up when nothing bites. */
export const TRASH = ['Trash', 'Driftwood', 'Broken Glasses', 'Broken CD', 'Soggy Newspaper', 'Joja Cola'];

/** The tiles from the player to the bobber, when the button is let go at once. */
export const SHORTEST_CAST = 2;
const LONGER_AT_LEVELS = [1, 4, 8, 15];

/** In tiles. A cast goes one tile farther sideways than up or down. */
export function longestCast(level: number, { x }: Point): number {
  return (x === 0 ? 3 : 4) + LONGER_AT_LEVELS.filter((from) => from <= level).length;
}

/** The game's fishing zones, by the tiles to the nearest land. It has no zone 4. */
const ZONES = [0, 1, 2, 3];
const OPEN_WATER = 5;

/** The fishing zone of a tile: better fish, and better quality, come from farther out. Undefined for land. */
export function zoneAt(rows: readonly string[], { x, y }: Point): number | undefined {
  if (rows[y]?.[x] !== '~') return undefined;
  const hasLandWithin = (tiles: number): boolean =>
    rows
      .slice(Math.max(0, y - tiles), y + tiles + 1)
      .some((row) => /[^~]/.test(row.slice(Math.max(0, x - tiles), x + tiles + 1)));
  return ZONES.find((zone) => hasLandWithin(zone + 1)) ?? OPEN_WATER;
}

/** The Forest's pond has other fish than its river. */
export function isForestPond(location: string, { x, y }: Point): boolean {
  return location === 'Forest' && x < 53 && y < 43;
}
