import type { Point, Rect } from '../../../harness/contract/protocol/geometry.js';
import { formatRect } from '../../../harness/contract/text/tiles.js';
import { draw, drawInt } from '../../base/random.js';
import type { Place } from './schema.js';

/** One trial's places, by lower-case name without the `$`. */
export type Layout = ReadonlyMap<string, Rect>;

/** Whether the ground suits the place of this name there. */
export type Fits = (name: string, rect: Rect) => boolean;

/** How many random positions are tried for a place, to find one that fits and is clear of the earlier places. */
const TRIES = 200;

export class LayoutError extends Error {
  constructor(
    readonly place: string,
    message: string,
  ) {
    super(message);
  }
}

export function placeIn(layout: Layout, reference: string): Rect | undefined {
  return layout.get(reference.replace(/^\$/, '').toLowerCase());
}

export function onBorder({ from, to }: Rect, { x, y }: Point): boolean {
  return x === from.x || x === to.x || y === from.y || y === to.y;
}

function sized(from: Point, [width, height]: readonly [number, number]): Rect {
  return { from, to: { x: from.x + width - 1, y: from.y + height - 1 } };
}

/** With a tile between them, so that neither walls the other in. */
function apart(a: Rect, b: Rect): boolean {
  return a.to.x + 1 < b.from.x || b.to.x + 1 < a.from.x || a.to.y + 1 < b.from.y || b.to.y + 1 < a.from.y;
}

function besideOf(anchor: Rect, { offset: [x, y] = [0, 0], size }: Place): Rect {
  return sized({ x: anchor.from.x + x, y: anchor.from.y + y }, size);
}

/** A place takes those that are `beside` it along, so they must fit too. */
export function withFollowers(places: Readonly<Record<string, Place>>, fits: Fits): Fits {
  const entries = Object.entries(places);
  const all: Fits = (name, rect) =>
    fits(name, rect) &&
    entries
      .slice(entries.findIndex(([other]) => other === name) + 1)
      .filter(([, { beside }]) => beside?.slice(1).toLowerCase() === name.toLowerCase())
      .every(([follower, place]) => all(follower, besideOf(rect, place)));
  return all;
}

/** Where nothing fits, the first free position is taken, and the world then says which tile it refuses. */
function drawPlace(name: string, place: Place, seed: number, taken: readonly Rect[], fits: Fits): Rect {
  const { from, to, size } = place;
  if (!from || !to) throw new LayoutError(name, 'A place needs from and to, or beside.');
  const shapes = (place.turn ? [size, [size[1], size[0]] as const] : [size]).filter(
    ([width, height]) => from[0] + width - 1 <= to[0] && from[1] + height - 1 <= to[1],
  );
  let unfit: Rect | undefined;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const key = ['layout', name.toLowerCase(), attempt];
    const shape = shapes[Math.floor(draw(seed, ...key, 'turn') * shapes.length)];
    if (!shape)
      throw new LayoutError(name, `A size of ${size.join(' by ')} does not fit between from and to.`);
    const x = drawInt(from[0], to[0] - shape[0] + 1, seed, ...key, 'x');
    const y = drawInt(from[1], to[1] - shape[1] + 1, seed, ...key, 'y');
    const rect = sized({ x, y }, shape);
    if (!taken.every((other) => apart(rect, other))) continue;
    if (fits(name, rect)) return rect;
    unfit ??= rect;
  }
  if (unfit) return unfit;
  throw new LayoutError(name, 'There is no room for this place beside the earlier ones.');
}

export function resolveLayout(
  places: Readonly<Record<string, Place>>,
  seed: number,
  fits: Fits = () => true,
): Layout {
  const layout = new Map<string, Rect>();
  for (const [name, place] of Object.entries(places)) {
    let rect: Rect;
    if (place.beside) {
      const anchor = placeIn(layout, place.beside);
      if (!anchor) throw new LayoutError(name, `${place.beside} is not one of the places above this one.`);
      rect = besideOf(anchor, place);
    } else rect = drawPlace(name, place, seed, [...layout.values()], withFollowers(places, fits));
    layout.set(name.toLowerCase(), rect);
  }
  return layout;
}

/** `$row`, or its top left corner's `$row.x` and `$row.y`. */
export const PLACE_REFERENCE = /\$([A-Za-z]\w*)(?:\.([xy])\b)?/gi;

function fill(text: string, layout: Layout, render: (rect: Rect, before: string) => string): string {
  return text.replace(PLACE_REFERENCE, (whole, name: string, axis: string | undefined, at: number) => {
    const rect = placeIn(layout, name);
    if (!rect) return whole;
    return axis ? String(rect.from[axis.toLowerCase() === 'x' ? 'x' : 'y']) : render(rect, text.slice(0, at));
  });
}

export function fillObjective(text: string, layout: Layout): string {
  return fill(text, layout, formatRect);
}

/** A place is two numbers inside `tile(...)`, and four anywhere else. */
export function fillPredicate(text: string, layout: Layout): string {
  return fill(text, layout, ({ from, to }, before) =>
    (/tile\s*\([^()]*$/i.test(before) ? [from.x, from.y] : [from.x, from.y, to.x, to.y]).join(','),
  );
}
