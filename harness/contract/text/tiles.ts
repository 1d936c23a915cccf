import { byReadingOrder, type Point, type Rect, rectBetween, samePoint } from '../protocol/geometry.js';

export function formatPoint({ x, y }: Point): string {
  return `(${x},${y})`;
}

/** `(62,20)-(66,21)`, or `(62,20)` for one tile. */
export function formatRect({ from, to }: Rect): string {
  return samePoint(from, to) ? formatPoint(from) : `${formatPoint(from)}-${formatPoint(to)}`;
}

const PLACE = /\((-?\d+), ?(-?\d+)\)(?:(?:-| to )\((-?\d+), ?(-?\d+)\))?/g;

/** Every place that a text names, in order. Reads `formatRect`, and `(1, 2) to (3, 4)` as people write it. */
export function parseRects(text: string): Rect[] {
  return [...text.matchAll(PLACE)].map(([, x, y, toX = x, toY = y]) =>
    rectBetween({ x: Number(x), y: Number(y) }, { x: Number(toX), y: Number(toY) }),
  );
}

/** The places of an argument, which may be spaced in any way but hold nothing else; or what is wrong with it. */
export function readRects(text: string): Rect[] | string {
  const packed = text
    .replace(/\s+/g, ' ')
    .replace(/ ?([(),]) ?/g, '$1')
    .replace(/\)(?:–|to)\(/g, ')-(');
  const unread = packed.replace(PLACE, '').replace(/[,; ]|and/g, '');
  if (unread) return `Cannot read "${unread.slice(0, 20)}". Write tiles as "(2,5)-(4,6) (9,9)"`;
  return /\d{7}/.test(packed) ? 'No map is that large' : parseRects(packed);
}

/** The distinct tiles, row by row. Most callers already have them so, and a sort is slow to find that out. */
function inReadingOrder(tiles: readonly Point[]): readonly Point[] {
  const followsLast = (tile: Point, at: number, all: readonly Point[]): boolean =>
    at === 0 || byReadingOrder(all[at - 1] as Point, tile) < 0;
  return tiles.every(followsLast) ? tiles : tiles.toSorted(byReadingOrder).filter(followsLast);
}

/** Covers exactly these tiles with few rectangles, from the top left. Each grows to the right, then down. */
export function toRects(tiles: readonly Point[]): Rect[] {
  // A tile is taken out of this list once a rectangle covers it.
  const left: (Point | undefined)[] = inReadingOrder(tiles).slice();
  /** How many tiles from `index` on are (x, y) and its unbroken neighbours to the right. */
  const runAt = (index: number, x: number, y: number): number => {
    let length = 0;
    for (let tile = left[index]; tile && tile.x === x + length && tile.y === y; tile = left[index + length]) {
      length++;
    }
    return length;
  };
  const rects: Rect[] = [];
  for (let first = 0; first < left.length; first++) {
    const from = left[first];
    if (!from) continue;
    const width = runAt(first, from.x, from.y);
    let index = first;
    let y = from.y;
    do {
      for (const end = index + width; index < end; index++) left[index] = undefined;
      y++;
      for (; index < left.length; index++) {
        const tile = left[index];
        if (tile && (tile.y - y || tile.x - from.x) >= 0) break;
      }
    } while (runAt(index, from.x, y) >= width);
    rects.push({ from, to: { x: from.x + width - 1, y: y - 1 } });
  }
  return rects;
}

export function formatTiles(tiles: readonly Point[]): string {
  return toRects(tiles).map(formatRect).join(' ');
}
