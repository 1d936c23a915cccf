// What the tools and both backends share about upgraded tools, fruit trees, large obstacles and professions.
import { z } from 'zod';
import { relativeTile } from './arc.js';
import type { Point } from './geometry.js';

export const FRUIT_TREE = 'Fruit Tree';
export const TEA_BUSH = 'Tea Bush';
/** It can be walked over, and a hoe digs it up. */
export const ARTIFACT_SPOT = 'Artifact Spot';
/** It closes the way to the beach's tide pools. `interact` mends it, with wood from the bag. */
export const BROKEN_BRIDGE = { name: 'Broken Bridge', wood: 300 } as const;

/** What a tool's name begins with, by its upgrade level. */
export const TIERS = ['', 'Copper ', 'Steel ', 'Gold ', 'Iridium '] as const;

export function tierOfName(name: string): number {
  return TIERS.findLastIndex((prefix) => name.startsWith(prefix));
}

/** The obstacles of two tiles by two, each with the least tool that breaks it. */
export const CLUMPS: Readonly<Record<string, { readonly tool: 'axe' | 'pickaxe'; readonly tier: number }>> = {
  'Large Stump': { tool: 'axe', tier: 1 },
  'Large Log': { tool: 'axe', tier: 2 },
  Boulder: { tool: 'pickaxe', tier: 2 },
};

export const LANDMARKS = ['Large Stump', 'Large Log', 'Boulder', ARTIFACT_SPOT] as const;

/** By power: how far ahead a hoe or a can reaches, and how far to each side. */
const CHARGES = [
  { length: 1, aside: 0 },
  { length: 3, aside: 0 },
  { length: 5, aside: 0 },
  { length: 3, aside: 1 },
  { length: 6, aside: 1 },
];

/** The tiles that a hoe or a can works at this power. `facing` is one of `DIRECTIONS`. */
export function chargedTiles(stand: Point, facing: Point, power: number): Point[] {
  const { length = 0, aside = 0 } = CHARGES[power] ?? {};
  const tiles: Point[] = [];
  for (let ahead = 1; ahead <= length; ahead++) {
    for (let side = -aside; side <= aside; side++) tiles.push(relativeTile(stand, facing, ahead, side));
  }
  return tiles;
}

/** What a fruit tree or a tea bush bears. `interact` shakes it down. */
export const Fruit = z.strictObject({
  name: z.string(),
  /** On the tree now. */
  count: z.int(),
  /** Nights until the tree is grown, of those on which nothing stands beside it; 0 once it is. */
  daysLeft: z.int(),
});
export type Fruit = z.infer<typeof Fruit>;

/** One that the farmer has, or that tonight will offer. */
export const Profession = z.strictObject({ chosen: z.boolean() });
export type Profession = z.infer<typeof Profession>;
