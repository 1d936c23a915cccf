import type { FarmType } from '../../../../harness/contract/protocol/edits.js';
import { type Rect, tileKey, tilesOf } from '../../../../harness/contract/protocol/geometry.js';
import { type GameMap, GROUND } from '../../../../harness/contract/protocol/state.js';
import type { Cell, SimThing } from './cell.js';
import { farmChart } from './charts.js';
import { FARM, isLand, maps, mapsWith, paint } from './maps.js';
import type { SaveStart, StartTile } from './start.js';

/** The maps and cells that a start lays out. Many worlds share it, so it never changes. */
export interface Land {
  readonly farm: FarmType;
  readonly maps: ReadonlyMap<string, GameMap>;
  /** By map, then by tile key. */
  readonly cells: ReadonlyMap<string, ReadonlyMap<string, Cell>>;
}

function clumpOf({ x, y, thing }: StartTile): Rect | undefined {
  if (thing?.kind !== 'other') return undefined;
  const { width = 1, height = 1 } = thing;
  return width * height > 1 ? { from: { x, y }, to: { x: x + width - 1, y: y + height - 1 } } : undefined;
}

/** A cell for each thing that stands alone on a tile. A new farm has thousands of tiles, and few such things. */
const lone = new WeakMap<SimThing, Cell>();

/** Tiles that are alike share a cell, and so one record in a read. */
function cellsOf(tiles: readonly StartTile[]): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  const alike = new Map<string, Cell>();
  const shared = (cell: Cell): Cell => {
    const text = JSON.stringify(cell);
    const first = alike.get(text) ?? cell;
    alike.set(text, first);
    return first;
  };
  const alone = (thing: SimThing): Cell => {
    const known = lone.get(thing);
    if (known) return known;
    const cell = shared({ thing });
    lone.set(thing, cell);
    return cell;
  };
  for (const tile of tiles) {
    const { soil, crop, thing, fertilizer } = tile;
    const clump = clumpOf(tile);
    if (clump) {
      const cell = { thing, clump };
      for (const part of tilesOf(clump)) cells.set(tileKey(part), cell);
    } else if (soil || crop) cells.set(tileKey(tile), shared({ soil, crop, thing, fertilizer }));
    else if (thing) cells.set(tileKey(tile), alone(thing));
  }
  return cells;
}

/** Our drawings are approximate. What grows or lies on the Farm of a save proves that the ground is there. */
function provenGround(name: string, map: GameMap, tile: StartTile): string | undefined {
  const { soil, thing } = tile;
  if (soil) return name === FARM || isLand(map, tile) ? GROUND.diggable : undefined;
  if (name !== FARM || !thing || isLand(map, tile)) return undefined;
  // A bush may grow on a cliff, and a crab pot floats.
  return thing.kind === 'other' && thing.blocked ? undefined : GROUND.firm;
}

function mapsOf(start: SaveStart): Land['maps'] {
  const { farm, buildings, tiles } = start;
  const hasSoil = Object.values(tiles).some((all) => all.some(({ soil }) => soil));
  if (buildings === farmChart(farm).buildings && !hasSoil) return maps(farm);
  return mapsWith(start, (name, map) => {
    for (const tile of tiles[name] ?? []) {
      const ground = provenGround(name, map, tile);
      if (ground) paint(map, tile, ground);
    }
  });
}

const lands = new WeakMap<SaveStart, Land>();

/** Laid out once for each start. */
export function landOf(start: SaveStart): Land {
  const known = lands.get(start);
  if (known) return known;
  const built = mapsOf(start);
  const land = {
    farm: start.farm,
    maps: built,
    cells: new Map([...built.keys()].map((name) => [name, cellsOf(start.tiles[name] ?? [])])),
  };
  lands.set(start, land);
  return land;
}
