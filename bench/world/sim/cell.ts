import type { Rect } from '../../../harness/contract/protocol/geometry.js';
import type { Crop, Thing, Tile } from '../../../harness/contract/protocol/state.js';
import { itemRecord } from './bag.js';
import { rules } from './rules.js';
import type { StartCrop, StartThing } from './start.js';
import { crafting } from './tables.js';

export const MATURE = 5;

/** What the simulator keeps of a tile. It is replaced whole, never changed. */
export interface Cell {
  readonly soil?: 'dry' | 'wet';
  readonly crop?: StartCrop;
  readonly thing?: StartThing;
  /** All the tiles of the thing, if it covers several. */
  readonly clump?: Rect;
}

export type Timber = Extract<StartThing, { kind: 'tree' | 'stump' }>;

const NAMES = {
  weeds: 'Weeds',
  stone: 'Stone',
  twig: 'Twig',
  grass: 'Grass',
  stump: 'Stump',
  ladder: 'Ladder',
} as const;

export function nameOf(thing: StartThing): string {
  if (thing.kind === 'tree') return thing.stage >= MATURE ? 'Tree' : 'Sapling';
  if (thing.kind === 'pickup') return thing.item.name;
  if (thing.kind === 'stone' && thing.copper) return 'Copper Node';
  return thing.kind === 'other' || thing.kind === 'placed' ? thing.name : NAMES[thing.kind];
}

export function healthOf(timber: Timber): number {
  const { treeHealth, saplings } = rules();
  if (timber.health !== undefined) return timber.health;
  return timber.kind === 'stump' ? treeHealth.stump : (saplings[timber.stage]?.health ?? treeHealth.tree);
}

function isSolid(thing: StartThing): boolean {
  if (thing.kind === 'other') return thing.blocked;
  if (thing.kind === 'placed') return !crafting().placeables[thing.name]?.passable;
  return thing.kind === 'tree' ? thing.stage > 0 : thing.kind !== 'grass';
}

export function blocks({ thing, crop }: Cell): boolean {
  if (thing && isSolid(thing)) return true;
  return crop !== undefined && !crop.dead && rules().cropBySeed.get(crop.seed)?.trellis === true;
}

/** Grass slows a walker, and so does a crop that has come up. */
export function slows({ thing, crop }: Cell): boolean {
  if (thing?.kind === 'grass') return true;
  return crop !== undefined && !crop.dead && crop.daysLeft !== rules().cropBySeed.get(crop.seed)?.days;
}

function cropRecord({ seed, name, daysLeft, dead }: StartCrop): Crop {
  const scythe = rules().cropBySeed.get(seed)?.scythe ?? false;
  return { name, daysLeft: dead ? 0 : daysLeft, ripe: !dead && daysLeft === 0, dead, scythe };
}

function thingRecord(thing: StartThing): Thing {
  if (thing.kind === 'placed') {
    const { name, items } = thing;
    return items ? { kind: 'chest', name, items: items.map(itemRecord) } : { kind: 'other', name };
  }
  const record: Thing = { kind: thing.kind, name: nameOf(thing) };
  if (thing.kind === 'tree' || thing.kind === 'stump') record.health = healthOf(thing);
  if (thing.kind === 'stone' && thing.health) record.health = thing.health;
  return record;
}

const records = new WeakMap<Cell, Tile>();

/** Frozen, since every read of a cell, and of each tile that shares it, gets the same record. */
export function tileRecord(cell: Cell): Tile {
  const known = records.get(cell);
  if (known) return known;
  const tile: Tile = { blocked: blocks(cell) };
  if (cell.soil) tile.soil = cell.soil;
  if (cell.crop) tile.crop = Object.freeze(cropRecord(cell.crop));
  if (cell.thing) tile.thing = Object.freeze(thingRecord(cell.thing));
  records.set(cell, Object.freeze(tile));
  return tile;
}
