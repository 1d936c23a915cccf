import { sum } from '../../../base/collections.js';
import { facetsOf } from '../../protocol/facets.js';
import { type Point, tileKey, tilesOf } from '../../protocol/geometry.js';
import { BROKEN_BRIDGE, FRUIT_TREE, LANDMARKS, TEA_BUSH } from '../../protocol/grounds.js';
import { MACHINE_STATUSES } from '../../protocol/machines.js';
import type { GameState } from '../../protocol/mirror.js';
import { GROUND, type Tile } from '../../protocol/state.js';
import { foldName } from '../../text/nearest.js';

import {
  type Area,
  amount,
  CLEARABLE,
  CROP,
  type Family,
  type Field,
  type FieldTable,
  ITEM,
  NONE,
  oneOf,
  type Region,
} from './table.js';

function hasFacet(state: GameState, location: string, at: Point, name: string): boolean {
  const tile = state.tile(location, at);
  return tile !== undefined && facetsOf(tile).includes(name);
}

function tilesIn(state: GameState, { location, rect }: Region): Tile[] {
  if (!rect) return [...state.tiles(location).values()];
  const tiles = state.tiles(location);
  return tilesOf(rect)
    .map((at) => tiles.get(tileKey(at)))
    .filter((tile) => tile !== undefined);
}

function countIn(state: GameState, region: Region, name: string): number {
  let count = 0;
  for (const tile of tilesIn(state, region)) if (facetsOf(tile).includes(name)) count++;
  return count;
}

function isBlocked(state: GameState, { location, rect: { from } }: Area): boolean {
  const map = state.maps.get(location);
  const ground = map ? map.rows[from.y]?.[from.x] : GROUND.firm;
  return (ground !== GROUND.diggable && ground !== GROUND.firm) || !!state.tile(location, from)?.blocked;
}

function tileHas(name: string): Field<Area> {
  return { type: 'boolean', read: (state, { location, rect }) => hasFacet(state, location, rect.from, name) };
}

function areaCount(name: string): Field<Region> {
  return { type: 'number', read: (state, area) => countIn(state, area, name) };
}

/** What the chests of a tile or an area hold. */
const STORED: Family<Region> = {
  members: ITEM,
  read: (state, item, region) => sum(tilesIn(state, region), ({ thing }) => amount(thing?.items ?? [], item)),
};

const TILE: FieldTable<Area> = {
  fields: {
    tilled: tileHas('tilled'),
    watered: tileHas('wet'),
    planted: tileHas('planted'),
    ripe: tileHas('ripe'),
    dead: tileHas('dead'),
    blocked: { type: 'boolean', read: isBlocked },
    crop: {
      type: { what: 'crop', known: (names) => [NONE, ...names.crops] },
      read: (state, { location, rect }) => {
        const crop = state.tile(location, rect.from)?.crop;
        return crop && !crop.dead ? crop.name : NONE;
      },
    },
    thing: {
      type: {
        what: 'thing',
        known: (names) => [
          NONE,
          ...CLEARABLE,
          ...LANDMARKS,
          FRUIT_TREE,
          TEA_BUSH,
          BROKEN_BRIDGE.name,
          ...names.items,
        ],
      },
      read: (state, { location, rect }) => state.tile(location, rect.from)?.thing?.name ?? NONE,
    },
    fertilizer: {
      tool: null,
      type: { what: 'item', known: (names) => [NONE, ...names.items] },
      read: (state, { location, rect }) => state.tile(location, rect.from)?.fertilizer ?? NONE,
    },
    machine: {
      tool: 'load',
      type: oneOf('machine status', [NONE, ...MACHINE_STATUSES]),
      read: (state, { location, rect }) => state.tile(location, rect.from)?.thing?.machine?.status ?? NONE,
    },
  },
  families: { stored: STORED },
};

/** What follows `area(...)` or `map(...)`. */
export const AREA: FieldTable<Region> = {
  fields: {
    tilledTiles: areaCount('tilled'),
    wateredTiles: areaCount('wet'),
    plantedCrops: areaCount('planted'),
    wateredCrops: areaCount('watered'),
    harvestableCrops: areaCount('ripe'),
    deadCrops: areaCount('dead'),
    debris: areaCount('debris'),
    weeds: areaCount('thing.weeds'),
    stones: areaCount('thing.stone'),
    twigs: areaCount('thing.twig'),
    grass: areaCount('thing.grass'),
    trees: areaCount('thing.tree'),
    stumps: areaCount('thing.stump'),
    pickups: areaCount('thing.pickup'),
    fertilizedTiles: { ...areaCount('fertilized'), tool: null },
    fruitTrees: { ...areaCount('fruitTree'), tool: null },
    workingMachines: { ...areaCount('machine.working'), tool: 'load' },
    readyMachines: { ...areaCount('machine.ready'), tool: 'load' },
  },
  families: {
    crops: { members: CROP, read: (state, crop, area) => countIn(state, area, `crop.${foldName(crop)}`) },
    placed: { members: ITEM, read: (state, item, area) => countIn(state, area, `placed.${foldName(item)}`) },
    stored: STORED,
  },
};

export interface Place {
  readonly table: FieldTable<Area>;
  readonly coordinates: number;
  readonly example: string;
}

export const PLACES: Readonly<Record<string, Place>> = {
  tile: { table: TILE, coordinates: 2, example: 'tile(62,20).tilled' },
  area: { table: AREA, coordinates: 4, example: 'area(58,18,68,24).debris' },
};
