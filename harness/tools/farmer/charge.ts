// Where to stand, so that one charged use of an upgraded hoe or can works many tiles.
import { DIRECTIONS, distance, type Point, samePoint } from '../../contract/protocol/geometry.js';
import { chargedTiles, tierOfName } from '../../contract/protocol/grounds.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { GROUND, type Item } from '../../contract/protocol/state.js';
import { groundAt, obstacleAt } from '../paths/ground.js';
import { findPath } from '../paths/path.js';

export interface Charge {
  readonly stand: Point;
  readonly faced: Point;
  readonly power: number;
  /** The tiles under it that were asked for, and are still to do. */
  readonly due: readonly Point[];
}

interface Field {
  readonly state: GameState;
  isDue(at: Point): boolean;
  /** The water cannot be renewed, so saving it matters more than a short walk. */
  readonly thrifty: boolean;
}

/** Whether the tool would leave the tile as it is. */
function spares(state: GameState, { kind }: Item, at: Point): boolean {
  const { location } = state.farmer;
  const tile = state.tile(location, at);
  if (kind === 'can') return tile?.soil !== 'dry';
  return !tile?.thing && (tile?.soil !== undefined || groundAt(state, location, at) !== GROUND.diggable);
}

/** Every charge that covers the target, changes nothing unasked, and does more than plain uses of the same cost. */
function chargesOver({ state, isDue }: Field, tool: Item, target: Point): Charge[] {
  const { location } = state.farmer;
  const exits = state.maps.get(location)?.exits ?? [];
  const charges: Charge[] = [];
  for (let power = 1; power <= tierOfName(tool.name); power++) {
    for (const facing of DIRECTIONS) {
      for (const offset of chargedTiles({ x: 0, y: 0 }, facing, power)) {
        const stand = { x: target.x - offset.x, y: target.y - offset.y };
        const faced = { x: stand.x + facing.x, y: stand.y + facing.y };
        const tiles = chargedTiles(stand, facing, power);
        const due = tiles.filter(isDue);
        if (due.length <= power || !tiles.every((at) => due.includes(at) || spares(state, tool, at)))
          continue;
        // A can that faces water is filled.
        if (obstacleAt(state, stand) || groundAt(state, location, faced) === GROUND.water) continue;
        if (!exits.some((exit) => samePoint(exit, stand))) charges.push({ stand, faced, power, due });
      }
    }
  }
  return charges;
}

/** How much work borders on a charge. One in the middle of a bed has most, and leaves scraps on both sides. */
function border({ isDue }: Field, { due }: Charge): number {
  const beside = due.flatMap(({ x, y }) => DIRECTIONS.map((step) => ({ x: x + step.x, y: y + step.y })));
  return beside.filter((at) => isDue(at) && !due.some((tile) => samePoint(tile, at))).length;
}

/** The charge that does most, then the weakest, then the nearest; undefined if plain uses are as good. */
export function bestCharge(field: Field, tool: Item, target: Point): Charge | undefined {
  if (tool.kind !== 'hoe' && tool.kind !== 'can') return undefined;
  const { state } = field;
  const { farmer } = state;
  const rank = (a: Charge, b: Charge): number =>
    b.due.length - a.due.length ||
    a.power - b.power ||
    (field.thrifty ? border(field, a) - border(field, b) : 0);
  let left = chargesOver(field, tool, target).sort(rank);
  if (left.length === 0) return undefined;
  const walkTo = (isGoal: (at: Point) => boolean): Point[] | undefined =>
    findPath(state, { location: farmer.location, from: farmer, isGoal });
  const direct = walkTo((at) => distance(at, target) === 1)?.length ?? Number.POSITIVE_INFINITY;
  for (let [best] = left; best; [best] = left) {
    const first = best;
    const tied = left.filter((charge) => rank(first, charge) === 0);
    const from = (at: Point): Charge | undefined => tied.find(({ stand }) => samePoint(stand, at));
    const path = walkTo((at) => from(at) !== undefined);
    // The way round a fence or a trellis can take longer than the charge saves.
    if (path && path.length <= direct + 2 * first.due.length) return from(path.at(-1) ?? farmer);
    left = left.slice(tied.length);
  }
  return undefined;
}
