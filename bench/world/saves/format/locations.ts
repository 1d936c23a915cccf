import type { Point } from '../../../../harness/contract/protocol/geometry.js';
import type { Element } from './element.js';
import { readItem, type SaveItem } from './items.js';
import { type Keep, keep } from './keep.js';

export interface Building {
  /** The game's `buildingType`. */
  readonly type: string;
  /** The top left tile. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface SaveCrop {
  /** Qualified ids. The oldest saves record no seed. */
  readonly seed: string | undefined;
  readonly harvest: string | undefined;
  /** Watered nights until it can be harvested; 0 when ripe. */
  readonly daysLeft: number;
  readonly dead: boolean;
  /** It has been picked before. */
  readonly regrowing: boolean;
  /** The nights of its first growth, as fertilizer has left them. */
  readonly days: number;
  /** Spring onions and ginger, which the game plants itself. */
  readonly wild: boolean;
}

export interface Soil extends Point {
  readonly wet: boolean;
  /** A qualified id. */
  readonly fertilizer: string | undefined;
  readonly crop: SaveCrop | undefined;
}

export interface Tree extends Point {
  /** The game's `treeType`. */
  readonly type: string;
  readonly stage: number;
  readonly stump: boolean;
  readonly fertilized: boolean;
  readonly health: number | undefined;
}

export interface SaveObject extends Point {
  readonly item: SaveItem;
  /** The fields that mechanics have asked to keep. */
  readonly element: Element;
}

/** Anything else that stands on the ground. `type` is the game's class, and `id` tells clumps apart. */
export interface Feature extends Building {
  readonly id?: string;
  /** The fields that mechanics have asked to keep, of a feature of one tile. */
  readonly element?: Element;
}

export interface SaveLocation {
  readonly name: string;
  readonly soil: readonly Soil[];
  readonly trees: readonly Tree[];
  readonly objects: readonly SaveObject[];
  readonly features: readonly Feature[];
  readonly buildings: readonly Building[];
  /** Farm animals, those inside its buildings too. */
  readonly animals: number;
  /** Horses among them. */
  readonly pets: number;
  /** The fields that mechanics have asked to keep. */
  readonly element: Element;
}

const XY = keep('X Y');
/** A list by tile, such as `terrainFeatures`. */
export const entries = (value: Record<string, Keep>): Keep =>
  keep('', { item: keep('', { key: keep('', { Vector2: XY }), value: keep('', value) }) });

const CROP = keep(
  'seedIndex indexOfHarvest currentPhase dayOfCurrentPhase fullGrown fullyGrown dead forageCrop',
  { phaseDays: keep('int') },
);
const buildingWith = (object: Keep): Keep =>
  keep('buildingType tileX tileY tilesWide tilesHigh', {
    indoors: keep('', {
      animals: keep('item'),
      farmhand: keep('name'),
      objects: entries({ Object: object }),
    }),
  });

/** What is kept of a map, given what is kept of each object on it. */
export const locationWith = (object: Keep): Keep =>
  keep('name', {
    terrainFeatures: entries({
      TerrainFeature: keep('state fertilizer growthStage treeType stump health fertilized', { crop: CROP }),
    }),
    objects: entries({ Object: object }),
    resourceClumps: keep('', { ResourceClump: keep('width height parentSheetIndex', { tile: XY }) }),
    largeTerrainFeatures: keep('', { LargeTerrainFeature: keep('size', { tilePosition: XY }) }),
    furniture: keep('', {
      Furniture: keep('furniture_type', { tileLocation: XY, boundingBox: keep('Width Height') }),
    }),
    buildings: keep('', { Building: buildingWith(object) }),
    animals: keep('item'),
    characters: keep('NPC'),
  });

const PETS = ['Pet', 'Cat', 'Dog', 'Horse'];
/** By `furniture_type`, the kinds that can be walked on. */
const FURNITURE = new Map<number | undefined, string>([
  [12, 'Rug'],
  [15, 'Bed'],
]);
const TILE_PIXELS = 64;
const MAX_SPAN = 32;
/** By a bush's `size`. */
const BUSH_WIDTHS = [1, 2, 3, 1, 2];

function pointAt(element: Element, path: string): Point {
  const vector = element.need(path);
  return { x: vector.need('X').asInt(), y: vector.need('Y').asInt() };
}

/** A width or height in tiles. */
function span(element: Element | undefined, unit = 1): number {
  const tiles = Math.ceil((element?.asNumber() ?? 0) / unit);
  if (tiles > MAX_SPAN) element?.refuse(`<${element.name}> is ${tiles} tiles, and the limit is ${MAX_SPAN}`);
  return Math.max(1, tiles);
}

export function qualified(id: string | undefined): string | undefined {
  if (id === undefined || id === '-1') return undefined;
  return id.startsWith('(') ? id : `(O)${id}`;
}

function readCrop(crop: Element): SaveCrop {
  // The last phase is a marker for "ripe", not a length.
  const phases = crop.all('phaseDays/int').slice(0, -1);
  const ahead = phases.slice(Math.max(0, crop.int('currentPhase') ?? 0));
  const day = crop.int('dayOfCurrentPhase') ?? 0;
  const growing = Math.max(1, ahead.reduce((sum, phase) => sum + phase.asInt(), 0) - day);
  // Once a regrowing crop has been picked, its day counts down to the next harvest.
  const regrowing = crop.flag('fullGrown', 'fullyGrown') ? Math.max(0, day) : 0;
  return {
    seed: qualified(crop.text('seedIndex')),
    harvest: qualified(crop.text('indexOfHarvest')),
    daysLeft: ahead.length > 0 ? growing : regrowing,
    dead: crop.flag('dead'),
    regrowing: crop.flag('fullGrown', 'fullyGrown'),
    days: phases.reduce((sum, phase) => sum + phase.asInt(), 0),
    wild: crop.flag('forageCrop'),
  };
}

function readSoil({ at, value }: Entry): Soil {
  const crop = value.one('crop');
  const fertilizer = value.text('fertilizer');
  return {
    ...at,
    wet: value.int('state') === 1,
    fertilizer: fertilizer === '0' ? undefined : qualified(fertilizer),
    crop: crop && readCrop(crop),
  };
}

function readTree({ at, value }: Entry): Tree {
  return {
    ...at,
    type: value.text('treeType') ?? '',
    stage: Math.max(0, value.int('growthStage') ?? 0),
    stump: value.flag('stump'),
    fertilized: value.flag('fertilized'),
    health: value.one('health')?.asNumber(),
  };
}

interface Entry {
  readonly at: Point;
  readonly value: Element;
}

function entriesOf(location: Element, list: string, kind: string): Entry[] {
  return location.all(`${list}/item`).flatMap((item) => {
    const value = item.one(`value/${kind}`);
    return value ? [{ at: pointAt(item, 'key/Vector2'), value }] : [];
  });
}

export function filled(location: Element, path: string): Element[] {
  return location.all(path).filter(({ nil }) => !nil);
}

function largeFeatures(location: Element): Feature[] {
  return [
    ...filled(location, 'resourceClumps/ResourceClump').map((clump) => ({
      ...pointAt(clump, 'tile'),
      type: clump.type ?? 'ResourceClump',
      id: clump.text('parentSheetIndex'),
      width: span(clump.one('width')),
      height: span(clump.one('height')),
    })),
    ...filled(location, 'largeTerrainFeatures/LargeTerrainFeature').map((bush) => ({
      ...pointAt(bush, 'tilePosition'),
      type: bush.type ?? 'Bush',
      width: BUSH_WIDTHS[bush.int('size') ?? 0] ?? 1,
      height: 1,
    })),
    ...filled(location, 'furniture/Furniture').map((piece) => ({
      ...pointAt(piece, 'tileLocation'),
      type: FURNITURE.get(piece.int('furniture_type')) ?? (piece.type === 'TV' ? 'TV' : 'Furniture'),
      width: span(piece.one('boundingBox/Width'), TILE_PIXELS),
      height: span(piece.one('boundingBox/Height'), TILE_PIXELS),
    })),
  ];
}

export function readLocation(location: Element): SaveLocation {
  const terrain = entriesOf(location, 'terrainFeatures', 'TerrainFeature');
  const small = terrain
    .filter(({ value }) => value.type !== 'HoeDirt' && value.type !== 'Tree')
    .map(({ at, value }) => ({
      ...at,
      type: value.type ?? 'TerrainFeature',
      width: 1,
      height: 1,
      element: value,
    }));
  const pets = location.all('characters/NPC').filter(({ type = '' }) => PETS.includes(type));
  const housed = location.all('buildings/Building/indoors/animals/item');
  return {
    name: location.text('name') ?? '',
    soil: terrain.filter(({ value }) => value.type === 'HoeDirt').map(readSoil),
    trees: terrain.filter(({ value }) => value.type === 'Tree').map(readTree),
    objects: entriesOf(location, 'objects', 'Object').map(({ at, value }) => ({
      ...at,
      item: readItem(value),
      element: value,
    })),
    features: [...small, ...largeFeatures(location)],
    buildings: filled(location, 'buildings/Building').map((building) => ({
      type: building.text('buildingType') ?? 'Building',
      x: building.need('tileX').asInt(),
      y: building.need('tileY').asInt(),
      width: span(building.one('tilesWide')),
      height: span(building.one('tilesHigh')),
    })),
    animals: location.all('animals/item').length + housed.length,
    pets: pets.length,
    element: location,
  };
}
