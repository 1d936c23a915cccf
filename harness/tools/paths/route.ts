import { distance, type Point, samePoint, tileKey } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { Exit } from '../../contract/protocol/state.js';
import { findPath } from './path.js';

/** Whether an exit can be taken from this tile: on a `walk` exit, or beside a door. */
export function isAtExit(exit: Exit, at: Point): boolean {
  return exit.kind === 'walk' ? samePoint(exit, at) : distance(exit, at) === 1;
}

/** The exits that can be walked to, nearest first, one for each place that they lead to. */
function reachableExits(
  state: GameState,
  from: Arrival,
  goal: string,
  { throughDebris, shunned }: Way,
): Exit[] {
  let left = (state.maps.get(from.location)?.exits ?? []).filter(
    (exit) => state.maps.has(exit.to) && !shunned?.has(arrivalKey(exit)),
  );
  const reached: Exit[] = [];
  // Most tiles are in no exit's row, and are passed over at once.
  const rows = new Set(left.flatMap(({ y }) => [y - 1, y, y + 1]));
  const isGoal = (at: Point): boolean => {
    if (!rows.has(at.y)) return left.length === 0;
    const exit = left.find((candidate) => isAtExit(candidate, at));
    if (exit) {
      reached.push(exit);
      left = left.filter((other) => arrivalKey(other) !== arrivalKey(exit));
    }
    return exit?.to === goal || left.length === 0;
  };
  findPath(state, { location: from.location, from: from.at, isGoal, throughDebris });
  return reached;
}

interface Way {
  readonly throughDebris: boolean;
  /** Entrances not to take, by `arrivalKey`. */
  readonly shunned?: ReadonlySet<string> | undefined;
}

interface Arrival {
  readonly location: string;
  readonly at: Point;
  readonly via: readonly Exit[];
}

function arrivalKey(exit: Exit): string {
  return `${exit.to} ${tileKey({ x: exit.toX, y: exit.toY })}`;
}

/**
 * The exits to take, in order, to reach a map. It searches over arrival tiles, not over maps, because
 * debris can cut one entrance of a map off from another.
 */
export function findRoute(
  state: GameState,
  goal: string,
  throughDebris = false,
  shunned?: ReadonlySet<string>,
): readonly Exit[] | undefined {
  const searched = new Map<Arrival, Exit[]>();
  const exitsFrom = (arrival: Arrival): Exit[] => {
    const exits = searched.get(arrival) ?? reachableExits(state, arrival, goal, { throughDebris, shunned });
    searched.set(arrival, exits);
    return exits;
  };
  // A map that borders the goal is searched as soon as it is reached, which spares searching the others.
  const finish = (arrival: Arrival): Exit[] | undefined => {
    const isLast = (exit: Exit): boolean => exit.to === goal;
    const last = state.maps.get(arrival.location)?.exits.some(isLast) && exitsFrom(arrival).find(isLast);
    return last ? [...arrival.via, last] : undefined;
  };
  const start: Arrival = { location: state.farmer.location, at: state.farmer, via: [] };
  const direct = finish(start);
  if (direct) return direct;
  const queue = [start];
  const seen = new Set<string>();
  for (const arrival of queue) {
    for (const exit of exitsFrom(arrival)) {
      if (seen.has(arrivalKey(exit))) continue;
      seen.add(arrivalKey(exit));
      const next = { location: exit.to, at: { x: exit.toX, y: exit.toY }, via: [...arrival.via, exit] };
      const route = finish(next);
      if (route) return route;
      queue.push(next);
    }
  }
  return undefined;
}

/**
 * The entrances of a map to pass by, because debris cuts them off from what is wanted there and a further one is
 * open. Undefined if no entrance that can be reached leads to it.
 */
export function deadEnds(
  state: GameState,
  location: string,
  isWanted: (at: Point) => boolean,
): ReadonlySet<string> | undefined {
  const shunned = new Set<string>();
  for (;;) {
    const last = findRoute(state, location, false, shunned)?.at(-1);
    if (!last) return undefined;
    if (findPath(state, { location, from: { x: last.toX, y: last.toY }, isGoal: isWanted })) return shunned;
    shunned.add(arrivalKey(last));
  }
}
