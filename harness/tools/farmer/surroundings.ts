import {
  contains,
  distance,
  type Point,
  parseTileKey,
  type Rect,
  tilesOf,
} from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { GROUND, type Tile } from '../../contract/protocol/state.js';
import { formatPoint, formatRect, toRects } from '../../contract/text/tiles.js';
import { groundAt } from '../paths/ground.js';

/** Keeps a late-game farm from flooding the prompt. The nearest places are the ones kept. */
const MAX_PLACES = { perLine: 24, perList: 96 };

function soilLabel({ soil, crop }: Tile): string {
  if (!crop) return soil === 'wet' ? 'empty wet soil' : 'empty soil';
  if (crop.dead) return 'dead crop';
  if (crop.ripe) return `ripe ${crop.name}`;
  return `${soil === 'wet' ? 'watered' : 'unwatered'} ${crop.name}, ${crop.daysLeft}d left`;
}

function groundLabel(ground: string | undefined, tile: Tile | undefined): string | undefined {
  if (tile?.thing) return tile.thing.kind === 'pickup' ? `pickup ${tile.thing.name}` : tile.thing.name;
  if (tile) return undefined;
  if (ground === GROUND.water) return 'water';
  return ground === GROUND.diggable ? 'diggable' : undefined;
}

function gap({ from, to }: Rect, at: Point): number {
  const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
  return distance(at, { x: clamp(at.x, from.x, to.x), y: clamp(at.y, from.y, to.y) });
}

class Groups {
  readonly #tiles = new Map<string, Point[]>();

  add(label: string, at: Point): void {
    const tiles = this.#tiles.get(label);
    if (tiles) tiles.push(at);
    else this.#tiles.set(label, [at]);
  }

  #sorted(): [string, Point[]][] {
    return [...this.#tiles].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  counts(): string[] {
    return this.#sorted().map(([label, tiles]) => `${tiles.length} ${label}`);
  }

  /** `- Weeds: (3,4) (7,9)-(8,9)`, in reading order. `rank` decides which places are kept. */
  lines(rank: (rect: Rect) => number): string[] {
    const room = Math.min(MAX_PLACES.perLine, Math.ceil(MAX_PLACES.perList / this.#tiles.size));
    return this.#sorted().map(([label, tiles]) => {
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

/** All soil and crops on the farmer's map, by tile. */
export function describeFields(state: GameState): string[] {
  return fieldsOf(state, state.farmer.location).lines((rect) => gap(rect, state.farmer));
}

/** The nearest water on the farmer's map, as the crow flies. */
export function describeWater(state: GameState): string[] {
  const { farmer } = state;
  let nearest: Point | undefined;
  for (const [y, row] of state.maps.get(farmer.location)?.rows.entries() ?? []) {
    for (let x = row.indexOf(GROUND.water); x >= 0; x = row.indexOf(GROUND.water, x + 1)) {
      if (!nearest || distance(farmer, { x, y }) < distance(farmer, nearest)) nearest = { x, y };
    }
  }
  return nearest ? [`- nearest water: ${formatPoint(nearest)}`] : [];
}

/** The soil and crops of the other maps, as counts. */
export function describeOtherFields(state: GameState, shown = [state.farmer.location]): string[] {
  return [...state.maps.keys()].flatMap((location) => {
    const counts = shown.includes(location) ? [] : fieldsOf(state, location).counts();
    return counts.length > 0 ? [`On ${location}: ${counts.slice(0, 12).join('; ')}`] : [];
  });
}

/** What stands on the farmer's map inside `areas` but not `except`, and where it could be tilled. */
export function describeGround(
  state: GameState,
  areas: readonly Rect[],
  centre: Point,
  except: readonly Rect[] = [],
): string[] {
  const { location } = state.farmer;
  const groups = new Groups();
  const covered = [...except];
  for (const area of areas) {
    for (const at of tilesOf(area)) {
      if (covered.some((rect) => contains(rect, at))) continue;
      const label = groundLabel(groundAt(state, location, at), state.tile(location, at));
      if (label) groups.add(label, at);
    }
    covered.push(area);
  }
  return groups.lines((rect) => gap(rect, centre));
}
