import type { Rect } from '../../../../harness/contract/protocol/geometry.js';
import type { Thing, Tile } from '../../../../harness/contract/protocol/state.js';

/** What can stand on a tile, by kind. A mechanic adds its own kinds with `declare module`. All are plain JSON. */
export interface ThingKinds {
  /** Only a clump ever changes. With `width` and `height` it is a clump, given once, at its top left tile. */
  other: {
    readonly kind: 'other';
    readonly name: string;
    readonly blocked: boolean;
    readonly width?: number;
    readonly height?: number;
    /** What is left of a clump that has been hit. */
    readonly health?: number;
  };
}

export type SimThing = ThingKinds[keyof ThingKinds];

export interface SimCrop {
  /** The seed's qualified id. A crop whose seed the tables lack never changes. */
  readonly seed: string;
  /** What it yields. */
  readonly name: string;
  /** The nights that it needed when it was sown, which an unknown valley draws anew. Without it, the table's. */
  readonly days?: number;
  /** Watered nights until it can be harvested; 0 when ripe. */
  readonly daysLeft: number;
  readonly dead: boolean;
  /** The nights that its growth was shortened by. */
  readonly hastened?: number;
  /** It has been picked, and bears again. */
  readonly regrowing?: boolean;
}

/** What the simulator keeps of a tile. It is replaced whole, never changed. */
export interface Cell {
  readonly soil?: 'dry' | 'wet';
  readonly crop?: SimCrop;
  readonly thing?: SimThing;
  /** The name of what is mixed into the soil. */
  readonly fertilizer?: string;
  /** All the tiles of the thing, if it covers several. */
  readonly clump?: Rect;
}

export const BARE: Cell = {};

/** How a cell appears in a read, and what it does to a walker. */
export interface Look {
  readonly tile: Tile;
  slows: boolean;
}

/** The look of a cell before any mechanic has added to it. */
export function plainLook({ soil, thing }: Cell): Look {
  const look: Look = { tile: soil ? { blocked: false, soil } : { blocked: false }, slows: false };
  if (thing?.kind === 'other') showThing(look, { kind: 'other', name: thing.name }, thing.blocked);
  return look;
}

export function showThing({ tile }: Look, thing: Thing, solid = true): void {
  tile.thing = thing;
  tile.blocked ||= solid;
}
