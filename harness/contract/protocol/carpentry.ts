// Robin's blueprints, and the questions about them that the tools and the simulator both ask.
import { z } from 'zod';
import { BuildingType, type FarmBuilding } from './animals.js';
import { type Point, tilesOf } from './geometry.js';
import type { Tile } from './state.js';

/** The maps with Robin's and Marnie's counters. */
export const CARPENTER = 'ScienceHouse';
export const RANCHER = 'AnimalShop';

export const Blueprint = z.strictObject({
  type: BuildingType,
  width: z.int(),
  height: z.int(),
  /** From its top left, the tiles outside it that must be clear too: a doorstep, a mailbox. */
  apron: z.array(z.tuple([z.int(), z.int()])),
  /** Absent for the house, which cannot be ordered. */
  price: z.int().optional(),
  materials: z.record(z.string(), z.int()),
  /** Nights until it is finished, not counting those before a festival. */
  days: z.int(),
  /** It is no new building, but replaces one of this type. */
  upgrades: BuildingType.optional(),
});
export type Blueprint = z.infer<typeof Blueprint>;

/** Every tile that a building needs, with its top left at the corner. */
export function siteOf({ width, height, apron }: Blueprint, { x, y }: Point): Point[] {
  const footprint = tilesOf({ from: { x, y }, to: { x: x + width - 1, y: y + height - 1 } });
  return [...footprint, ...apron.map(([across, down]) => ({ x: x + across, y: y + down }))];
}

/** The name of what keeps Robin from building on a tile. She builds over grass, bare soil and a tree's seed. */
export function obstruction(tile: Tile | undefined): string | undefined {
  const { thing, crop, blocked } = tile ?? {};
  const yields = thing?.kind === 'grass' || (thing?.kind === 'tree' && !blocked);
  return thing && !yields ? thing.name : crop?.name;
}

/** A building stays in use while it is upgraded. */
export function isFinished({ type, work }: FarmBuilding): boolean {
  return work?.becomes !== type;
}
