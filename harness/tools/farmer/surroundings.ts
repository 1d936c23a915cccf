import { distance, type Point, type Rect, tileKey } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { GROUND, type Tile } from '../../contract/protocol/state.js';
import { countGroups, listGroups } from '../../contract/text/groups.js';
import { formatPoint } from '../../contract/text/tiles.js';

function soilLabel(tile: Tile): string | undefined {
  if (!tile.soil || tile.thing) return undefined;
  return tile.fertilizer && !tile.crop?.ripe ? `${cropLabel(tile)}, ${tile.fertilizer}` : cropLabel(tile);
}

function cropLabel({ soil, crop }: Tile): string {
  if (!crop) return soil === 'wet' ? 'empty wet soil' : 'empty soil';
  if (crop.dead) return 'dead crop';
  if (crop.ripe) return `ripe ${crop.name}`;
  return `${soil === 'wet' ? 'watered' : 'unwatered'} ${crop.name}, ${crop.daysLeft}d left`;
}

/** The kinds of bare ground that are listed. */
const GROUND_LABELS: ReadonlyMap<string | undefined, string> = new Map([
  [GROUND.water, 'water'],
  [GROUND.diggable, 'diggable'],
]);

function thingLabel({ thing }: Tile): string | undefined {
  return thing?.kind === 'pickup' ? `pickup ${thing.name}` : thing?.name;
}

function spansColumn(rects: readonly Rect[], x: number): boolean {
  for (const { from, to } of rects) if (x >= from.x && x <= to.x) return true;
  return false;
}

/** All soil and crops on a map, by tile. */
export function describeFields(state: GameState, location = state.farmer.location): string[] {
  return listGroups(state.tiles(location).grouped(soilLabel), state.farmer);
}

/** Each map's water tiles in reading order, cached by the map's rows, which never change. */
const waters = new WeakMap<readonly string[], Point[]>();

function waterOn(rows: readonly string[]): Point[] {
  const known = waters.get(rows);
  if (known) return known;
  const water: Point[] = [];
  for (const [y, row] of rows.entries()) {
    for (let x = row.indexOf(GROUND.water); x >= 0; x = row.indexOf(GROUND.water, x + 1))
      water.push({ x, y });
  }
  waters.set(rows, water);
  return water;
}

/** The nearest water on the farmer's map, as the crow flies. */
export function describeWater({ farmer, maps }: GameState): string[] {
  const map = maps.get(farmer.location);
  const here = { x: farmer.x, y: farmer.y };
  let nearest: Point | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const water of map ? waterOn(map.rows) : []) {
    const steps = distance(here, water);
    if (steps >= least) continue;
    nearest = water;
    least = steps;
  }
  return nearest ? [`- nearest water: ${formatPoint(nearest)}`] : [];
}

/** The soil and crops of the other maps, as counts. */
export function describeOtherFields(state: GameState, shown = [state.farmer.location]): string[] {
  const lines: string[] = [];
  for (const location of state.maps.keys()) {
    if (shown.includes(location)) continue;
    const counts = countGroups(state.tiles(location).grouped(soilLabel));
    if (counts.length > 0) lines.push(`On ${location}: ${counts.slice(0, 12).join('; ')}`);
  }
  return lines;
}

/** What stands on the farmer's map inside `areas` but not `except`, and where it could be tilled. */
export function describeGround(
  state: GameState,
  areas: readonly Rect[],
  centre: Point,
  except: readonly Rect[] = [],
): string[] {
  const { location } = state.farmer;
  const tiles = state.tiles(location);
  const rows = state.maps.get(location)?.rows ?? [];
  const groups = new Map<string, Point[]>();
  const covered = [...except];
  for (const area of areas) {
    for (let y = area.from.y; y <= area.to.y; y++) {
      const row = rows[y];
      const skipped = covered.filter(({ from, to }) => y >= from.y && y <= to.y);
      for (let x = area.from.x; x <= area.to.x; x++) {
        if (spansColumn(skipped, x)) continue;
        const at = { x, y };
        const tile = tiles.get(tileKey(at));
        const label = tile ? thingLabel(tile) : GROUND_LABELS.get(row?.[x]);
        if (!label) continue;
        const group = groups.get(label);
        if (group) group.push(at);
        else groups.set(label, [at]);
      }
    }
    covered.push(area);
  }
  return listGroups(groups, centre);
}
