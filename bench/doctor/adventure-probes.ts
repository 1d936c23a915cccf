// The probes of companions, the mines, fishing and free play.
import type { Action } from '../../harness/protocol/actions.js';
import type { Edit } from '../../harness/protocol/edits.js';
import { COMPANIONS } from '../../harness/protocol/state.js';
import { type Probe, type Rule, STAND, type Step, TARGET } from './probe.js';
import { crop, date, edit, give, NIGHT, read, SETTLE, TICKS, TO_BED, thing, times } from './steps.js';

const CHANCE = 'Measuring it takes hundreds of tries.';
const LAYOUT = "The simulator's floors are its own, and are not meant to match the game's.";
const SHORE = "It needs a shore off the farm, and the simulator's are sketches at other coordinates.";

export const UNPROBED_ADVENTURE: Partial<Record<Rule, string>> = {
  opensOnDay: "The simulator's Mountain is a sketch, so no one walk reaches both entrances.",
  firstWeapon: 'The game gives it in a cutscene, on a walk in from the Mountain.',
  copperFromFloor: CHANCE,
  dailyLuck: 'The state does not show luck.',
  geodeChance: CHANCE,
  critical: CHANCE,
  floors: LAYOUT,
  cave: LAYOUT,
  rocks: LAYOUT,
  monstersPerFloor: LAYOUT,
  combatTicks: "The game's monsters move by pixels and by chance, and keep no beat.",
  biteChance: SHORE,
  missChance: SHORE,
  catchExperience: SHORE,
  fish: SHORE,
};

const [ONE] = COMPANIONS;
const AT = { x: TARGET.x, y: TARGET.y };
/** The first slot after the farmer's tools. */
const slot = 5;
const SCYTHE_SLOT = 4;
const SUMMON = edit({ type: 'summon' });
const IN_YARD: readonly Step[] = [SUMMON, edit({ type: 'place', ...STAND, player: ONE })];
const BANK = { location: 'Farm', x: 69, y: 30 };
const POND = { x: 70, y: 30 };
const CLEAR_BANK = edit({ type: 'clear', ...BANK, width: 1, height: 1 });
const BY_A_SLIME: readonly Step[] = [...floorWith({ monsters: ['Green Slime'] }), { beside: 'Green Slime' }];

function order(act: Action): Step {
  return { act, by: ONE };
}

function own(...paths: string[]): Step[] {
  return read(...paths.map((path) => `players.${ONE}.${path}`));
}

function floorWith(stock: Partial<Extract<Edit, { type: 'stock' }>>): Step[] {
  return [
    date('spring', 6),
    edit({ type: 'floor', floor: 2 }),
    SETTLE,
    edit({ type: 'stock', stones: 0, copper: 0, monsters: [], ladder: false, ...stock }),
  ];
}

const COMPANY: readonly Probe[] = [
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
      ...floorWith({ monsters: ['Green Slime'] }),
      { beside: 'Green Slime', by: ONE },
      TO_BED,
      edit({ type: 'health', health: 1, player: ONE }),
      order({ type: 'wait', ticks: 6000 }),
      ...own('location', 'health', 'passedOut'),
      ...read('farmer.money', 'farmer.passedOut'),
    ],
  },
];

const MINES: readonly Probe[] = [
  {
    name: 'copper',
    rules: ['rockHealth', 'copper', 'ladder'],
    steps: [
      ...floorWith({ copper: 1 }),
      { beside: 'Copper Node' },
      ...times(3, { use: 'Pickaxe' }, ...read('counters.cleared Copper Node')),
      { read: 'bag.Copper Ore', between: [1, 3] },
      { beside: 'Ladder', interact: true },
      SETTLE,
      ...read('farmer.location', 'counters.deepest'),
    ],
  },
  {
    name: 'attack',
    rules: ['swordDamage', 'monsters'],
    steps: [
      give('Rusty Sword'),
      ...BY_A_SLIME,
      ...read('monsters.Green Slime.maxHealth'),
      { act: { type: 'attack', slot } },
      // Down to a critical blow's.
      { read: 'monsters.Green Slime.health', between: [9, 22] },
      ...read('farmer.stamina'),
    ],
  },
  {
    name: 'scythe-blow',
    rules: ['scytheDamage'],
    steps: [
      ...BY_A_SLIME,
      { act: { type: 'attack', slot: SCYTHE_SLOT } },
      { read: 'monsters.Green Slime.health', between: [21, 23] },
    ],
  },
  {
    name: 'knock-out',
    rules: ['knockOut', 'comeRound'],
    steps: [
      ...BY_A_SLIME,
      edit({ type: 'health', health: 1 }),
      { act: { type: 'wait', ticks: 6000 } },
      SETTLE,
      ...read('farmer.location', 'farmer.x', 'farmer.y', 'farmer.health', 'farmer.passedOut', 'world.day'),
      { read: 'farmer.money', between: [375, 475] },
    ],
  },
];

const PASTIMES: readonly Probe[] = [
  {
    name: 'fish',
    rules: ['castStamina', 'biteMs', 'fishingTicks', 'trash'],
    steps: [
      give('Bamboo Pole'),
      CLEAR_BANK,
      edit({ type: 'place', ...BANK }),
      { act: { type: 'fish', slot, ...POND } },
      { read: 'ticks', between: [100, 1600] },
      {
        read: `farmer.bag.${slot + 1}.name`,
        oneOf: ['Trash', 'Driftwood', 'Broken Glasses', 'Broken CD', 'Soggy Newspaper', 'Joja Cola'],
      },
      ...read('farmer.stamina', 'farmer.free'),
    ],
  },
  {
    name: 'companion-fish',
    steps: [
      CLEAR_BANK,
      SUMMON,
      edit({ type: 'place', ...BANK, player: ONE }),
      order({ type: 'fish', slot: slot + 1, ...POND }),
      ...own('stamina', `bag.${slot + 2}.count`),
    ],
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

export const ADVENTURE_PROBES: readonly Probe[] = [...COMPANY, ...MINES, ...PASTIMES];
