// Art that only the viewer has. A model's picture names such things with a tag, and must not change with the pages.
import type { Tile } from '../../../../harness/contract/protocol/state.js';
import { ART, type Art, box, disc, looksOf } from '../../../../harness/observe/picture/art.js';

const { dry = [], wet = [], ...standing } = ART;

/** In the order of drawing. */
export const VIEWER_ART: Art = {
  dry,
  wet,
  fertilizer: [['#fff4d6', ...[2, 12].flatMap((x) => [box(x, 6, 2, 2), box(x / 2 + 3.5, x + 0.5, 2, 2)])]],
  paving: [['#b3a894', box(0.5, 0.5, 7, 7), box(8.5, 0.5, 7, 7), box(0.5, 8.5, 7, 7), box(8.5, 8.5, 7, 7)]],
  fence: [['#8a5a2b', box(0, 6, 16, 2), box(0, 11, 16, 2), 'm6 16v-12l2-2 2 2v12z']],
  sprinkler: [
    ['#3d8fd6', disc(8, 2, 1.5), disc(2, 8, 1.5), disc(14, 8, 1.5), disc(8, 14, 1.5)],
    ['#4b5563', disc(8, 8, 3.6)],
    ['#dfe5ee', disc(8, 8, 1.6)],
  ],
  scarecrow: [
    ['#6b4626', box(7, 6, 2, 10), box(1, 7, 14, 2)],
    ['#c8372d', 'm5 7h6l1 6h-8z'],
    ['#e3b23c', disc(8, 4.5, 2.6), 'm3 3.5 5-3.5 5 3.5z'],
  ],
  boulder: [
    ['#5f656e', 'm0 16v-11l4-5h8l4 5v11z'],
    ['#8d939b', 'm3 6 3-3h6l2 4-6 2z'],
  ],
  log: [
    ['#6b4626', box(0, 2, 16, 13)],
    ['#a37743', box(0, 5, 11, 1.5), box(5, 10, 11, 1.5)],
  ],
  sapling: [['#25623f', box(7.3, 8, 1.4, 6), 'm8 3 4 7h-8z']],
  worms: [['#7a3b2a', ...[3, 7, 11].map((x) => `m${x} 13q-2-3 0-5t0-4h2q2 2 0 4t0 5z`)]],
  bomb: [
    ['#1c1a18', disc(8, 10, 5), box(7, 3, 2, 3)],
    ['#ff8a2a', disc(9.5, 2.5, 2)],
  ],
  flame: [
    ['#6b4626', box(7, 9, 2, 7)],
    ['#ff8a2a', 'm5 10q-1-4 3-9q4 5 3 9z'],
  ],
  hay: [
    ['#e3c35a', box(2, 5, 12, 8)],
    ['#a9862a', box(5, 5, 1, 8), box(10, 5, 1, 8)],
  ],
  ...standing,
};

/** The state gives most of these the kind `other`, so they are told apart by name. */
const BY_NAME: readonly (readonly [name: RegExp, look: string])[] = [
  [/ (Path|Floor)$/, 'paving'],
  [/ Fence$|^Gate$/, 'fence'],
  [/Sprinkler$/, 'sprinkler'],
  [/(Scare|Rare)crow$/, 'scarecrow'],
  [/^Boulder$/, 'boulder'],
  [/^Large Log$|^Broken Bridge$/, 'log'],
  [/^Large Stump$/, 'stump'],
  [/^Sapling$/, 'sapling'],
  [/^Artifact Spot$/, 'worms'],
  [/Bomb$/, 'bomb'],
  [/^(Torch|Campfire|Cookout Kit)$| Brazier$/, 'flame'],
  [/^Hay$/, 'hay'],
];

export function looksInViewer(tile: Tile): string[] {
  const { thing, fertilizer } = tile;
  const named = thing && thing.kind !== 'pickup' && BY_NAME.find(([name]) => name.test(thing.name))?.[1];
  const looks = looksOf(tile).map((look) => (named && look === thing.kind ? named : look));
  return fertilizer ? [...looks, 'fertilizer'] : looks;
}
