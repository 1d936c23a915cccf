import type { Point } from './geometry.js';
import type { Item } from './state.js';

/** How far to each side a swing reaches: level with the player, one tile ahead, and two. */
const WIDTHS = [2, 2, 1];

/** A scythe or a weapon, whose swing cuts an arc. Every other tool works on one tile. */
export function isBlade(item: Item | null | undefined): item is Item {
  return item?.kind === 'weapon' || item?.kind === 'scythe';
}

/** The tile so far ahead of a player, and so far to their right. `facing` is one of `DIRECTIONS`. */
export function relativeTile(stand: Point, facing: Point, ahead: number, aside: number): Point {
  return {
    x: stand.x + ahead * facing.x - aside * facing.y,
    y: stand.y + ahead * facing.y + aside * facing.x,
  };
}

/** The 13 tiles that a blade sweeps. It is approximate: the game's arc goes by pixels, and differs by direction. */
export function arcOf(stand: Point, facing: Point): Point[] {
  return WIDTHS.flatMap((width, ahead) =>
    Array.from({ length: 2 * width + 1 }, (_, index) => relativeTile(stand, facing, ahead, index - width)),
  );
}
