import { type Art, box, disc, type Layer } from './shapes.js';

const INK = '#241a12';

const person = (shirt: string, hair: string): Layer[] => [
  [shirt, 'm3 16v-4q0-4 5-4t5 4v4z'],
  ['#f4cfa6', disc(8, 5, 3.6)],
  [hair, 'm4 4.5a4 4 0 0 1 8 0z'],
];
const beast = (coat: string, ...marks: Layer[]): Layer[] => [
  ['#4a3520', box(3, 11, 2, 4), box(9, 11, 2, 4)],
  [coat, box(1.5, 5, 11, 7), disc(12.5, 5, 3)],
  ...marks,
  [INK, disc(13.3, 4.5, 0.8)],
];
const bird = (body: string, head: string, ...marks: Layer[]): Layer[] => [
  ['#d97a00', box(6.5, 12, 1.2, 3), 'm13 4 3 1.2-3 1.3z'],
  [body, 'm1 5 4 2h8q0 6-6 6t-6-8z'],
  [head, disc(11, 5, 2.8)],
  ...marks,
  [INK, disc(11.6, 4.6, 0.7)],
];
const eyes = (y: number, colour = '#fff'): Layer => [colour, disc(5.8, y, 1.3), disc(10.2, y, 1.3)];
const slime = (colour: string): Layer[] => [[colour, 'm1 15q0-11 7-11t7 11z'], eyes(10)];

/** Whoever moves. A kind that has no art here is drawn as `animal` or `monster`. */
export const CREATURE_ART: Art = {
  animal: beast('#b98b57'),
  cow: beast('#fff', ['#4a3520', disc(5.5, 8, 1.8), disc(9.5, 10, 1.2)]),
  goat: beast('#a89a84', [INK, 'm12 2.5-3-2.5 1 3.5z', 'm12.5 7.5 1.5 3 .5-3.5z']),
  sheep: beast('#8a7a6a', ['#fff', disc(4, 8, 3.6), disc(7, 6.5, 3.4), disc(8.5, 9, 3.4)]),
  pig: beast('#f2a0ae', ['#c85a72', box(14, 5, 2, 2.5), 'm10 3 1-2.5 2 2z']),
  chicken: bird('#fff', '#fff', ['#c8372d', box(9.8, 0.8, 2.6, 2)]),
  duck: bird('#8a6a48', '#1f7a5a'),
  rabbit: [
    ['#8a7a6a', disc(7, 11, 4.2), disc(11.5, 8, 2.8), box(9.5, 1, 1.6, 6), box(12, 1, 1.6, 6)],
    ['#fff', disc(2.4, 12, 1.7), disc(12.4, 7.6, 0.7)],
  ],
  cat: beast('#e08a2e', ['#e08a2e', 'm9.6 4 .4-4 2.5 2.5 2.5-2.5 .4 4z', box(0.5, 1, 1.5, 6)]),
  dog: beast('#a9743a', ['#4a3520', box(9.5, 2.5, 2, 5), 'm0 2 3 3h-1.5z']),
  reptile: [
    ['#7aa83c', disc(13.5, 9.5, 2.2), box(3, 11, 2, 3), box(9, 11, 2, 3)],
    ['#25623f', 'm1 12a6 7 0 0 1 12 0z'],
  ],
  monster: [
    ['#6a1b78', 'm1 15 1-13 4 3h4l4-3 1 13z'],
    ['#fff', disc(5.5, 9, 1.6), disc(10.5, 9, 1.6)],
  ],
  slime: slime('#2a8a32'),
  'frost slime': slime('#2f74b5'),
  'red slime': slime('#c8372d'),
  insect: [
    ['#e8f4ff', disc(3.5, 6, 3.2), disc(12.5, 6, 3.2)],
    ['#7a2a5a', disc(8, 4.5, 2.6), 'm5 7h6q0 8-3 8t-3-8z'],
  ],
  grub: [
    ['#55701a', disc(3, 11.5, 2.6), disc(7, 10, 3), disc(12, 9, 3.6)],
    ['#fff', disc(13, 8, 1)],
  ],
  duggy: [[INK, box(1, 13, 14, 2.5)], ['#9a4a2a', 'm3 14v-6a5 5 0 0 1 10 0v6z'], eyes(8)],
  crab: [
    ['#c8372d', disc(2.2, 9, 2.2), disc(13.8, 9, 2.2), 'm1 15 3-5h8l3 5-3-2h-8z'],
    ['#5f656e', 'm3 10 2-7h6l2 7z'],
    eyes(11),
  ],
  bat: [['#3a2a5a', 'm0 4 5 2 1-3 2 2 2-2 1 3 5-2-1 7-3-1-4 4-4-4-3 1z'], eyes(8)],
  golem: [['#4b5563', box(3.5, 1, 9, 7), box(1, 7, 14, 5), box(4, 12, 3, 4), box(9, 12, 3, 4)], eyes(4.5)],
  sprite: [[INK, 'm8 3 2 3 4-1-1 4 2 2-3 1-1 3-3-1-3 1-1-3-3-1 2-2-1-4 4 1z'], eyes(9.5)],
  ghost: [['#eef8ff', 'm2 15v-8a6 6 0 0 1 12 0v8l-3-2-3 2-3-2z'], eyes(7, INK)],
  skeleton: [
    ['#fff', disc(8, 5, 4.6), box(7, 9, 2, 7), box(3, 10.5, 10, 1.3), box(4, 13, 8, 1.3)],
    eyes(5, INK),
  ],
  shadow: [[INK, disc(8, 5, 4.6), 'm1 16 3-8h8l3 8z'], eyes(5, '#ffd84d')],
  helmet: [['#6b7280', 'm2 14v-6a6 6 0 0 1 12 0v6z'], [INK, box(3.5, 6, 9, 4)], eyes(8, '#ff8a2a')],
  squid: [['#c85a72', disc(8, 6.5, 5.6), ...[3, 7, 11].map((x) => box(x, 9, 2, 6))], eyes(6.5)],
  villager: person('#8c5bb5', '#4a3520'),
  companion: person('#0f8f7a', '#222'),
  farmer: [...person('#1857c4', '#e3b23c'), ['#e3b23c', box(1.5, 3.2, 13, 1.8)]],
};
