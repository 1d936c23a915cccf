import { DIRECTIONS, type Point, tileKey } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { isFloor, isHindrance } from './ground.js';

/** What a search notes of each tile. */
const [SEEN, EXIT, VILLAGER] = [1, 2, 4];

/** Every search keeps its notes here. Most end in a step or two, and a new grid would be most of their cost. */
let grid = new Uint8Array(0);

interface Search {
  readonly location: string;
  readonly from: Point;
  /** Called on each tile that can be reached, nearest first, until it returns true. It must not start a search. */
  isGoal(at: Point): boolean;
  /** Also crosses villagers and what could be cleared, as little of it as possible: to explain why there is no path. */
  readonly throughDebris?: boolean;
}

/**
 * The shortest walk to a goal, without its first tile; undefined if there is none. A `walk` exit can
 * end a path but never lies inside one.
 */
export function findPath(state: GameState, search: Search): Point[] | undefined {
  const { location, from } = search;
  const map = state.maps.get(location);
  if (!map) return undefined;
  const { rows } = map;
  const tiles = state.tiles(location);
  // A margin of one tile, since exits may lie just off the map.
  const width = (rows[0]?.length ?? 0) + 2;
  const size = width * (rows.length + 2);
  if (grid.length < size) grid = new Uint8Array(size);
  const marks = grid.fill(0, 0, size);
  const indexOf = (x: number, y: number): number => (y + 1) * width + x + 1;
  const mark = (index: number, flag: number): void => {
    marks[index] = (marks[index] ?? 0) | flag;
  };
  for (const exit of map.exits) if (exit.kind === 'walk') mark(indexOf(exit.x, exit.y), EXIT);
  for (const villager of state.villagers.values())
    if (villager.location === location) mark(indexOf(villager.x, villager.y), VILLAGER);
  mark(indexOf(from.x, from.y), SEEN);

  let frontier: Step[] = [{ x: from.x, y: from.y, previous: undefined }];
  while (frontier.length > 0) {
    const behindDebris: Step[] = [];
    for (const step of frontier) {
      if (search.isGoal(step)) return pathTo(step);
      const here = indexOf(step.x, step.y);
      if (step.previous && (marks[here] ?? 0) & EXIT) continue;
      for (const { x, y } of DIRECTIONS) {
        const index = here + y * width + x;
        const flags = marks[index] ?? SEEN;
        if (flags & SEEN || index >= size) continue;
        marks[index] = flags | SEEN;
        if (!(flags & EXIT) && !isFloor(rows[step.y + y]?.[step.x + x])) continue;
        const next = { x: step.x + x, y: step.y + y, previous: step };
        const tile = tiles.get(tileKey(next));
        if (!tile?.blocked && !(flags & VILLAGER)) frontier.push(next);
        else if (search.throughDebris && (!tile?.blocked || isHindrance(tile))) behindDebris.push(next);
      }
    }
    frontier = behindDebris;
  }
  return undefined;
}

interface Step extends Point {
  readonly previous: Step | undefined;
}

function pathTo(last: Step): Point[] {
  const path: Point[] = [];
  for (let step = last; step.previous; step = step.previous) path.push({ x: step.x, y: step.y });
  return path.reverse();
}
