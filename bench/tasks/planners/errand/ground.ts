// Finding tiles that can be walked to, and working them.
import {
  DIRECTIONS,
  distance,
  type Point,
  parseTileKey,
  rectAround,
  tileKey,
  tilesOf,
} from '../../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import { GROUND, type Tile } from '../../../../harness/contract/protocol/state.js';
import { groundAt } from '../../../../harness/tools/paths/ground.js';
import { findPath } from '../../../../harness/tools/paths/path.js';
import { clearWay, goTo } from '../routines/moving.js';
import { call, type Play, type Player } from '../routines/planner.js';
import { makeRoom, SPENT } from './pace.js';

export const FARM = 'Farm';
/** What any episode's call takes. */
const TILES_A_CALL = 40;

export type Wants = (tile: Tile | undefined, at: Point) => unknown;

export function named(...names: string[]): Wants {
  return (tile) => names.includes(tile?.thing?.name ?? '');
}

export function diggable({ state }: Player, location: string): Wants {
  return (tile, at) => !tile && groundAt(state, location, at) === GROUND.diggable;
}

/** Every tile of a map that holds something wanted. */
export function tilesOn(state: GameState, location: string, wants: Wants): Point[] {
  return [...state.tiles(location)].flatMap(([key, tile]) => {
    const at = parseTileKey(key);
    return wants(tile, at) ? at : [];
  });
}

/** The nearest wanted tiles that the farmer can walk up to, in an order that keeps the walk short. */
export function inReach(state: GameState, wants: Wants, count: number): Point[] {
  const { farmer } = state;
  const found = new Map<string, Point>();
  const isGoal = ({ x, y }: Point): boolean => {
    for (const step of DIRECTIONS) {
      const at = { x: x + step.x, y: y + step.y };
      if (found.size < count && wants(state.tile(farmer.location, at), at)) found.set(tileKey(at), at);
    }
    return found.size >= count;
  };
  findPath(state, { location: farmer.location, from: farmer, isGoal });
  const [left, tour] = [[...found.values()], [] as Point[]];
  while (left.length > 0) {
    const last = tour.at(-1) ?? farmer;
    tour.push(...left.sort((a, b) => distance(a, last) - distance(b, last)).splice(0, 1));
  }
  return tour;
}

/** Clears the way to the nearest wanted tile, if debris closes it. */
export function openWay(player: Player, wants: Wants): Play<boolean> {
  const { state } = player;
  return clearWay(player, ({ x, y }) =>
    DIRECTIONS.map((step) => ({ x: x + step.x, y: y + step.y })).some((at) =>
      wants(state.tile(state.farmer.location, at), at),
    ),
  );
}

export function among(tiles: readonly Point[]): Wants {
  const keys = new Set(tiles.map(tileKey));
  return (_, at) => keys.has(tileKey(at));
}

interface Work {
  readonly tool: string;
  readonly wants: Wants;
  readonly count?: number;
  /** The Farm, unless given. */
  readonly location?: string;
  /** The most that one tile takes. */
  readonly stamina?: number;
  readonly item?: string;
  /** The free slots that what it yields may need. */
  readonly slots?: number;
}

/** One call's worth of work, or of clearing a way to it. It makes no call for a farmer who is too tired. */
export function* work(player: Player, job: Work): Play {
  const { tool, wants, count = TILES_A_CALL, location = FARM, stamina = 0, item, slots = 0 } = job;
  const affordable = stamina > 0 ? Math.floor((player.state.farmer.stamina - SPENT / 2) / stamina) : count;
  if (affordable < 1 || !(yield* goTo(player, location))) return;
  yield* makeRoom(player, slots);
  const tiles = inReach(player.state, wants, Math.min(count, affordable, TILES_A_CALL));
  if (tiles.length > 0) yield call(tool, { tiles, ...(item && { item }) });
  else if (player.state.farmer.stamina > SPENT) yield* openWay(player, wants);
}

const LIGHT_DEBRIS: readonly string[] = ['weeds', 'stone', 'twig'];

/**
 * The nearest tile of the Farm that `fits`, and has bare ground all around it, so that what stands there closes
 * no way. Undefined if it has only cleared one, or the way to one.
 */
export function* openTile(player: Player, fits: Wants = () => true): Play<Point | undefined> {
  if (!(yield* goTo(player, FARM))) return undefined;
  const { state } = player;
  const around = (at: Point): Point[] => tilesOf(rectAround(at, 1));
  const kindAt = (at: Point): string => state.tile(FARM, at)?.thing?.kind ?? '';
  const isBare = diggable(player, FARM);
  const canBeBare = (at: Point): unknown =>
    isBare([...LIGHT_DEBRIS, 'grass'].includes(kindAt(at)) ? undefined : state.tile(FARM, at), at);
  const wants: Wants = (tile, at) => kindAt(at) !== 'grass' && fits(tile, at) && around(at).every(canBeBare);
  const [at] = inReach(state, wants, 1);
  if (!at) yield* openWay(player, wants);
  const debris = at ? around(at).filter((near) => LIGHT_DEBRIS.includes(kindAt(near))) : [];
  if (debris.length === 0) return at;
  yield call('clear', { tiles: debris });
  return debris.some((near) => kindAt(near)) ? undefined : at;
}

export function* setDown(player: Player, item: string): Play {
  const at = yield* openTile(player);
  if (at) yield call('place', { item, ...at });
}
