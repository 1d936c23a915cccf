import { type Point, type Rect, rectBetween, samePoint, tileKey, tilesOf } from '../protocol/geometry.js';

export function formatPoint({ x, y }: Point): string {
  return `(${x},${y})`;
}

/** `(62,20)-(66,21)`, or `(62,20)` for one tile. */
export function formatRect({ from, to }: Rect): string {
  return samePoint(from, to) ? formatPoint(from) : `${formatPoint(from)}-${formatPoint(to)}`;
}

/** Every place that a text names, in order. Reads `formatRect`, and `(1, 2) to (3, 4)` as people write it. */
export function parseRects(text: string): Rect[] {
  const pattern = /\((-?\d+), ?(-?\d+)\)(?:(?:-| to )\((-?\d+), ?(-?\d+)\))?/g;
  return [...text.matchAll(pattern)].map(([, x, y, toX = x, toY = y]) =>
    rectBetween({ x: Number(x), y: Number(y) }, { x: Number(toX), y: Number(toY) }),
  );
}

/** Covers exactly these tiles with few rectangles, from the top left. */
export function toRects(tiles: readonly Point[]): Rect[] {
  const left = new Set(tiles.map(tileKey));
  const rowIsLeft = (fromX: number, toX: number, y: number): boolean => {
    for (let x = fromX; x <= toX; x++) if (!left.has(tileKey({ x, y }))) return false;
    return true;
  };
  const rects: Rect[] = [];
  for (const from of tiles.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    if (!left.has(tileKey(from))) continue;
    let { x, y } = from;
    while (rowIsLeft(x + 1, x + 1, y)) x++;
    while (rowIsLeft(from.x, x, y + 1)) y++;
    const rect = { from, to: { x, y } };
    for (const tile of tilesOf(rect)) left.delete(tileKey(tile));
    rects.push(rect);
  }
  return rects;
}

export function formatTiles(tiles: readonly Point[]): string {
  return toRects(tiles).map(formatRect).join(' ');
}
