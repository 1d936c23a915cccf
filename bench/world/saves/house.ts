// The inside of a save's farmhouse: its size by the upgrades, and its own furniture and bed.

import { type Point, type Rect, tileKey, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { type GameMap, GROUND } from '../../../harness/contract/protocol/state.js';
import { drawMap, houseChart } from '../sim/core/charts.js';
import { doorwayOf, isLand, paint, stepsFrom } from '../sim/core/maps.js';
import type { StartTile } from '../sim/core/start.js';
import type { Feature, SaveLocation } from './format/locations.js';
import type { Tally } from './format/unmodelled.js';
import { startTiles } from './start-tiles.js';

/** 1.6 made room for renovations around the twice-upgraded house. */
const SHIFT = { x: 15, y: 10 };

interface House {
  readonly map: GameMap;
  readonly tiles: StartTile[];
  /** As in `SaveStart`. */
  readonly television: Rect | null | undefined;
}

function shifted(house: SaveLocation): SaveLocation {
  const move = <T extends Point>(at: T): T => ({ ...at, x: at.x + SHIFT.x, y: at.y + SHIFT.y });
  return { ...house, objects: house.objects.map(move), features: house.features.map(move) };
}

function areaOf({ x, y, width, height }: Feature): Rect {
  return { from: { x, y }, to: { x: x + width - 1, y: y + height - 1 } };
}

/** Furniture is wall, but for rugs and the middle row of a bed. The farmer sleeps in the widest bed. */
function furnished(upgrades: number, features: readonly Feature[]): GameMap | undefined {
  const beds = features.filter(({ type }) => type === 'Bed');
  const [bed] = beds.toSorted((a, b) => b.width - a.width);
  if (!bed) return undefined;
  const bare = drawMap({ ...houseChart(upgrades), furniture: [], television: undefined });
  const map: GameMap = {
    ...bare,
    spots: [{ kind: 'bed', x: bed.x + (bed.width > 2 ? 1 : 0), y: bed.y + 1 }],
  };
  for (const piece of features.filter(({ type }) => type !== 'Rug')) {
    for (const tile of tilesOf(areaOf(piece))) {
      if (piece.type !== 'Bed' || tile.y !== piece.y + 1) paint(map, tile, GROUND.wall);
    }
  }
  return map;
}

function leadsToBed(map: GameMap, tiles: readonly StartTile[]): boolean {
  const taken = new Set(tiles.map(tileKey));
  const reached = stepsFrom(doorwayOf(map), (tile) => isLand(map, tile) && !taken.has(tileKey(tile)));
  return isLand(map, doorwayOf(map)) && map.spots.every((bed) => reached.has(tileKey(bed)));
}

/**
 * Where our drawing and the save disagree so far that the bed cannot be walked to, the save's objects are left
 * out, and failing that its furniture. Saves from before 1.5 list no bed, and get the usual one.
 */
export function startHouse(saved: SaveLocation, upgrades: number, isBefore16: boolean, tally: Tally): House {
  const house = isBefore16 && upgrades >= 2 ? shifted(saved) : saved;
  const own = furnished(upgrades, house.features);
  const map = own && leadsToBed(own, []) ? own : drawMap(houseChart(upgrades));
  const needed = new Set([doorwayOf(map), ...map.spots].map(tileKey));
  const fitting = house.objects.filter((at) => isLand(map, at) && !needed.has(tileKey(at)));
  const objects = leadsToBed(map, fitting) ? fitting : [];
  tally.add('furniture in the house', map === own ? 0 : house.features.length);
  tally.add('objects left out of the house', house.objects.length - objects.length);
  const set = house.features.find(({ type }) => type === 'TV');
  const television = map === own ? (set ? areaOf(set) : null) : undefined;
  return { map, television, tiles: startTiles({ ...house, objects, features: [] }, tally) };
}
