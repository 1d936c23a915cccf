// Our own art, for the viewer's map and a model's picture.
import type { Point } from '../../contract/protocol/geometry.js';
import type { GameMap } from '../../contract/protocol/state.js';
import { CREATURE_ART } from './creature-art.js';
import { MACHINE_ART } from './machine-art.js';
import { OBJECT_ART } from './object-art.js';
import { type Art, box, disc, type Layer, TILE } from './shapes.js';

const flecks = (colour: string): Layer[] => [
  [colour, disc(5.5, 10.5, 1.8), disc(10.5, 9.5, 1.8), disc(8, 6, 1.5)],
];
const SPROUT = 'm7 13v-4l-3.5-4 3.5 1 1 1.5 1-1.5 3.5-1-3.5 4v4z';

/** In the order of drawing. A tile's looks differ in shape, and not in colour alone. */
export const ART: Art = {
  waves: [['#2f74b5', 'm2 6q3-4 6 0t6 0v1.5q-3 4-6 0t-6 0z', 'm2 11q3-4 6 0t6 0v1.5q-3 4-6 0t-6 0z']],
  walk: [
    ['#3d2a1a', 'm8 1 7 7-7 7-7-7z'],
    ['#fff', 'm8 3 5 5-5 5-5-5z'],
  ],
  door: [
    ['#3d2a1a', 'm3 16v-10a5 5 0 0 1 10 0v10z'],
    ['#f0d264', disc(10.5, 10, 1)],
  ],
  bed: [
    ['#b9485a', box(2, 1, 12, 14)],
    ['#fff', box(3, 2, 10, 4)],
  ],
  mailbox: [
    ['#4a3520', box(7, 8, 2, 8)],
    ['#e8eef5', box(3, 2, 10, 7)],
    ['#c8372d', box(11, 0, 3, 4)],
  ],
  bin: [
    ['#a9743a', box(1, 4, 14, 11)],
    ['#4a3520', box(1, 4, 14, 3)],
  ],
  scroll: [
    ['#f0d264', box(3, 3, 10, 10)],
    ['#a9743a', box(1, 1, 14, 3), box(1, 12, 14, 3), box(5, 6, 6, 1), box(5, 9, 6, 1)],
  ],
  board: [
    ['#a9743a', box(1, 1, 14, 11), box(2, 12, 2, 4), box(12, 12, 2, 4)],
    ['#fff', box(3, 3, 4, 6), box(9, 4, 4, 5)],
  ],
  desk: [
    ['#7a5a10', box(0, 7, 16, 8)],
    ['#9b6fd0', 'm8 1 4 4-4 5-4-5z'],
  ],
  counter: [
    ['#d9b06c', box(0, 4, 16, 8)],
    ['#7a5a10', disc(8, 8, 2.5)],
  ],
  lift: [
    ['#3d4350', box(1, 1, 14, 15)],
    ['#aab2c4', box(3, 5, 4.5, 11), box(8.5, 5, 4.5, 11)],
    ['#ffd84d', disc(8, 3, 1.2)],
  ],
  minecart: [
    ['#4a3a2c', box(0, 14, 16, 1.5)],
    ['#8a5a3c', box(2, 5, 12, 7)],
    ['#b9bec6', box(1, 4, 14, 2), disc(5, 12.5, 2), disc(11, 12.5, 2)],
  ],
  television: [
    ['#6b4a2b', box(1, 4, 14, 11), box(5, 1, 1, 3), box(10, 1, 1, 3)],
    ['#9fd8e6', box(2.5, 5.5, 8.5, 8)],
    ['#ffd84d', disc(13, 7, 1), disc(13, 10.5, 1)],
  ],
  trough: [
    ['#a9743a', box(0, 3, 16, 11)],
    ['#4a3520', box(2, 5, 12, 7)],
  ],
  dry: [
    ['#b98b57', box(0.5, 0.5, 15, 15)],
    ['#a37743', box(2, 4, 12, 1.5), box(2, 10, 12, 1.5)],
  ],
  wet: [
    ['#5e4330', box(0.5, 0.5, 15, 15)],
    ['#7cc4f2', disc(3, 13, 1.3), disc(13, 13, 1.3), disc(13, 3, 1.3)],
  ],
  fertilizer: [['#fff4d6', box(1, 6, 2, 2), box(13, 6, 2, 2), box(1, 9.5, 2, 2), box(7, 13.5, 2, 2)]],
  growing: [
    ['#17521f', disc(8, 8, 5.8)],
    ['#b6f07a', SPROUT],
  ],
  ripe: [
    ['#ffd84d', disc(8, 10, 4.6)],
    ['#b6f07a', 'm8 7-4-6 4 2 4-2z'],
  ],
  dead: [['#241a12', 'm5 14v-8l4-3 4 3v5h-2v-4l-2-1.5-2 1.5v7z']],
  grass: [['#8fb862', 'm3 13 1-6 2 6z', 'm7 13 1-8 2 8z', 'm11 13 1-5 2 5z']],
  weeds: [['#4f8a45', 'm8 14-6-6 4 1-1-6 3 4 3-4-1 6 4-1z']],
  stone: [
    ['#7f858d', 'm2 13 2-7 5-3 5 4v6z'],
    ['#aab0b7', 'm5 7 4-2.5 3 2.5z'],
  ],
  ore: flecks('#8a2c00'),
  iron: [['#f4f7fb', box(4, 9, 3, 3), box(9, 8.5, 3, 3), box(7, 5, 2.5, 2.5)]],
  gold: [['#ffd84d', 'm3.5 12 2-4 2 4z', 'm8.5 11.5 2-4 2 4z', 'm6 8 2-4 2 4z']],
  iridium: [['#6a1b78', 'm3 11 5-6 1.5 1.5-5 6z', 'm7.5 11.5 3.5-4.5 1.5 1.5-3.5 4z']],
  gem: [['#3fe0d0', 'm6 5.5h4l2 2.5-4 4.5-4-4.5z']],
  twig: [['#7a5230', 'm2 12 11-8 1 2-4 3 3 3-1 1-4-3-5 4z']],
  stump: [
    ['#6b4626', disc(8, 8, 6)],
    ['#d6ae78', disc(8, 8, 3.6)],
  ],
  tree: [
    ['#6b4626', box(6.5, 11, 3, 5)],
    ['#25623f', 'm8 -1 7.5 13h-15z'],
  ],
  orchard: [
    ['#6b4626', box(6.5, 10, 3, 6)],
    ['#3f8f3a', disc(8, 6.5, 6.3)],
  ],
  fruit: [['#ffd84d', disc(5, 7, 1.7), disc(11, 7.5, 1.7), disc(8, 3.5, 1.7)]],
  pickup: [['#a23fb0', 'm8 1 2 5 5 2-5 2-2 5-2-5-5-2 5-2z']],
  chest: [
    ['#8a4f1d', box(2, 4, 12, 10)],
    ['#ffd84d', box(2, 7, 12, 1.5), box(7, 7, 2, 4)],
  ],
  ladder: [
    ['#1c1a18', box(2, 1, 12, 14)],
    ['#d6ae78', box(4, 3, 8, 2), box(4, 7, 8, 2), box(4, 11, 8, 2)],
  ],
  other: [
    ['#545c78', box(3, 3, 10, 10)],
    ['#c9cfe6', disc(8, 8, 2)],
  ],
  ...OBJECT_ART,
  ...MACHINE_ART,
  ...CREATURE_ART,
};

/** By a map's ground character: outdoors, and indoors. */
const GROUNDS: Record<string, readonly [string, string]> = {
  '.': ['#cfd9a0', '#c9b48f'],
  ',': ['#e3dcc0', '#dcc49a'],
  '#': ['#76866f', '#6d5c50'],
  '~': ['#7db7e0', '#7db7e0'],
};

export function groundColour(character: string | undefined, outdoors: boolean): string | undefined {
  return GROUNDS[character ?? '']?.[outdoors ? 0 : 1];
}

export interface Stroke {
  readonly look: string;
  readonly fill: string;
  readonly d: string;
}

/** A path for each layer of each look, however many tiles have it. A look that has no art is drawn as `other`. */
export function paint(items: readonly (readonly [look: string, at: Point])[]): Stroke[] {
  const known = items.map(([look, at]) => [Object.hasOwn(ART, look) ? look : 'other', at] as const);
  return Object.entries(ART).flatMap(([look, layers]) => {
    const corners = known.flatMap(([name, { x, y }]) => (name === look ? [`M${x * TILE} ${y * TILE}`] : []));
    if (corners.length === 0) return [];
    return layers.map(([fill, ...shapes]) => ({
      look,
      fill,
      d: corners.flatMap((corner) => shapes.map((shape) => corner + shape)).join(''),
    }));
  });
}

export function paintGround({
  rows,
  outdoors,
  exits,
  spots,
  troughs = [],
  displays = [],
  lift,
  television,
}: GameMap): Stroke[] {
  const ground = Object.entries(GROUNDS).map(([character, [outside, inside]]) => ({
    look: 'ground',
    fill: outdoors ? outside : inside,
    d: rows
      .flatMap((row, y) =>
        [...row.matchAll(/(.)\1*/g)]
          .filter((run) => run[1] === character)
          .map((run) => `M0 0${box(run.index * TILE, y * TILE, run[0].length * TILE, TILE)}`),
      )
      .join(''),
  }));
  const fixtures = [
    ...exits,
    ...spots,
    ...displays,
    ...troughs.map((at) => ({ ...at, kind: 'trough' })),
    ...(lift ? [{ ...lift, kind: 'lift' }] : []),
    ...(television ? [{ ...television, kind: 'television' }] : []),
  ];
  return [...ground, ...paint(fixtures.map((one) => [one.kind, one]))];
}
