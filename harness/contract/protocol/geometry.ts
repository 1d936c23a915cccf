export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Both corners are inside it. */
export interface Rect {
  readonly from: Point;
  readonly to: Point;
}

/** In the order of a player's `facing`. */
export const DIRECTIONS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** Wider and taller than any map of the game. */
const KEYED = 256;
/** A string that is used again keeps its hash, which makes looking a tile up several times quicker. */
const keys = new Array<string | undefined>(KEYED * KEYED);

export function tileKey({ x, y }: Point): string {
  if ((x & (KEYED - 1)) !== x || (y & (KEYED - 1)) !== y) return `${x},${y}`;
  const index = y * KEYED + x;
  keys[index] ??= `${x},${y}`;
  return keys[index];
}

export function parseTileKey(key: string): Point {
  const comma = key.indexOf(',');
  return { x: Number(key.slice(0, comma)), y: Number(key.slice(comma + 1)) };
}

export function byReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The steps between two tiles, with nothing in the way. */
export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The steps between two tiles for one who can also step diagonally. */
export function reach(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function rectBetween(a: Point, b: Point): Rect {
  return {
    from: { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) },
    to: { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) },
  };
}

export function rectAround({ x, y }: Point, radius: number): Rect {
  return { from: { x: x - radius, y: y - radius }, to: { x: x + radius, y: y + radius } };
}

export function contains({ from, to }: Rect, { x, y }: Point): boolean {
  return x >= from.x && x <= to.x && y >= from.y && y <= to.y;
}

/** Row by row, from the top left. */
export function tilesOf({ from, to }: Rect): Point[] {
  const tiles: Point[] = [];
  for (let y = from.y; y <= to.y; y++) for (let x = from.x; x <= to.x; x++) tiles.push({ x, y });
  return tiles;
}

/** Row by row, turning at the end of each, so that the next tile is always beside the last. */
export function backAndForth({ from, to }: Rect): Point[] {
  const tiles: Point[] = [];
  for (let y = from.y; y <= to.y; y++) {
    const row = tilesOf({ from: { x: from.x, y }, to: { x: to.x, y } });
    tiles.push(...((y - from.y) % 2 === 0 ? row : row.reverse()));
  }
  return tiles;
}
