// Choosing a field, and working its tiles.
import {
  byReadingOrder,
  DIRECTIONS,
  distance,
  type Point,
  parseTileKey,
  tileKey,
} from '../../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import { GROUND, type Tile } from '../../../../harness/contract/protocol/state.js';
import { tileCap } from '../../../../harness/contract/session/session.js';
import { isClearable, isFloor } from '../../../../harness/tools/paths/ground.js';
import { FARM, HOUSE } from '../../../world/sim/core/maps.js';
import { journey, spotOf } from './clock.js';
import { remembered } from './memo.js';
import { goTo } from './moving.js';
import { call, type Play, type Player } from './planner.js';

/** The soil, chests and pickups of a map that pass a test. */
export function tilesWhere(state: GameState, test: (tile: Tile) => boolean, location = FARM): Point[] {
  const found: Point[] = [];
  for (const [key, tile] of state.notable(location)) if (test(tile)) found.push(parseTileKey(key));
  // The order of the records depends on the backend, and on whether a snapshot was restored.
  return found.sort(byReadingOrder);
}

/** What clearing each thing is worth, in steps of a way round it. Anything else cannot be crossed. */
const DETOUR: Partial<Record<string, number>> = { weeds: 3, grass: 0, twig: 5, stone: 5 };

/** The ways from the house's door over the Farm as it was at the start, through small debris. */
export interface Ways {
  /** The diggable tiles that can be reached, nearest first. */
  readonly ground: readonly Point[];
  /** By tile, the one before it on the way there. */
  readonly before: ReadonlyMap<string, Point | undefined>;
}

function survey(start: GameState): Ways {
  const { rows = [] } = start.maps.get(FARM) ?? {};
  const { x, y } = journey(start, spotOf(start, 'bed', HOUSE) ?? start.farmer, FARM).at;
  const before = new Map<string, Point | undefined>([[tileKey({ x, y }), undefined]]);
  const ground: Point[] = [];
  const byCost: Point[][] = [[{ x, y }]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const at of byCost[cost] ?? []) {
      if (rows[at.y]?.[at.x] === GROUND.diggable) ground.push(at);
      for (const step of DIRECTIONS) {
        const next = { x: at.x + step.x, y: at.y + step.y };
        const { thing, blocked } = start.tile(FARM, next) ?? {};
        const extra = thing && blocked ? DETOUR[thing.kind] : 0;
        if (extra === undefined || before.has(tileKey(next)) || !isFloor(rows[next.y]?.[next.x])) continue;
        before.set(tileKey(next), at);
        byCost[cost + 1 + extra] = [...(byCost[cost + 1 + extra] ?? []), next];
      }
    }
  }
  return { ground, before };
}

const surveyed = remembered<Ways>();

export function waysOf({ start }: Player): Ways {
  return surveyed(start, FARM, () => survey(start));
}

/** Whether a tile has no crop, and nothing on it but what a stroke clears. */
export function isVacant(tile: Tile | undefined): boolean {
  return (!tile?.crop || tile.crop.dead) && (!tile?.thing || tile.thing.kind in DETOUR);
}

/** Tiles that can be sown, nearest to the house first. */
export function chooseField(player: Player, count: number): Point[] {
  const field: Point[] = [];
  for (const at of waysOf(player).ground) {
    if (field.length >= count) break;
    if (isVacant(player.state.tile(FARM, at))) field.push(at);
  }
  return field;
}

/** What must be cleared to reach some tiles of the Farm and leave them bare, in an order that can be walked. */
export function debrisFor(player: Player, tiles: readonly Point[]): Point[] {
  const { before } = waysOf(player);
  const wanted = new Set(tiles.map(tileKey));
  const seen = new Set<string>();
  return inRows(tiles).flatMap((goal) => {
    const debris: Point[] = [];
    for (let at: Point | undefined = goal; at && !seen.has(tileKey(at)); at = before.get(tileKey(at))) {
      seen.add(tileKey(at));
      const tile = player.state.tile(FARM, at);
      if (isVacant(tile) && isClearable(tile) && (tile?.blocked || wanted.has(tileKey(at))))
        debris.unshift(at);
    }
    return debris;
  });
}

/** Each next tile is one of the nearest to the last, so that the farmer walks little. */
export function inRows<At extends Point>(tiles: readonly At[]): At[] {
  const left = tiles.toSorted(byReadingOrder);
  const ordered = left.splice(0, 1);
  for (let last = ordered[0]; last && left.length > 0; last = ordered.at(-1)) {
    let [nearest, least] = [0, Number.POSITIVE_INFINITY];
    for (let index = 0; index < left.length && least > 1; index++) {
      const gap = distance(last, left[index] ?? last);
      if (gap < least) [nearest, least] = [index, gap];
    }
    ordered.push(...left.splice(nearest, 1));
  }
  return ordered;
}

/** Calls a tool on tiles of the Farm, in their order, in as few calls as it allows. */
export function* workField(player: Player, tool: string, tiles: readonly Point[], args: object = {}): Play {
  if (tiles.length === 0) return;
  // The tools walk to the Farm by themselves, unless the same tiles have such work where the farmer is.
  const isOutdoors = player.state.maps.get(player.state.farmer.location)?.outdoors;
  if (tool === 'till' && isOutdoors && !(yield* goTo(player, FARM))) return;
  const most = tileCap(player.briefing);
  for (let done = 0; done < tiles.length; done += most)
    yield call(tool, { ...args, tiles: tiles.slice(done, done + most) });
}
