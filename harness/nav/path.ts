import { DIRECTIONS, type Point, tileKey } from '../protocol/geometry.js';
import type { GameState } from '../protocol/mirror.js';
import { isClearable, isFloor } from './ground.js';

interface Search {
  readonly location: string;
  readonly from: Point;
  /** Called on each tile that can be reached, nearest first, until it returns true. */
  isGoal(at: Point): boolean;
  /** Also crosses villagers and what could be cleared, as little of it as possible: to explain why there is no path. */
  readonly throughDebris?: boolean;
}

/**
 * The shortest walk to a goal, without its first tile; undefined if there is none. A `walk` exit can
 * end a path but never lies inside one.
 */
export function findPath(state: GameState, search: Search): Point[] | undefined {
  const map = state.maps.get(search.location);
  if (!map) return undefined;
  const tiles = state.tiles(search.location);
  // A margin of one tile, since exits may lie just off the map.
  const width = (map.rows[0]?.length ?? 0) + 2;
  const indexOf = ({ x, y }: Point): number => (y + 1) * width + x + 1;
  const exits = new Set(map.exits.filter((exit) => exit.kind === 'walk').map(indexOf));
  const villagers = new Set(
    [...state.villagers.values()].filter(({ location }) => location === search.location).map(indexOf),
  );
  const seen = new Uint8Array(width * (map.rows.length + 2));
  seen[indexOf(search.from)] = 1;

  let frontier: Step[] = [{ x: search.from.x, y: search.from.y, previous: undefined }];
  while (frontier.length > 0) {
    const behindDebris: Step[] = [];
    for (const step of frontier) {
      if (search.isGoal(step)) return pathTo(step);
      if (step.previous && exits.has(indexOf(step))) continue;
      for (const { x, y } of DIRECTIONS) {
        const next = { x: step.x + x, y: step.y + y, previous: step };
        const index = indexOf(next);
        if (seen[index] !== 0) continue;
        seen[index] = 1;
        if (!exits.has(index) && !isFloor(map.rows[next.y]?.[next.x])) continue;
        const tile = tiles.get(tileKey(next));
        if (!tile?.blocked && !villagers.has(index)) frontier.push(next);
        else if (search.throughDebris && (!tile?.blocked || isClearable(tile))) behindDebris.push(next);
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
