// A day's clock, in minutes since midnight, and how long a walk takes.
import { TICKS_PER_TEN_MINUTES } from '../../../../harness/contract/protocol/actions.js';
import { DIRECTIONS, type Point, tileKey } from '../../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import type { GameMap, Spot } from '../../../../harness/contract/protocol/state.js';
import { minutesOf } from '../../../../harness/contract/text/clock.js';
import { isFloor } from '../../../../harness/tools/paths/ground.js';
import { rules } from '../../../world/sim/core/rules.js';
import { remembered } from './memo.js';
import { call, type Play, type Player } from './planner.js';

export interface Place extends Point {
  readonly location: string;
}

export function now({ state }: Player): number {
  return minutesOf(state.world.time);
}

export function minutesIn(ticks: number): number {
  return (ticks * 10) / TICKS_PER_TEN_MINUTES;
}

/** The game's HHMM, rounded down to its step of ten minutes. */
export function timeAt(minutes: number): number {
  return Math.floor(minutes / 60) * 100 + Math.floor((minutes % 60) / 10) * 10;
}

export function* waitUntil(player: Player, minutes: number): Play {
  if (minutes > now(player)) yield call('wait', { minutes: Math.ceil(minutes - now(player)) });
}

type Steps = (to: Point) => number;
const measured = remembered<Steps>();

/** Steps from one tile to each other of its map, with no debris. A wall or a door counts once it is touched. */
export function stepsFrom(map: GameMap, from: Point): Steps {
  return measured(map, tileKey(from), () => measure(map, { x: from.x, y: from.y }));
}

function measure(map: GameMap, from: Point): Steps {
  const width = (map.rows[0]?.length ?? 0) + 2;
  const indexOf = ({ x, y }: Point): number => (y + 1) * width + x + 1;
  const reached = new Uint16Array(width * (map.rows.length + 2));
  reached[indexOf(from)] = 1;
  const queue = [from];
  for (const at of queue) {
    for (const { x, y } of DIRECTIONS) {
      const next = { x: at.x + x, y: at.y + y };
      if (reached[indexOf(next)] !== 0) continue;
      reached[indexOf(next)] = (reached[indexOf(at)] ?? 0) + 1;
      if (isFloor(map.rows[next.y]?.[next.x])) queue.push(next);
    }
  }
  return (to) => (reached[indexOf(to)] || Number.POSITIVE_INFINITY) - 1;
}

/** Debris and crops make a walk over the Farm this much longer than its ground would. */
const FARM_DETOUR = 1.5;

function minutesOn(location: string, steps: number): number {
  return minutesIn(steps * rules().stepTicks.run * (location === 'Farm' ? FARM_DETOUR : 1));
}

/** Where one arrives on a map, and after how many minutes. It takes the fewest maps, as `travel` does. */
export function journey(state: GameState, from: Place, location: string): { at: Place; minutes: number } {
  const queue = [{ at: from, minutes: 0 }];
  const seen = new Set([from.location]);
  for (const stop of queue) {
    if (stop.at.location === location) return stop;
    const map = state.maps.get(stop.at.location);
    if (!map) continue;
    const steps = stepsFrom(map, stop.at);
    const ways = map.exits.filter((exit) => !seen.has(exit.to) && Number.isFinite(steps(exit)));
    for (const exit of ways.sort((a, b) => steps(a) - steps(b))) {
      if (seen.has(exit.to)) continue;
      seen.add(exit.to);
      queue.push({
        at: { location: exit.to, x: exit.toX, y: exit.toY },
        minutes:
          stop.minutes + minutesOn(stop.at.location, steps(exit)) + minutesIn(rules().actionTicks.warp),
      });
    }
  }
  return { at: from, minutes: Number.POSITIVE_INFINITY };
}

export function minutesBetween(state: GameState, from: Place, to: Place): number {
  const { at, minutes } = journey(state, from, to.location);
  const map = state.maps.get(to.location);
  return minutes + (map ? minutesOn(to.location, stepsFrom(map, at)(to)) : 0);
}

/** The first spot of a kind, on one map or on any. */
export function spotOf(state: GameState, kind: Spot['kind'], on?: string): Place | undefined {
  for (const [location, { spots }] of state.maps) {
    const spot = on === undefined || on === location ? spots.find((one) => one.kind === kind) : undefined;
    if (spot) return { location, x: spot.x, y: spot.y };
  }
  return undefined;
}

export function minutesToBed(state: GameState, from: Place = state.farmer): number {
  return minutesBetween(state, from, spotOf(state, 'bed', 'FarmHouse') ?? from);
}
