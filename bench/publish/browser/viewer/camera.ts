import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import type { GameMap } from '../../../../harness/contract/protocol/state.js';
import type { Film } from './film.js';
import { actorIn, builtIn, targetsOf, workedIn } from './focus.js';

/** In tiles. */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** As the stylesheet has it. */
const ASPECT = 3 / 2;
const MARGIN = 2;
const NARROWEST = 27;
/** Up to this width one view serves the whole episode, so that the picture holds still. */
const STEADY = 45;
/** A view is kept from step to step while it holds the work, and is no more than this much too wide. */
const SLACK = 1.4;

function sizeOf({ rows }: GameMap): Point {
  return { x: rows[0]?.length ?? 0, y: rows.length };
}

function around(points: readonly Point[], size: Point): View {
  const span = (axis: 'x' | 'y'): [number, number] => [
    points.reduce((least, point) => Math.min(least, point[axis]), size[axis]) - MARGIN,
    points.reduce((most, point) => Math.max(most, point[axis]), 0) + 1 + MARGIN,
  ];
  const [[left, right], [top, bottom]] = [span('x'), span('y')];
  const width = Math.max(NARROWEST, right - left, (bottom - top) * ASPECT);
  const height = width / ASPECT;
  // An exit may lie one tile off the map.
  const place = (middle: number, length: number, whole: number): number =>
    length >= whole + 2
      ? (whole - length) / 2
      : Math.min(whole + 1 - length, Math.max(-1, middle - length / 2));
  return {
    x: place((left + right) / 2, width, size.x),
    y: place((top + bottom) / 2, height, size.y),
    width,
    height,
  };
}

export function wholeView(map: GameMap): View {
  const size = sizeOf(map);
  return around(
    [
      { x: 1, y: 1 },
      { x: size.x - 2, y: size.y - 2 },
    ],
    size,
  );
}

/** What matters on a map in one step: the work if there was any, and else the walks. */
function pointsOf(film: Film, index: number, location: string): Point[] {
  const frame = film.frames[index];
  if (!frame) return [];
  const isHere = (one: { location: string } | undefined): boolean => one?.location === location;
  const actor = actorIn(frame, frame.step);
  const work = [
    ...workedIn(frame, location),
    ...targetsOf(film, index, location),
    ...(location === 'Farm' ? builtIn(film, index) : []),
  ];
  const walked = work.length > 0 ? [] : frame.walks.filter(isHere).flatMap(({ tiles }) => tiles);
  const company = [...frame.figures.values()].filter(
    ({ kind }) => kind === 'companion' || kind === 'monster',
  );
  return [...work, ...walked, ...[...(actor ? [actor] : []), ...company].filter(isHere)];
}

function holds({ x, y, width, height }: View, at: Point): boolean {
  return at.x >= x && at.y >= y && at.x + 1 <= x + width && at.y + 1 <= y + height;
}

/** A view for each step: one for all if the episode does little on this map, and else one that follows the work. */
function viewsOf(film: Film, location: string, map: GameMap): View[] {
  const size = sizeOf(map);
  const onMap = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < size.x && y < size.y;
  const busy = film.frames.map((_, index) => pointsOf(film, index, location).filter(onMap));
  const goal = (film.replay.start?.areas ?? []).flatMap((area) =>
    area.location === location ? [area.rect.from, area.rect.to] : [],
  );
  const all = [...busy.flat(), ...goal];
  const steady = all.length > 0 ? around(all, size) : wholeView(map);
  let view = steady;
  return busy.map((points) => {
    if (steady.width <= STEADY || points.length === 0) return view;
    const close = around(points, size);
    if (view.width > close.width * SLACK || !points.every((at) => holds(view, at))) view = close;
    return view;
  });
}

/** Worked out once for each map of a film, so that scrubbing never goes over the whole episode. */
const VIEWS = new WeakMap<Film, Map<string, View[]>>();

export function closeView(film: Film, index: number, location: string, map: GameMap): View | undefined {
  const byMap = VIEWS.get(film) ?? new Map<string, View[]>();
  const views = byMap.get(location) ?? viewsOf(film, location, map);
  VIEWS.set(film, byMap.set(location, views));
  return views[index];
}
