import { type Point, parseTileKey } from '../../../../harness/contract/protocol/geometry.js';
import type { GameMap } from '../../../../harness/contract/protocol/state.js';
import { actorIn, type Film, type Frame } from './film.js';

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
const NARROWEST = 24;
/** Up to this width one view serves the whole episode, so that the picture holds still. */
const STEADY = 45;
/** More than this is a night's doing, and marking it all would hide the map. */
const MOST_MARKED = 60;

function isPoint(value: unknown): value is Point {
  return (
    typeof value === 'object' &&
    value !== null &&
    'x' in value &&
    'y' in value &&
    Number.isInteger(value.x) &&
    Number.isInteger(value.y)
  );
}

/** The tiles that a step's call named, which are on the map that it names or else where it began. */
export function targetsOf({ frames }: Film, index: number, location: string): Point[] {
  const before = frames[index - 1];
  const step = frames[index]?.step;
  const decision = step?.call?.decision;
  if (!before || !step || decision?.kind !== 'call') return [];
  if ((decision.args.location ?? actorIn(before, step)?.location) !== location) return [];
  return [decision.args, decision.args.tiles].flat().filter(isPoint);
}

export function changedIn({ step }: Frame, location: string): Point[] {
  const keys = Object.keys(step.patch.tiles?.[location] ?? {});
  return keys.length > MOST_MARKED ? [] : keys.map(parseTileKey);
}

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

/** Holds all that the episode does on a map if that is little, and else all that the step does. */
export function closeView(film: Film, index: number, location: string, map: GameMap): View {
  const size = sizeOf(map);
  const onMap = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < size.x && y < size.y;
  const busy = film.frames.map((frame, step) => {
    const figures = [...frame.figures.values()].filter(({ kind }) => kind !== 'villager');
    const places = [...figures, ...frame.walks.flat()].filter((at) => at.location === location);
    return [...places, ...targetsOf(film, step, location)].filter(onMap);
  });
  const goal = (film.replay.start?.areas ?? []).flatMap((area) =>
    area.location === location ? [area.rect.from, area.rect.to] : [],
  );
  const all = [...busy.flat(), ...goal];
  if (all.length === 0) return wholeView(map);
  const steady = around(all, size);
  const now = busy[index] ?? [];
  return steady.width <= STEADY || now.length === 0 ? steady : around(now, size);
}
