// The probes of companions, the mines, fishing and free play.
import type { Action } from '../../harness/protocol/actions.js';
import type { Edit } from '../../harness/protocol/edits.js';
import { COMPANIONS } from '../../harness/protocol/state.js';
import { type FishRule, fishing, mines } from '../sim/adventure-tables.js';
import { type Probe, type Rule, STAND, type Step, TARGET } from './probe.js';
import {
  crop,
  date,
  edit,
  give,
  idOf,
  likely,
  NIGHT,
  read,
  SAMPLE,
  SETTLE,
  TICKS,
  TO_BED,
  thing,
  times,
} from './steps.js';

const CHANCE = 'Measuring it takes hundreds of tries.';
const LAYOUT = "The simulator's floors are its own, and are not meant to match the game's.";

export const UNPROBED_ADVENTURE: Partial<Record<Rule, string>> = {
  dailyLuck: 'The state does not show luck.',
  geodeChance: CHANCE,
  critical: CHANCE,
  cave: LAYOUT,
  rocks: LAYOUT,
  monstersPerFloor: LAYOUT,
  combatTicks: "The game's monsters move by pixels and by chance, and keep no beat.",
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

function take(name: string): Step {
  return edit({ type: 'take', item: idOf(name) });
}

/** At a spring noon, and the level that the sample's first few fish give. */
const SEA_FISH = fishing().fish.filter(
  ({ maps, seasons }) => maps.includes('Beach') && seasons?.includes('spring'),
);
const SEA_LEVEL = 1;

/** That a cast lands this fish, when it and the others are tried in a random order. */
function catchChance(wanted: FishRule, about: readonly FishRule[] = SEA_FISH): number {
  const { biteChance, missChance } = fishing();
  const kept = 1 - missChance.perDifficulty * wanted.difficulty + missChance.perLevel * SEA_LEVEL;
  const ifFirst = about.map((first) => {
    const bites = first.chance + biteChance.perLevel * SEA_LEVEL;
    if (first === wanted) return bites * kept;
    return (
      (1 - bites) *
      catchChance(
        wanted,
        about.filter((other) => other !== first),
      )
    );
  });
  return ifFirst.reduce((sum, chance) => sum + chance) / about.length;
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
      ...floorWith({ monsters: ['Rock Crab'] }),
      { beside: 'Rock Crab', by: ONE },
      ...times(2, order({ type: 'attack', slot })),
      { read: 'monsters.Rock Crab.health', between: [1, 29] },
    ],
  },
];

const MINES: readonly Probe[] = [
  {
    name: 'mine-entrance',
    rules: ['opensOnDay', 'firstWeapon'],
    steps: [
      date('spring', mines().opensOnDay),
      edit({ type: 'place', location: 'Mountain', x: 54, y: 5 }),
      SETTLE,
      { act: { type: 'walk', path: [[54, 4]] }, anyEnding: true },
      SETTLE,
      ...read('farmer.location', `bag.${mines().firstWeapon}`),
    ],
  },
  {
    name: 'first-floor',
    rules: ['copperFromFloor'],
    // A night makes the floors anew.
    steps: [
      date('spring', 6),
      ...times(
        3,
        edit({ type: 'floor', floor: mines().copperFromFloor - 1 }),
        ...read('here.Copper Node'),
        ...NIGHT,
        SETTLE,
      ),
    ],
  },
  {
    name: 'last-floor',
    rules: ['floors'],
    steps: [
      date('spring', 6),
      edit({ type: 'floor', floor: mines().floors }),
      ...read('here.Stone', 'here.Ladder', 'monsters'),
    ],
  },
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
    name: 'sea-fish',
    rules: ['fish', 'biteChance', 'missChance', 'catchExperience'],
    steps: [
      give('Bamboo Pole'),
      // The tools go, to leave room for what bites only in the game.
      ...['Axe', 'Hoe', 'Watering Can', 'Pickaxe', 'Scythe'].map(take),
      edit({ type: 'place', location: 'Beach', x: 38, y: 0 }),
      SETTLE,
      ...times(
        SAMPLE.length,
        edit({ type: 'time', time: 1200 }),
        edit({ type: 'stamina', stamina: 100 }),
        { cast: 'Bamboo Pole' },
        ...[...SEA_FISH.map(({ name }) => name), ...fishing().trash].map(take),
      ),
      ...SEA_FISH.map((one) => ({ read: `counters.caught ${one.name}`, between: likely(catchChance(one)) })),
      { read: 'farmer.levels.fishing', between: [1, 3] },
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
