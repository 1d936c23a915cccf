// Choosing a field, and working its tiles.
import { type Point, parseTileKey } from '../../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import { GROUND, type Tile } from '../../../../harness/contract/protocol/state.js';
import { MAX_TILES } from '../../../../harness/contract/session/tool.js';
import { FARM } from '../../../world/sim/core/maps.js';
import { journey, spotOf, stepsFrom } from './clock.js';
import { goTo } from './moving.js';
import { call, type Play, type Player } from './planner.js';

/** The soil, chests and pickups of a map that pass a test. */
export function tilesWhere(state: GameState, test: (tile: Tile) => boolean, location = FARM): Point[] {
  const found: Point[] = [];
  for (const [key, tile] of state.notable(location)) if (test(tile)) found.push(parseTileKey(key));
  // The order of the records depends on the backend, and on whether a snapshot was restored.
  return found.sort((a, b) => a.y - b.y || a.x - b.x);
}

/** In steps of walking, what it is worth to go round each thing rather than clear it. */
const DETOUR: Partial<Record<string, number>> = { weeds: 2, grass: 2, twig: 5, stone: 5 };

/** Tiles with no crop that can be sown, the best first: near the house, tilled already, and free of debris. */
export function chooseField(state: GameState, count: number): Point[] {
  const map = state.maps.get(FARM);
  if (!map) return [];
  const steps = stepsFrom(map, journey(state, spotOf(state, 'bed', 'FarmHouse') ?? state.farmer, FARM).at);
  const ranked: { at: Point; cost: number }[] = [];
  for (const [y, row] of map.rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== GROUND.diggable) continue;
      const at = { x, y };
      const { thing, crop, soil } = state.tile(FARM, at) ?? {};
      const extra = thing ? DETOUR[thing.kind] : soil ? -5 : 0;
      if (extra !== undefined && (!crop || crop.dead)) ranked.push({ at, cost: steps(at) + extra });
    }
  }
  return ranked
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, count)
    .map(({ at }) => at);
}

/** Row by row, there and back, so that the farmer walks little. */
export function inRows(tiles: readonly Point[]): Point[] {
  return tiles.toSorted((a, b) => a.y - b.y || (a.y % 2 === 0 ? a.x - b.x : b.x - a.x));
}

/** Calls a tool on tiles of the Farm, in as few calls as it allows. */
export function* workField(player: Player, tool: string, tiles: readonly Point[], args: object = {}): Play {
  if (tiles.length === 0 || !(yield* goTo(player, FARM))) return;
  const ordered = inRows(tiles);
  for (let done = 0; done < ordered.length; done += MAX_TILES)
    yield call(tool, { ...args, tiles: ordered.slice(done, done + MAX_TILES) });
}
