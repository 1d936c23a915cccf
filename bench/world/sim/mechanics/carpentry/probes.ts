import type { Move } from '../../../conformance/player.js';
import type { Probe } from '../../../conformance/probe.js';
import {
  act,
  CLOSE,
  clock,
  date,
  edit,
  give,
  interact,
  NIGHT,
  place,
  read,
} from '../../../conformance/steps.js';

const SITE = { x: 58, y: 22 };

/** In the game Robin walks to her counter, so she is put there. */
const AT_COUNTER: readonly Move[] = [
  clock(1000),
  edit({ type: 'villager', villager: 'Robin', location: 'ScienceHouse', x: 8, y: 18 }),
  place('ScienceHouse', { x: 8, y: 20 }),
  interact({ x: 8, y: 19 }),
];

export const PROBES: readonly Probe[] = [
  {
    name: 'blueprints',
    rules: ['costs', 'houseApron', 'breeds'],
    expected: 'The tiles that must be clear around a building are approximate.',
    steps: read('blueprints', 'breeds'),
  },
  {
    name: 'building a well',
    rules: ['costs'],
    steps: [
      date('spring', 12),
      edit({ type: 'money', money: 1500 }),
      edit({ type: 'clear', location: 'Farm', ...SITE, width: 3, height: 3 }),
      give('Stone', 80),
      ...AT_COUNTER,
      act({ type: 'construct', job: 'build', name: 'Well', ...SITE }),
      CLOSE,
      ...read('buildings.Well', 'farmer.money', 'bag.Stone', 'counters'),
      // The first of these nights leads to the Egg Festival.
      ...[1, 2, 3].flatMap(() => [...NIGHT, ...read('buildings.Well', 'villagers.Robin.location')]),
    ],
  },
];
