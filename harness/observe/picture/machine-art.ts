import { type Art, box, disc } from './shapes.js';

const [WOOD, DARK, STEEL] = ['#a9743a', '#4a3520', '#6b7280'];

/** A machine's status is drawn over it. A machine that has no art here is drawn as `machine`. */
export const MACHINE_ART: Art = {
  machine: [
    [STEEL, box(2, 5, 12, 10), box(4, 2, 3, 3)],
    ['#dfe5ee', disc(8, 10, 3)],
    [STEEL, disc(8, 10, 1.2)],
  ],
  furnace: [
    ['#6f6259', 'm2 15v-8l3-3v-3h6v3l3 3v8z'],
    ['#241a12', 'm5 15v-4a3 3 0 0 1 6 0v4z'],
  ],
  kiln: [
    ['#9a5537', 'm1 15v-3a7 8 0 0 1 14 0v3z', box(6.5, 2, 3, 3)],
    ['#241a12', box(6, 10, 4, 5)],
  ],
  keg: [
    [WOOD, 'm4 15q-4-6.5 0-13h8q4 6.5 0 13z'],
    [DARK, box(2.5, 4.5, 11, 1.3), box(2.5, 11.5, 11, 1.3), disc(8, 8.6, 1.4)],
  ],
  jar: [
    ['#b9485a', 'm3 15v-8l2-2h6l2 2v8z'],
    ['#fff4d6', box(4, 2, 8, 3), box(5, 9, 6, 3.5)],
  ],
  churn: [
    [DARK, box(7.2, 0, 1.6, 6), box(3, 13, 10, 2)],
    ['#fff4d6', 'm3.5 13 1.5-8h6l1.5 8z'],
  ],
  press: [
    [DARK, box(2, 3, 12, 2), box(2, 3, 2, 12), box(12, 3, 2, 12), box(7, 1, 2, 8), box(2, 13, 12, 2)],
    ['#f2b632', box(5, 9, 6, 4)],
  ],
  loom: [
    [DARK, box(2, 2, 12, 13)],
    ['#fff', ...[4, 7.25, 10.5].map((x) => box(x, 4, 1.5, 5))],
    ['#3d8fd6', box(4, 9, 8, 4)],
  ],
  'oil maker': [
    [STEEL, 'm2 2h12l-5 6h-2z', box(3, 13, 10, 2)],
    ['#d99a00', 'm8 7.5q5 5.5 0 5.5t0-5.5z'],
  ],
  'seed maker': [
    [WOOD, 'm1 3h14l-4 6v6h-6v-6z'],
    ['#fff4d6', disc(6, 5.5, 1), disc(10, 5.5, 1), disc(8, 11.5, 1.2)],
  ],
  hive: [
    ['#d99a00', 'm2 15v-5a6 8 0 0 1 12 0v5z'],
    [DARK, box(3.2, 5.5, 9.6, 1), box(2, 9, 12, 1), disc(8, 12.6, 1.6)],
  ],
  tapper: [
    ['#6b4626', box(6.5, 8, 3, 8)],
    ['#25623f', 'm8 -1 7 10h-14z'],
    ['#dfe5ee', 'm3 10h6l-1 5h-4z'],
  ],
  'crab pot': [
    [DARK, 'm1 14v-3a7 7 0 0 1 14 0v3z'],
    ['#e3c35a', ...[3.5, 7, 10.5].flatMap((x) => [box(x, 7, 2, 2), box(x, 10.5, 2, 2)])],
    ['#c8372d', disc(4, 3, 2)],
  ],
  recycler: [
    ['#1f7a5a', 'm2 3h12l-1 12h-10z'],
    ['#fff', 'm8 5 3.5 7h-7z'],
    ['#1f7a5a', 'm8 8 1.3 2.8h-2.6z'],
  ],
  'worm bin': [
    [DARK, box(1, 6, 14, 9)],
    ['#f0a0a0', 'm3 10q2.5-4 5 0t5 0v2q-2.5 4-5 0t-5 0z'],
  ],
  smoker: [
    ['#3d4350', box(2, 4, 12, 11), box(3, 0, 3, 4)],
    ['#e8a15a', 'm3.5 10q3-4 7-1l2-1.5v5l-2-1.5q-4 3-7-1z'],
  ],
  rack: [
    [DARK, box(2, 2, 1.5, 13), box(12.5, 2, 1.5, 13), box(2, 7, 12, 1), box(2, 12, 12, 1)],
    ['#c8372d', ...[6, 10].flatMap((x) => [disc(x, 5.4, 1.6), disc(x, 10.4, 1.6)])],
  ],
  rod: [
    ['#3d4350', box(4, 2, 2, 11), box(1.5, 12, 7, 3), disc(5, 2, 2)],
    ['#d99a00', 'm12 4-4 6h2.5l-1 5 5-7h-2.5z'],
  ],
  crystalarium: [
    ['#bfe6f7', 'm3 12v-5a5 5 0 0 1 10 0v5z'],
    ['#7a3fc0', 'm8 4 3 4-3 4-3-4z'],
    [STEEL, box(2, 12, 12, 3)],
  ],
  incubator: [
    ['#fff', 'm8 2q4 2 4 8h-8q0-6 4-8z'],
    [WOOD, 'm1 9h14l-3 6h-8z'],
  ],
  working: [
    ['#ff8a2a', disc(12, 4, 3.8)],
    ['#241a12', 'm11.4 1.5h1.2v2h2v1.2h-3.2z'],
  ],
  ready: [
    ['#fff', disc(12, 4, 4)],
    ['#c9701e', 'm9 5.5 1-3h4l1 3z'],
  ],
};
