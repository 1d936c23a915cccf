import { contains, type Point, type Rect, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { formatRect } from '../../../harness/contract/text/tiles.js';
import { draw, drawInt } from '../../base/random.js';
import { maps as mapsOfNewGame } from '../../world/sim/core/maps.js';
import { isVillagerStop } from '../../world/sim/mechanics/villagers/tables.js';
import { type Maps, openCorners } from './open-ground.js';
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

function encloses(outer: Rect, { from, to }: Rect): boolean {
  return contains(outer, from) && contains(outer, to);
}

function shapesOf({ size, turn }: Place): (readonly [number, number])[] {
  return turn ? [size, [size[1], size[0]]] : [size];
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
function drawBetween(name: string, place: Place, seed: number, taken: readonly Rect[], fits: Fits): Rect {
  const { from, to, size } = place;
  if (!from || !to) throw new LayoutError(name, 'A place needs from and to, location, within or beside.');
  const shapes = shapesOf(place).filter(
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

/** Draws among all the positions that are free, so that it finds room whenever there is any. */
function drawAmong(name: string, free: readonly Rect[], seed: number, where: string): Rect {
  const rect = free[drawInt(0, free.length - 1, seed, 'layout', name.toLowerCase())];
  if (!rect) throw new LayoutError(name, `There is no room for this place ${where}.`);
  return rect;
}

function drawInside(name: string, place: Place, seed: number, outer: Rect, taken: readonly Rect[]): Rect {
  const inner = {
    from: { x: outer.from.x + 1, y: outer.from.y + 1 },
    to: { x: outer.to.x - 1, y: outer.to.y - 1 },
  };
  const inTheWay = taken.filter((other) => !encloses(other, outer));
  const free = shapesOf(place)
    .flatMap((shape) => tilesOf(outer).map((corner) => sized(corner, shape)))
    .filter((rect) => encloses(inner, rect) && inTheWay.every((other) => apart(rect, other)));
  return drawAmong(name, free, seed, `within ${place.within}`);
}

function drawOnMap(
  name: string,
  place: Place,
  seed: number,
  maps: Maps,
  map: string,
  taken: readonly Rect[],
): Rect {
  const { from = [0, 0], to = [255, 255] } = place;
  const bounds = { from: { x: from[0], y: from[1] }, to: { x: to[0], y: to[1] } };
  // A single tile is for someone to stand on, which they cannot where a villager already does.
  const isStand = place.size.every((side) => side === 1);
  const isFree = (rect: Rect): boolean =>
    encloses(bounds, rect) &&
    !(isStand && isVillagerStop(map, rect.from)) &&
    taken.every((other) => apart(rect, other));
  const shapes = shapesOf(place);
  // A map has thousands of positions, and the first one that is tried is nearly always free.
  const shape =
    shapes[drawInt(0, shapes.length - 1, seed, 'layout', name.toLowerCase(), 'turn')] ?? place.size;
  const corners = openCorners(maps, map, ...shape);
  const corner = corners[drawInt(0, corners.length - 1, seed, 'layout', name.toLowerCase(), 'first')];
  if (corner && isFree(sized(corner, shape))) return sized(corner, shape);
  const free = shapes
    .flatMap((one) => openCorners(maps, map, ...one).map((at) => sized(at, one)))
    .filter(isFree);
  return drawAmong(name, free, seed, `on the open ground of ${map}`);
}

function mapNamed(name: string, location: string, maps: Maps): string {
  const map = matchName(location, maps.keys());
  if (!map) throw new LayoutError(name, unknownName('map', location, maps.keys()));
  return map;
}

export function resolveLayout(
  places: Readonly<Record<string, Place>>,
  seed: number,
  fits: Fits = () => true,
  maps: Maps = mapsOfNewGame(),
): Layout {
  const layout = new Map<string, Rect>();
  /** The map of each place that names one, or that follows from one that does. */
  const mapOf = new Map<Rect, string | undefined>();
  // Otherwise every scenario of a trial would have its yard in the same spot, and one lucky guess would win many.
  const ownSeed = drawInt(0, 2 ** 31 - 1, seed, JSON.stringify(places).toLowerCase());
  for (const [name, place] of Object.entries(places)) {
    const { beside, within, location, from, to } = place;
    if (within ? (beside ?? location ?? from ?? to) : beside && location)
      throw new LayoutError(
        name,
        `A place with ${within ? 'within' : 'beside'} takes its map and bounds from that place.`,
      );
    const reference = beside ?? within;
    const anchor = reference === undefined ? undefined : placeIn(layout, reference);
    if (reference && !anchor)
      throw new LayoutError(name, `${reference} is not one of the places above this one.`);
    const map = anchor ? mapOf.get(anchor) : location && mapNamed(name, location, maps);
    const taken = [...layout.values()].filter((other) => !map || (mapOf.get(other) ?? map) === map);
    let rect: Rect;
    if (anchor && beside) rect = besideOf(anchor, place);
    else if (anchor) rect = drawInside(name, place, seed, anchor, taken);
    else if (map) rect = drawOnMap(name, place, ownSeed, maps, map, taken);
    else rect = drawBetween(name, place, seed, taken, withFollowers(places, fits));
    layout.set(name.toLowerCase(), rect);
    mapOf.set(rect, map);
  }
  return layout;
}

/** Placeholder places, for a check that does not depend on where they lie. */
export function standIns(names: readonly string[]): Layout {
  return new Map(names.map((name) => [name.toLowerCase(), { from: { x: 0, y: 0 }, to: { x: 15, y: 15 } }]));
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
