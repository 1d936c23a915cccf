// Tiles under labels, as the lines of a view.
import { byReadingOrder, distance, type Point, type Rect, tilesOf } from '../protocol/geometry.js';
import { formatRect, toRects } from './tiles.js';

export type Groups = ReadonlyMap<string, readonly Point[]>;

/** Keeps a late-game farm from flooding the prompt. The nearest places are the ones kept. */
const MAX_PLACES = { perLine: 24, perList: 96 };

/** Covering fewer tiles than this again is quicker than remembering how. */
const WORTH_KEEPING = 32;
const covers = new WeakMap<readonly Point[], readonly Rect[]>();

function coverOf(tiles: readonly Point[]): readonly Rect[] {
  if (tiles.length < WORTH_KEEPING) return toRects(tiles);
  const rects = covers.get(tiles) ?? toRects(tiles);
  covers.set(tiles, rects);
  return rects;
}

function gap({ from, to }: Rect, at: Point): number {
  const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
  return distance(at, { x: clamp(at.x, from.x, to.x), y: clamp(at.y, from.y, to.y) });
}

function describe(groups: Groups, line: (label: string, tiles: readonly Point[]) => string): string[] {
  return [...groups.keys()].sort().map((label) => line(label, groups.get(label) ?? []));
}

/** `12 ripe Parsnip`, for each group. */
export function countGroups(groups: Groups): string[] {
  return describe(groups, (label, tiles) => `${tiles.length} ${label}`);
}

/** `- Weeds: (3,4) (7,9)-(8,9)`, in reading order. Of too many places, those nearest `centre` are kept. */
export function listGroups(groups: Groups, centre: Point): string[] {
  const room = Math.min(MAX_PLACES.perLine, Math.ceil(MAX_PLACES.perList / groups.size));
  return describe(groups, (label, tiles) => {
    const rects = coverOf(tiles);
    if (rects.length <= room) return `- ${label}: ${rects.map(formatRect).join(' ')}`;
    const ranked = rects.toSorted((a, b) => gap(a, centre) - gap(b, centre));
    const hidden = ranked.slice(room).flatMap(tilesOf).length;
    const shown = ranked.slice(0, room).sort((a, b) => byReadingOrder(a.from, b.from));
    return `- ${label}: ${shown.map(formatRect).join(' ')} and ${hidden} more`;
  });
}
