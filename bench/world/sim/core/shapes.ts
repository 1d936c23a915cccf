// The shapes that maps are drawn with. docs/maps.md describes how they are written.

import { z } from 'zod';
import { type Point, tilesOf } from '../../../../harness/contract/protocol/geometry.js';

const RECTANGLE = /^(\d+)(?:-(\d+))?,(\d+)(?:-(\d+))?$/;
const POLYGON = /^\(\s*(\d+,\d+\s+){2,}\d+,\d+\s*\)$/;

function rectangle(text: string): Point[] {
  const [, left, right = left, top, bottom = top] = RECTANGLE.exec(text) ?? [];
  return tilesOf({ from: { x: Number(left), y: Number(top) }, to: { x: Number(right), y: Number(bottom) } });
}

/** The corners are the centres of tiles. A tile belongs to it if its centre is inside or on an edge. */
function polygon(text: string): Point[] {
  const corners = [...text.matchAll(/(\d+),(\d+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
  const tiles: Point[] = [...corners];
  const fill = (y: number, left: number, right: number): void => {
    for (let x = Math.ceil(left); x <= right; x++) tiles.push({ x, y });
  };
  const crossings = new Map<number, number[]>();
  for (const [index, next] of corners.entries()) {
    const last = corners.at(index - 1) ?? next;
    const [top, bottom] = last.y < next.y ? [last, next] : [next, last];
    if (top.y === bottom.y) fill(top.y, Math.min(top.x, bottom.x), Math.max(top.x, bottom.x));
    for (let y = top.y; y < bottom.y; y++) {
      const x = top.x + ((y - top.y) * (bottom.x - top.x)) / (bottom.y - top.y);
      crossings.set(y, [...(crossings.get(y) ?? []), x]);
    }
  }
  for (const [y, xs] of crossings) {
    xs.sort((a, b) => a - b);
    for (let index = 0; index < xs.length; index += 2) fill(y, xs[index] ?? 0, xs[index + 1] ?? 0);
  }
  return tiles;
}

/** Tiles (`3,4`), rectangles (`3-9,4-6`) and polygons (`(3,4 9,4 6,8)`), with spaces between them. */
export const Shapes = z
  .string()
  .transform((text): string[] => text.match(/\([^)]*\)|\S+/g) ?? [])
  .pipe(
    z.array(
      z.string().refine((shape) => RECTANGLE.test(shape) || POLYGON.test(shape), {
        error: ({ input }) => `${String(input)} is not a tile, a rectangle or a polygon.`,
      }),
    ),
  );
export type Shapes = z.infer<typeof Shapes>;

/** A tile that several shapes cover comes more than once. */
export function tilesIn(shapes: Shapes): Point[] {
  return shapes.flatMap((shape) => (shape.startsWith('(') ? polygon(shape) : rectangle(shape)));
}
