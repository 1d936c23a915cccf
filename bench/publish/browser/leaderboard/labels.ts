// Where points and their names go, in pixels, so that none hides another.
import { sum } from '../../../../harness/base/collections.js';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its top left corner. */
export interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

export const RADIUS = 6;
export const LINE_HEIGHT = 15;
const APART = 2 * RADIUS + 2;

/** 0, 1, -1, 2, -2... */
const outwards = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => Math.ceil(index / 2) * (index % 2 ? 1 : -1));

/** Moves a point sideways, as little as it can, until it is clear of those before it. Its height stays true. */
export function spread(points: readonly Spot[], area: Box): Spot[] {
  const placed: Spot[] = [];
  for (const point of points) {
    const isClear = (x: number): boolean =>
      x >= area.x + RADIUS &&
      x <= area.x + area.width - RADIUS &&
      placed.every((other) => Math.hypot(other.x - x, other.y - point.y) >= APART);
    const x = outwards(area.width)
      .map((step) => point.x + 2 * step)
      .find(isClear);
    placed.push({ x: x ?? point.x, y: point.y });
  }
  return placed;
}

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** The spot of a box that is nearest to a point. */
export function nearest({ x, y }: Spot, box: Box): Spot {
  return {
    x: Math.min(Math.max(x, box.x), box.x + box.width),
    y: Math.min(Math.max(y, box.y), box.y + box.height),
  };
}

/** For each spot, the nearest box of its name's `width` that is inside `area`, and covers no dot and no other name. */
export function placeNames(
  points: readonly (Spot & { readonly width: number })[],
  area: Box,
  dots: readonly Spot[],
): Box[] {
  const taken = dots.map(({ x, y }) => ({ x: x - APART / 2, y: y - APART / 2, width: APART, height: APART }));
  return points.map((point) => {
    const { x, y, width } = point;
    const gap = RADIUS + 4;
    const lefts = [x + gap, x - gap - width, x - width / 2, x + 3 * gap, x - 3 * gap - width];
    const boxes = outwards(81).flatMap((step) =>
      lefts.map((left) => ({
        x: Math.max(area.x, Math.min(left, area.x + area.width - width)),
        y: y + (step - 1) * (LINE_HEIGHT / 2),
        width,
        height: LINE_HEIGHT,
      })),
    );
    const costOf = (box: Box): number => {
      const hidden = width * LINE_HEIGHT - overlap(box, area) + sum(taken, (other) => overlap(box, other));
      const end = nearest(point, box);
      // A name reads best level with its point.
      return 1000 * hidden + Math.hypot(end.x - x, end.y - y) + Math.abs(box.y + LINE_HEIGHT / 2 - y) / 2;
    };
    const { box } = boxes
      .map((one) => ({ box: one, cost: costOf(one) }))
      .reduce((a, b) => (b.cost < a.cost - 1e-3 ? b : a));
    taken.push(box);
    return box;
  });
}

/** Heights for the names at the ends of lines: in the same order, a line apart, and none below `bottom`. */
export function stack(heights: readonly number[], top: number, bottom: number): number[] {
  const order = heights.map((y, index) => ({ y, index })).sort((a, b) => a.y - b.y);
  let floor = top;
  for (const one of order) {
    one.y = Math.max(one.y, floor);
    floor = one.y + LINE_HEIGHT;
  }
  let ceiling = bottom;
  for (const one of order.toReversed()) {
    one.y = Math.min(one.y, ceiling);
    ceiling = one.y - LINE_HEIGHT;
  }
  return order.sort((a, b) => a.index - b.index).map(({ y }) => y);
}
