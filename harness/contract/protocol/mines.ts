// What the tools and both backends must agree on about the mines.

import type { Point } from './geometry.js';
import type { Item, Player } from './state.js';

export const MONSTERS = [
  'Green Slime',
  'Bug',
  'Duggy',
  'Rock Crab',
  'Grub',
  'Cave Fly',
  'Bat',
  'Stone Golem',
  'Frost Jelly',
  'Frost Bat',
  'Dust Sprite',
  'Ghost',
  'Skeleton',
  'Red Sludge',
  'Lava Bat',
  'Lava Crab',
  'Shadow Brute',
  'Shadow Shaman',
  'Metal Head',
  'Squid Kid',
] as const;

export const BOTTOM_FLOOR = 120;

/** A floor that is a multiple of this has no stones or monsters. Its chest is a `pickup`, named for what it holds. */
export const CHEST_STEP = 10;

/** The lift stops at the entrance, and at each multiple of this that has been reached. */
export const LIFT_STEP = 5;

/** The floors at which the lift stops, from the entrance, 0. */
export function liftStops({ lowestFloor = 0 }: Pick<Player, 'lowestFloor'>): number[] {
  return Array.from({ length: Math.floor(lowestFloor / LIFT_STEP) + 1 }, (_, stop) => stop * LIFT_STEP);
}

/** The stones that hold ore or gems. */
export const NODES = [
  ...'Copper Iron Gold Amethyst Topaz Aquamarine Jade Emerald Ruby Diamond'
    .split(' ')
    .map((kind) => `${kind} Node`),
  'Mystic Stone',
];

/** The text of the menu that a map's `lift` opens. Its choices are the floors, from `0`. */
export const LIFT_MENU = 'Lift';

export const STAIRCASE = 'Staircase';

/** The radius of each bomb's blast, in tiles. */
export const BOMBS: ReadonlyMap<string, number> = new Map([
  ['Cherry Bomb', 3],
  ['Bomb', 5],
  ['Mega Bomb', 7],
]);

/** From setting a bomb down to its blast. */
export const FUSE_TICKS = 144;

/** Whether a blast breaks a stone on the tile. Players and monsters are hurt in the whole square around it. */
export function isInBlast(bomb: Point, radius: number, { x, y }: Point): boolean {
  return Math.hypot(x - bomb.x, y - bomb.y) < radius + 0.5;
}

export function isBoots({ id }: Item): boolean {
  return id.startsWith('(B)');
}
