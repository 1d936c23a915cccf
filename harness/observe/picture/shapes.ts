// What our art is made of: each look is a few coloured shapes in a square of `TILE` units.
export const TILE = 16;

/** A colour, and shapes as path data relative to the tile's corner. */
export type Layer = readonly [colour: string, ...shapes: string[]];

export type Art = Record<string, readonly Layer[]>;

export const box = (x: number, y: number, width: number, height: number): string =>
  `m${x} ${y}h${width}v${height}h${-width}z`;
export const disc = (x: number, y: number, r: number): string =>
  `m${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
