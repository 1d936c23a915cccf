import { type Art, box, disc } from './shapes.js';

/** What the state tells apart by name alone: what a player places, and what is too large to clear by hand. */
export const OBJECT_ART: Art = {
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
  hopper: [
    ['#e3c35a', box(3, 2, 10, 4)],
    ['#6b4626', 'm1 5h14l-3 10h-8z'],
  ],
  heater: [
    ['#4b5563', box(2, 4, 12, 11)],
    ['#ff8a2a', ...[4, 7.25, 10.5].map((x) => box(x, 6, 1.5, 7))],
  ],
  lamp: [
    ['#3d4350', box(7, 6, 2, 9), box(5, 14, 6, 2), 'm4 3 4-3 4 3z'],
    ['#ffd84d', box(5.5, 3, 5, 4)],
  ],
  sign: [
    ['#8a5a2b', box(2, 2, 12, 8), box(7, 10, 2, 6)],
    ['#fff4d6', box(4, 4, 8, 1.2), box(4, 7, 5, 1.2)],
  ],
  planter: [
    ['#3f8f3a', disc(8, 6, 4.5)],
    ['#9a5537', 'm2 8h12l-2 7h-8z'],
  ],
  statue: [['#5f656e', disc(8, 3.5, 2.6), 'm5 12 1-6h4l1 6z', box(3, 12, 10, 3)]],
  instrument: [
    ['#8a5a2b', box(2, 2, 12, 12)],
    ['#fff4d6', disc(6.5, 10, 2), box(7.4, 4, 1.1, 6), box(8, 4, 3, 1.6)],
  ],
  bush: [['#2f7a3f', disc(5, 10, 4.4), disc(11, 10, 4.4), disc(8, 6, 4.4)]],
};
