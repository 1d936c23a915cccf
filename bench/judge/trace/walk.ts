import { z } from 'zod';
import { DIRECTIONS, type Point, samePoint } from '../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../harness/contract/protocol/mirror.js';
import type { Player } from '../../../harness/contract/protocol/state.js';

/** In the order of `DIRECTIONS`. */
const LETTERS = 'urdl';

/** An unbroken walk on one map: where it began, and a letter for each step up, right, down or left. */
export const Walk = z.object({
  location: z.string(),
  x: z.int(),
  y: z.int(),
  steps: z.string().regex(/^[urdl]+$/),
});
export type Walk = z.infer<typeof Walk>;

export const CompanionWalk = Walk.extend({ player: z.string() });
export type CompanionWalk = z.infer<typeof CompanionWalk>;

/** Its first tile too. */
export function tilesWalked({ x, y, steps }: Walk): Point[] {
  let at: Point = { x, y };
  const rest = [...steps].map((letter) => {
    const step = DIRECTIONS[LETTERS.indexOf(letter)] ?? { x: 0, y: 0 };
    at = { x: at.x + step.x, y: at.y + step.y };
    return at;
  });
  return [{ x, y }, ...rest];
}

/** As much of a path as the read after it bears out: up to where the walker stands, or the exit that was taken. */
export function walkShown(
  from: Player,
  path: readonly (readonly [number, number])[],
  now: GameState,
  walker: Player = now.farmer,
): Walk | undefined {
  const { location, x, y } = from;
  const tiles: Point[] = [from, ...path.map(([x, y]) => ({ x, y }))];
  const exits = now.maps.get(location)?.exits.filter(({ to }) => to === walker.location) ?? [];
  const ends = walker.location === location ? [walker] : exits;
  const last = tiles.findIndex((tile) => ends.some((end) => samePoint(end, tile)));
  const letters = tiles.slice(1, last + 1).map((tile, index) => {
    const was = tiles[index] ?? tile;
    return LETTERS[DIRECTIONS.findIndex((step) => samePoint(step, { x: tile.x - was.x, y: tile.y - was.y }))];
  });
  return last > 0 && letters.every(Boolean) ? { location, x, y, steps: letters.join('') } : undefined;
}
