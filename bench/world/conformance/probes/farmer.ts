// Probes of what the farmer starts with, and of tiring, resting and learning.

import { TICKS_PER_TEN_MINUTES } from '../../../../harness/contract/protocol/actions.js';
import { rules } from '../../sim/core/rules.js';
import { clearingRules } from '../../sim/mechanics/clearing/tables.js';
import { crop } from '../../sim/mechanics/farming/probe-steps.js';
import { forageRules } from '../../sim/mechanics/forage/tables.js';
import type { Probe, Step } from '../probe.js';
import {
  clock,
  edit,
  give,
  interact,
  level,
  NIGHT,
  object,
  PLACE,
  read,
  SETTLE,
  SLEEP,
  stamina,
  TIERS,
  TO_BED,
  thing,
  times,
} from '../steps.js';

const { gift, forageExperience } = forageRules();
const { stackSize, levelExperience } = rules();
const { treeHits, stumpHits } = clearingRules();
const PARSNIP_EXPERIENCE = 8;

/** One short of the first level, and then the one that reaches it. */
function levelling(skill: string, each: number, ...deed: Step[]): Step[] {
  const reached = read(`farmer.levels.${skill}`);
  return [
    ...times(Math.ceil((levelExperience[0] ?? 0) / each) - 1, ...deed),
    ...reached,
    ...deed,
    ...reached,
  ];
}

export const FARMER: readonly Probe[] = [
  {
    name: 'new-farm',
    rules: ['start'],
    setup: [],
    steps: [
      ...read('world', 'farmer.money', 'farmer.stamina', 'farmer.health', 'slots'),
      ...PLACE,
      edit({ type: 'place', location: gift.location, x: gift.x, y: gift.y + 1 }),
      interact(gift),
      SETTLE,
      ...read(`bag.${gift.item}`),
    ],
  },
  { name: 'stacks', rules: ['stackSize'], steps: [give('Wood', stackSize + 1), ...read('slots')] },
  {
    name: 'cans',
    rules: ['canCapacity', 'items.tier'],
    steps: TIERS.flatMap((tier) => [
      ...(tier ? [give(`${tier}Watering Can`)] : []),
      ...read('farmer.can.capacity'),
      edit({ type: 'take', item: `(T)${tier.trim()}WateringCan` }),
    ]),
  },
  {
    name: 'stamina',
    rules: ['swingStamina'],
    steps: [
      ...['Hoe', 'Pickaxe', 'Axe', 'Scythe'].flatMap((use) => [{ use }, ...read('farmer.stamina')]),
      level('farming', 4),
      { use: 'Hoe' },
      ...read('farmer.stamina'),
    ],
  },
  {
    name: 'collapse-late',
    rules: ['collapse', 'sleepLoss'],
    steps: [
      stamina(10),
      clock(2550),
      { act: { type: 'wait', ticks: 2 * TICKS_PER_TEN_MINUTES } },
      SETTLE,
      ...read('farmer.passedOut', 'farmer.money', 'farmer.stamina', 'world.day'),
    ],
  },
  {
    name: 'collapse-spent',
    rules: ['collapse', 'sleepLoss'],
    steps: [
      edit({ type: 'money', money: 20_000 }),
      stamina(-12),
      { use: 'Hoe' },
      SETTLE,
      ...read('farmer.passedOut'),
      { use: 'Hoe' },
      SETTLE,
      ...read('farmer.passedOut', 'farmer.money', 'farmer.stamina'),
    ],
  },
  {
    name: 'late-nights',
    rules: ['sleepLoss'],
    steps: [2430, 2500, 2530].flatMap((time) => [
      stamina(10),
      TO_BED,
      clock(time),
      SLEEP,
      ...read('farmer.stamina'),
    ]),
  },
  {
    name: 'exhausted-night',
    rules: ['sleepLoss'],
    steps: [stamina(1), { use: 'Hoe' }, ...read('farmer.exhausted'), ...NIGHT, ...read('farmer.stamina')],
  },
  {
    name: 'farming-level',
    rules: ['levelExperience', 'harvestExperience'],
    steps: levelling('farming', PARSNIP_EXPERIENCE, crop('Parsnip', 0), interact()),
  },
  {
    name: 'foraging-level',
    rules: ['experience'],
    steps: [...levelling('foraging', forageExperience, object('Leek'), interact()), ...read('counters')],
  },
  {
    name: 'levels',
    rules: ['levelExperience'],
    steps: levelExperience.flatMap((_, below) => [
      level('farming', below + 1),
      ...read('experience.farming'),
    ]),
  },
  {
    name: 'experience',
    rules: ['experience'],
    steps: [
      [thing('tree'), ...times(treeHits[0] ?? 1, { use: 'Axe' })],
      [thing('stump'), ...times(stumpHits[0] ?? 1, { use: 'Axe' })],
      [thing('twig'), { use: 'Axe' }],
      [thing('stone'), { use: 'Pickaxe' }],
      [object('Leek'), interact()],
    ].flatMap((deed) => [level('foraging', 0), level('mining', 0), ...deed, ...read('experience')]),
  },
];
