// Where to stand with a scythe or a sword, so that its arc cuts only what was asked for.
import { arcOf, relativeTile } from '../../contract/protocol/arc.js';
import {
  DIRECTIONS,
  distance,
  type Point,
  reach,
  rectAround,
  samePoint,
  tilesOf,
} from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { Item, Tile } from '../../contract/protocol/state.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { groundAt } from '../paths/ground.js';
import { findPath } from '../paths/path.js';

/** The furthest that the plain scythe's arc reaches. */
const REACH = 2;
/** The furthest that any blade reaches. */
export const SWEEP = REACH + 1;
/** Steps that are worth walking to save a heavy tool's stamina. */
const DETOUR = 6;
const NAMED = 6;

/** One swing that is wanted. */
export interface Cut {
  readonly state: GameState;
  readonly blade: Item;
  readonly target: Point;
  /** Whether what is on this tile was asked for too. */
  mayCut(at: Point): boolean;
}

export interface Stance {
  readonly stand: Point;
  /** The tile to swing at. It need not be the target, which may lie anywhere in the arc. */
  readonly faced: Point;
}

/** The name of what a swing would take from the tile, if anything. */
function victim(tile: Tile | undefined, blade: Item): string | undefined {
  const { thing, crop } = tile ?? {};
  if (thing?.kind === 'weeds' || thing?.kind === 'grass') return thing.name;
  if (thing?.name === 'Sapling' && thing.health === 1 && tile?.blocked) return thing.name;
  if (crop?.dead) return 'dead crop';
  const reaps = blade.name === 'Iridium Scythe' || (blade.kind === 'scythe' && crop?.scythe);
  return crop?.ripe && reaps ? crop.name : undefined;
}

/** Those of the tiles that hold something that the blade would cut, and must not. */
function atRisk({ state, blade, mayCut }: Cut, tiles: readonly Point[]): { at: Point; name: string }[] {
  return tiles.flatMap((at) => {
    const name = victim(state.tile(state.farmer.location, at), blade);
    return name && !mayCut(at) ? [{ at, name }] : [];
  });
}

/** The arc with a margin, since the game's own depends on the direction and on where in the tile one stands. */
function wideArc(blade: Item, stand: Point, facing: Point): Point[] {
  const far = blade.kind === 'scythe' && blade.name !== 'Scythe' ? SWEEP : REACH;
  const box = tilesOf({ from: { x: -far, y: -1 }, to: { x: far, y: far } });
  return box.map(({ x, y }) => relativeTile(stand, facing, y, x));
}

/** The nearest stance from which the blade reaches the target, and that `accepts` takes, with the steps to it. */
function nearest(
  { state, target }: Cut,
  accepts: (stand: Point, facing: Point, faced: Point) => boolean,
): (Stance & { steps: number }) | undefined {
  const { farmer } = state;
  const { location } = farmer;
  const exits = state.maps.get(location)?.exits ?? [];
  let stance: Stance | undefined;
  const isGoal = (stand: Point): boolean => {
    if (reach(stand, target) > REACH || exits.some((exit) => samePoint(exit, stand))) return false;
    return DIRECTIONS.some((facing) => {
      const faced = relativeTile(stand, facing, 1, 0);
      if (!groundAt(state, location, faced) || !accepts(stand, facing, faced)) return false;
      stance = { stand: { x: stand.x, y: stand.y }, faced };
      return true;
    });
  };
  const path = findPath(state, { location, from: farmer, isGoal });
  return path && stance && { ...stance, steps: path.length };
}

/** A side of the target, not far out of the way, from which nothing else is even near the arc. */
export function safeStance(cut: Cut): Stance | undefined {
  const { blade, target } = cut;
  const isSafe = (stand: Point, facing: Point): boolean =>
    atRisk(cut, wideArc(blade, stand, facing)).length === 0;
  if (!DIRECTIONS.some((facing) => isSafe(relativeTile(target, facing, -1, 0), facing))) return undefined;
  const safe = nearest(cut, (stand, facing, faced) => samePoint(faced, target) && isSafe(stand, facing));
  if (!safe || safe.steps <= DETOUR) return safe;
  const direct = nearest(cut, (stand) => distance(stand, target) === 1);
  return safe.steps <= (direct?.steps ?? 0) + DETOUR ? safe : undefined;
}

/** Any stance whose arc holds the target and nothing that must be spared, or else why there is none. */
export function tightStance(cut: Cut): Stance | string | undefined {
  const { target } = cut;
  const clean = (stand: Point, facing: Point): boolean => atRisk(cut, arcOf(stand, facing)).length === 0;
  const stance =
    nearest(cut, (stand, facing, faced) => samePoint(faced, target) && clean(stand, facing)) ??
    nearest(
      cut,
      (stand, facing) => arcOf(stand, facing).some((at) => samePoint(at, target)) && clean(stand, facing),
    );
  if (stance) return stance;
  const beside = nearest(cut, (_stand, _facing, faced) => samePoint(faced, target));
  // With no way to the target at all, the walk names what is in the way.
  if (!beside) return undefined;
  const { stand, faced } = beside;
  const others = atRisk(cut, arcOf(stand, { x: faced.x - stand.x, y: faced.y - stand.y }));
  return `the ${cut.blade.name} would also cut ${listCuts(others)}; ask for those too`;
}

/** Notes what stands near a swing and must be spared. The function that it returns lists what has gone since. */
export function watchBystanders(cut: Cut, stand: Point): (after: GameState) => { at: Point; name: string }[] {
  const { location } = cut.state.farmer;
  const spared = atRisk(cut, tilesOf(rectAround(stand, SWEEP)));
  return (after) => spared.filter(({ at }) => !victim(after.tile(location, at), cut.blade));
}

export function listCuts(cuts: readonly { at: Point; name: string }[]): string {
  const named = cuts.slice(0, NAMED).map(({ at, name }) => `${name} ${formatPoint(at)}`);
  return named.join(', ') + (cuts.length > NAMED ? ` and ${cuts.length - NAMED} more` : '');
}
