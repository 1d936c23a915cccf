import {
  distance,
  type Point,
  parseTileKey,
  type Rect,
  tileKey,
  tilesOf,
} from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { GROUND, type Tile } from '../../contract/protocol/state.js';
import { formatPoint, formatRect, toRects } from '../../contract/text/tiles.js';

/** Keeps a late-game farm from flooding the prompt. The nearest places are the ones kept. */
const MAX_PLACES = { perLine: 24, perList: 96 };

function soilLabel(tile: Tile): string {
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

export function gap({ from, to }: Rect, at: Point): number {
  const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
  return distance(at, { x: clamp(at.x, from.x, to.x), y: clamp(at.y, from.y, to.y) });
}

/** Tiles gathered under labels. */
export class Groups {
  readonly #tiles = new Map<string, Point[]>();

  add(label: string, at: Point): void {
    const tiles = this.#tiles.get(label);
    if (tiles) tiles.push(at);
    else this.#tiles.set(label, [at]);
  }

  #describe(line: (label: string, tiles: Point[]) => string): string[] {
    return [...this.#tiles.keys()].sort().map((label) => line(label, this.#tiles.get(label) ?? []));
  }

  counts(): string[] {
    return this.#describe((label, tiles) => `${tiles.length} ${label}`);
  }

  /** `- Weeds: (3,4) (7,9)-(8,9)`, in reading order. `rank` decides which places are kept. */
  lines(rank: (rect: Rect) => number): string[] {
    const room = Math.min(MAX_PLACES.perLine, Math.ceil(MAX_PLACES.perList / this.#tiles.size));
    return this.#describe((label, tiles) => {
      const rects = toRects(tiles);
      if (rects.length <= room) return `- ${label}: ${rects.map(formatRect).join(' ')}`;
      rects.sort((a, b) => rank(a) - rank(b));
      const hidden = rects.slice(room).flatMap(tilesOf).length;
      const shown = rects.slice(0, room).sort((a, b) => a.from.y - b.from.y || a.from.x - b.from.x);
      return `- ${label}: ${shown.map(formatRect).join(' ')} and ${hidden} more`;
    });
  }
}

function fieldsOf(state: GameState, location: string): Groups {
  const groups = new Groups();
  for (const [key, tile] of state.notable(location)) {
    if (tile.soil && !tile.thing) groups.add(soilLabel(tile), parseTileKey(key));
  }
  return groups;
}

/** All soil and crops on a map, by tile. */
export function describeFields(state: GameState, location = state.farmer.location): string[] {
  return fieldsOf(state, location).lines((rect) => gap(rect, state.farmer));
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
    if (state.notable(location).size === 0 || shown.includes(location)) continue;
    const counts = fieldsOf(state, location).counts();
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
  const groups = new Groups();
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
        if (label) groups.add(label, at);
      }
    }
    covered.push(area);
  }
  return groups.lines((rect) => gap(rect, centre));
}
