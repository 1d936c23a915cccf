import type { Action } from '../../../../../harness/contract/protocol/actions.js';
import { COMPANIONS } from '../../../../../harness/contract/protocol/state.js';
import type { Probe, Step } from '../../../conformance/probe.js';
import {
  date,
  edit,
  FIRST_FREE_SLOT,
  NIGHT,
  read,
  stock,
  TICKS,
  TO_BED,
  TO_MINES,
  thing,
  times,
} from '../../../conformance/steps.js';
import { BANK, POND, STAND, TARGET } from '../../../conformance/yard.js';
import { crop } from '../farming/probe-steps.js';

const [ONE] = COMPANIONS;
const AT = { x: TARGET.x, y: TARGET.y };
const slot = FIRST_FREE_SLOT;
const SUMMON = edit({ type: 'summon' });
const IN_YARD: readonly Step[] = [SUMMON, edit({ type: 'place', ...STAND, player: ONE })];

function order(act: Action): Step {
  return { act, by: ONE };
}

function own(...paths: string[]): Step[] {
  return read(...paths.map((path) => `players.${ONE}.${path}`));
}

export const PROBES: readonly Probe[] = [
  {
    name: 'summon',
    rules: ['companion'],
    steps: [
      { act: { type: 'summon' } },
      ...own('location', 'bag', 'stamina', 'health'),
      order({ type: 'sleep' }),
    ],
  },
  {
    name: 'companion-work',
    steps: [
      ...IN_YARD,
      TO_BED,
      crop('Parsnip', 0),
      order({ type: 'interact', ...AT }),
      { use: 'Watering Can', by: ONE },
      TICKS,
      thing('twig'),
      { use: 'Axe', by: ONE },
      ...own('stamina', 'can'),
      ...read(`bags.${ONE}.Parsnip`, `bags.${ONE}.Wood`, 'bag.Parsnip', 'farmer.stamina', 'counters'),
      edit({ type: 'stamina', stamina: 0, player: ONE }),
      { use: 'Hoe', by: ONE },
    ],
  },
  {
    name: 'companion-door',
    steps: [
      SUMMON,
      edit({ type: 'place', location: 'Farm', x: 64, y: 15, player: ONE }),
      order({ type: 'interact', x: 64, y: 14 }),
      ...own('location'),
      order({ type: 'walk', path: [[3, 12]] }),
      ...own('location', 'x', 'y'),
    ],
  },
  {
    name: 'companion-night',
    steps: [
      SUMMON,
      edit({ type: 'floor', floor: 1, player: ONE }),
      edit({ type: 'stamina', stamina: 0, player: ONE }),
      ...NIGHT,
      ...read('world.day'),
      ...own('location', 'stamina', 'health', 'free'),
    ],
  },
  {
    name: 'companion-alone',
    steps: [
      SUMMON,
      ...TO_MINES,
      stock({ monsters: ['Green Slime'] }),
      { beside: 'Green Slime', by: ONE },
      TO_BED,
      edit({ type: 'health', health: 1, player: ONE }),
      order({ type: 'wait', ticks: 6000 }),
      ...own('location', 'health', 'passedOut'),
      ...read('farmer.money', 'farmer.passedOut'),
    ],
  },
  {
    name: 'companion-ahead',
    // The game sets a floor's monsters up only once a real farmer is there. These are too far off to arrive.
    steps: [
      SUMMON,
      date('spring', 6),
      ...[2, 3, 4].flatMap((floor) => [
        edit({ type: 'floor', floor, player: ONE }),
        order({ type: 'wait', ticks: 10 }),
      ]),
      ...own('location'),
    ],
  },
  {
    name: 'companion-crab',
    // The farmer is on the floor, but too far off to draw the crab out of its shell.
    steps: [
      SUMMON,
      ...TO_MINES,
      stock({ monsters: ['Rock Crab'] }),
      { beside: 'Rock Crab', by: ONE },
      ...times(2, order({ type: 'attack', slot })),
      { read: 'monsters.Rock Crab.health', between: [1, 29] },
    ],
  },
  {
    name: 'companion-fish',
    steps: [
      edit({ type: 'clear', ...BANK, width: 1, height: 1 }),
      SUMMON,
      edit({ type: 'place', ...BANK, player: ONE }),
      order({ type: 'fish', slot: slot + 1, ...POND }),
      ...own('stamina', `bag.${slot + 2}.count`),
    ],
  },
];
