// Probes of walking, tools, menus and the clock: the actions that every scenario needs.

import { TICKS_PER_TEN_MINUTES } from '../../../../harness/contract/protocol/actions.js';
import { crop } from '../../sim/mechanics/farming/probe-steps.js';
import type { Probe } from '../probe.js';
import {
  edit,
  give,
  interact,
  NIGHT,
  PLACE,
  place,
  read,
  SETTLE,
  SLEEP,
  soil,
  stamina,
  standAt,
  TICKS,
  TO_YARD,
  thing,
  walk,
} from '../steps.js';
import { TARGET } from '../yard.js';

export const ACTIONS: readonly Probe[] = [
  {
    name: 'walk',
    rules: ['stepTicks'],
    steps: [walk([65, 19], [66, 19], [67, 19], [67, 20], [67, 21]), TICKS, ...PLACE],
  },
  {
    name: 'walk-slowed',
    rules: ['stepTicks'],
    steps: [
      ...[20, 21, 22, 23].map((y) => thing('grass', { x: 64, y })),
      walk([64, 20], [64, 21], [64, 22], [64, 23]),
      TICKS,
      TO_YARD,
      stamina(0),
      walk([65, 19], [66, 19], [67, 19], [68, 19]),
      TICKS,
    ],
  },
  { name: 'walk-blocked', steps: [thing('stone'), walk([64, 20]), ...PLACE, walk([60, 22])] },
  {
    name: 'doors',
    steps: [
      edit({ type: 'place', location: 'Farm', x: 64, y: 15 }),
      interact({ x: 64, y: 14 }),
      ...PLACE,
      walk([3, 12]),
      ...PLACE,
    ],
  },
  {
    name: 'action-times',
    rules: ['actionTicks'],
    steps: [
      { use: 'Scythe' },
      TICKS,
      place('Farm', { x: 64, y: 15 }),
      interact({ x: 64, y: 14 }),
      TICKS,
      ...NIGHT,
      TICKS,
    ],
  },
  {
    name: 'till',
    rules: ['actionTicks'],
    steps: [{ use: 'Hoe' }, TICKS, ...read('tile'), { use: 'Hoe', at: { x: 60, y: 22 } }],
  },
  {
    name: 'sow',
    steps: [
      give('Parsnip Seeds', 2),
      { use: 'Parsnip Seeds' },
      ...read('bag.Parsnip Seeds'),
      soil(),
      { use: 'Parsnip Seeds' },
      ...read('tile', 'bag.Parsnip Seeds', 'counters.sown Parsnip'),
    ],
  },
  {
    name: 'water',
    rules: ['actionTicks'],
    steps: [soil(), { use: 'Watering Can' }, TICKS, ...read('tile', 'farmer.can', 'farmer.stamina')],
  },
  {
    name: 'refill',
    steps: [
      edit({ type: 'water', water: 0 }),
      ...standAt({ x: 71, y: 27 }),
      { use: 'Watering Can', at: { x: 71, y: 28 } },
      ...read('farmer.can', 'farmer.stamina'),
    ],
  },
  {
    name: 'harvest',
    rules: ['actionTicks'],
    steps: [
      crop('Parsnip', 0),
      interact(),
      TICKS,
      ...read('tile.crop', 'bag.Parsnip', 'counters.harvested Parsnip'),
    ],
  },
  {
    name: 'reap',
    steps: [
      crop('Kale', 0),
      interact(),
      ...read('tile.crop'),
      { use: 'Scythe' },
      ...read('tile.crop', 'bag.Kale'),
    ],
  },
  {
    name: 'choose',
    steps: [
      edit({ type: 'dialogue', text: 'Go on?', choices: ['Yes', 'No'] }),
      SETTLE,
      ...read('farmer.menu'),
      { act: { type: 'close' } },
      { act: { type: 'choose', index: 1 } },
      ...read('farmer.menu', 'farmer.free'),
    ],
  },
  {
    name: 'close',
    steps: [
      edit({ type: 'dialogue', text: 'Good morning.', choices: [] }),
      walk([64, 20]),
      { act: { type: 'close' } },
      ...read('farmer.menu', 'farmer.free'),
    ],
  },
  {
    name: 'wait',
    steps: [{ act: { type: 'wait', ticks: 6.5 * TICKS_PER_TEN_MINUTES } }, ...read('ticks', 'world.time')],
  },
  { name: 'settle', steps: [SETTLE, ...read('ticks', 'farmer.free')] },
  {
    name: 'sleep',
    steps: [SLEEP, stamina(10), ...NIGHT, ...read('world', 'farmer.stamina'), ...PLACE],
  },
  {
    name: 'face-and-say',
    steps: [
      { act: { type: 'face', direction: 3 } },
      { act: { type: 'say', text: 'Hello' } },
      ...read('farmer.facing', 'farmer.menu'),
    ],
  },
  {
    name: 'shortcuts',
    steps: [
      thing('twig'),
      ...(['clear', 'hoe', 'water'] as const).flatMap((work) => [
        edit({ type: 'shortcut', ...TARGET, work }),
        ...read('tile'),
      ]),
      crop('Parsnip', 0),
      edit({ type: 'shortcut', ...TARGET, work: 'harvest' }),
      ...read('tile', 'bag.Parsnip', 'farmer.stamina'),
    ],
  },
];
