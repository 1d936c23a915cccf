import { DIRECTIONS, type Point, parseTileKey, tileKey } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { isClearable, isFloor } from './ground.js';

/** What a search notes of each tile. */
const [SEEN, EXIT, VILLAGER, RECORD] = [1, 2, 4, 8];
/** On a map with this few tile records, marking them first is cheaper than looking each tile up. */
const SPARSE = 200;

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
  const marks = new Uint8Array(width * (map.rows.length + 2));
  const mark = (at: Point, flag: number): void => {
    marks[indexOf(at)] = (marks[indexOf(at)] ?? 0) | flag;
  };
  for (const exit of map.exits) if (exit.kind === 'walk') mark(exit, EXIT);
  for (const villager of state.villagers.values())
    if (villager.location === search.location) mark(villager, VILLAGER);
  const sparse = tiles.size <= SPARSE;
  if (sparse) for (const key of tiles.keys()) mark(parseTileKey(key), RECORD);
  mark(search.from, SEEN);

  let frontier: Step[] = [{ x: search.from.x, y: search.from.y, previous: undefined }];
  while (frontier.length > 0) {
    const behindDebris: Step[] = [];
    for (const step of frontier) {
      if (search.isGoal(step)) return pathTo(step);
      const here = indexOf(step);
      if (step.previous && (marks[here] ?? 0) & EXIT) continue;
      for (const { x, y } of DIRECTIONS) {
        const index = here + y * width + x;
        const flags = marks[index] ?? SEEN;
        if (flags & SEEN) continue;
        marks[index] = flags | SEEN;
        if (!(flags & EXIT) && !isFloor(map.rows[step.y + y]?.[step.x + x])) continue;
        const next = { x: step.x + x, y: step.y + y, previous: step };
        const tile = sparse && !(flags & RECORD) ? undefined : tiles.get(tileKey(next));
        if (!tile?.blocked && !(flags & VILLAGER)) frontier.push(next);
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
