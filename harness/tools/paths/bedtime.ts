// How long the walk to bed takes. Every view of a long episode asks, so it does not search as `findRoute` does:
// only on the Farm does it heed debris, and elsewhere it looks up distances over the bare ground.
import { TICKS_PER_TEN_MINUTES } from '../../contract/protocol/actions.js';
import { DIRECTIONS, type Point, tileKey } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { Exit, GameMap } from '../../contract/protocol/state.js';
import { isFloor } from './ground.js';
import { FARM, HOME } from './home.js';
import { findPath } from './path.js';
import { isAtExit } from './route.js';

/** The game's pace on open ground, without buffs: the ticks for a step, and for going through an exit. */
const TICKS = { step: 12, exhaustedStep: 29, exit: 30 };

/** By a map's rows, which never change, and then by the tile that the steps lead to. 0 is out of reach. */
const tables = new WeakMap<readonly string[], Map<string, Uint16Array>>();

function measureFrom(rows: readonly string[], goal: Point, width: number): Uint16Array {
  const table = new Uint16Array(width * rows.length);
  const queue = [{ x: goal.x, y: goal.y, steps: 0 }];
  for (const at of queue) {
    for (const direction of DIRECTIONS) {
      const [x, y] = [at.x + direction.x, at.y + direction.y];
      if (!isFloor(rows[y]?.[x]) || table[y * width + x]) continue;
      table[y * width + x] = at.steps + 1;
      queue.push({ x, y, steps: at.steps + 1 });
    }
  }
  return table;
}

function stepsOver({ rows }: GameMap, from: Point, goal: Point): number | undefined {
  const width = rows[0]?.length ?? 0;
  const known = tables.get(rows) ?? new Map<string, Uint16Array>();
  const table = known.get(tileKey(goal)) ?? measureFrom(rows, goal, width);
  tables.set(rows, known.set(tileKey(goal), table));
  return table[from.y * width + from.x] || undefined;
}

type Leg = readonly [exit: Exit, steps: number];

/** The exits that lead on from a tile, nearest first. From the Farm, that is the house alone if it can be reached. */
function legsFrom(state: GameState, location: string, from: Point): Leg[] {
  const map = state.maps.get(location);
  if (!map) return [];
  const leadsOn = ({ to }: Exit): boolean =>
    to === HOME || to === FARM || !!state.maps.get(to)?.exits.some((next) => next.to !== location);
  const stepsTo = (exit: Exit): number | undefined =>
    location === FARM
      ? findPath(state, { location, from, isGoal: (at) => isAtExit(exit, at) })?.length
      : stepsOver(map, from, exit);
  const measure = (exits: readonly Exit[]): Leg[] =>
    exits.flatMap((exit): Leg[] => {
      const steps = stepsTo(exit);
      return steps === undefined ? [] : [[exit, steps]];
    });
  const indoors = measure(map.exits.filter(({ to }) => to === HOME));
  if (indoors.length > 0) return indoors;
  // A farmer who is cut off may go round, but no walk enters the Farm only to leave it.
  if (location === FARM && state.farmer.location !== FARM) return [];
  return measure(map.exits.filter(leadsOn)).sort(([, a], [, b]) => a - b);
}

/** The game minutes that `sleep` would walk for, rounded up to ten. Undefined if no way is open. */
export function minutesToBed(state: GameState): number | undefined {
  const { farmer } = state;
  const pace = farmer.exhausted ? TICKS.exhaustedStep : TICKS.step;
  const queue = [{ location: farmer.location, at: farmer as Point, ticks: 0 }];
  const seen = new Set<string>();
  for (const { location, at, ticks } of queue) {
    const home = location === HOME ? state.maps.get(HOME) : undefined;
    const bed = home?.spots.find(({ kind }) => kind === 'bed');
    if (home && bed)
      return 10 * Math.ceil((ticks + pace * (stepsOver(home, at, bed) ?? 0)) / TICKS_PER_TEN_MINUTES);
    for (const [{ to, toX, toY }, steps] of legsFrom(state, location, at)) {
      const arrival = `${to} ${toX},${toY}`;
      if (seen.has(arrival)) continue;
      seen.add(arrival);
      queue.push({ location: to, at: { x: toX, y: toY }, ticks: ticks + steps * pace + TICKS.exit });
    }
  }
  return undefined;
}
