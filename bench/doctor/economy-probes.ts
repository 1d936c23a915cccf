// The probes of the shop, storage, crafting, food, mail, skills and villagers.
import type { Action } from '../../harness/protocol/actions.js';
import { TASTES, type Taste } from '../sim/mechanics.js';
import { rules } from '../sim/rules.js';
import { type Probe, type Step, TARGET } from './probe.js';
import {
  crop,
  date,
  edit,
  give,
  idOf,
  interact,
  likely,
  NIGHT,
  onEachTile,
  read,
  SETTLE,
  TICKS,
  TO_YARD,
  times,
} from './steps.js';

const { forageQuality, levelExperience, experience } = rules();
/** The first slot after the tools. */
const slot = 5;
const { x, y } = TARGET;
const CLOSE = act({ type: 'close' });
const LEWIS = edit({ type: 'villager', villager: 'Lewis', ...TARGET });
const FOR_LEWIS: Record<Taste, string> = {
  love: 'Hot Pepper',
  like: 'Parsnip',
  neutral: 'Bread',
  dislike: 'Wood',
  hate: 'Sap',
};

function act(action: Action): Step {
  return { act: action };
}

function object(name: string, at: { x: number; y: number } = TARGET): Step {
  return edit({ type: 'object', ...TARGET, ...at, item: idOf(name), holds: [] });
}

/** On a tile of the farm that may have debris on it. */
function standAt(at: { x: number; y: number }): Step[] {
  const place = { location: 'Farm', ...at };
  return [edit({ type: 'clear', ...place, width: 1, height: 1 }), edit({ type: 'place', ...place })];
}

const OPEN_SHOP: readonly Step[] = [
  edit({ type: 'time', time: 1000 }),
  edit({ type: 'villager', villager: 'Pierre', location: 'SeedShop', x: 4, y: 17 }),
  edit({ type: 'place', location: 'SeedShop', x: 4, y: 19 }),
  SETTLE,
  interact({ x: 4, y: 18 }),
];

const GOODS: readonly Probe[] = [
  {
    name: 'buy',
    steps: [
      ...OPEN_SHOP,
      ...read('farmer.menu.kind', 'offers.Parsnip Seeds', 'offers.Cauliflower Seeds'),
      act({ type: 'buy', index: 0, count: 99 }),
      CLOSE,
      ...read('slots', 'farmer.money', 'counters'),
    ],
  },
  {
    name: 'sell',
    steps: [
      give('Parsnip', 3),
      give('Wood'),
      ...OPEN_SHOP,
      act({ type: 'sell', slot, count: 2 }),
      act({ type: 'sell', slot: slot + 1, count: 1 }),
      ...read('slots', 'farmer.money', 'counters'),
    ],
  },
  {
    name: 'ship',
    steps: [
      give('Parsnip', 3),
      ...standAt({ x: 71, y: 15 }),
      act({ type: 'put', slot, count: 2, x: 71, y: 14 }),
      ...read('bin', 'bag.Parsnip', 'counters'),
      ...NIGHT,
      ...read('bin', 'farmer.money'),
    ],
  },
  {
    name: 'chest',
    steps: [
      give('Wood', 9),
      object('Chest'),
      act({ type: 'put', slot, count: 5, x, y }),
      act({ type: 'take', index: 0, count: 2, x, y }),
      ...read('tile', 'slots', 'farmer.menu', 'counters'),
    ],
  },
  {
    name: 'craft',
    steps: [
      give('Wood', 60),
      ...times(2, act({ type: 'craft', recipe: 'Chest' })),
      { use: 'Chest' },
      ...read('recipes.Chest', 'tile', 'slots', 'counters'),
      edit({ type: 'level', skill: 'farming', level: 1 }),
      ...read('recipes.Scarecrow', 'recipes.Sprinkler'),
    ],
  },
  {
    name: 'sprinkler',
    steps: [
      object('Sprinkler', { x: x + 1, y }),
      crop('Parsnip', 3),
      ...NIGHT,
      ...read('tile.soil'),
      object('Sprinkler', { x: x + 1, y: y + 1 }),
      edit({ type: 'clear', ...TARGET, x: x + 1, width: 1, height: 1 }),
      ...NIGHT,
      ...read('tile.soil'),
    ],
  },
  {
    name: 'eat',
    rules: ['food', 'actionTicks'],
    steps: [
      give('Leek', 2),
      edit({ type: 'stamina', stamina: 100 }),
      act({ type: 'eat', slot }),
      TICKS,
      ...read('farmer.stamina', 'slots', 'counters'),
    ],
  },
  {
    name: 'discard',
    steps: [
      give('Wood', 5),
      act({ type: 'discard', slot, count: 2 }),
      act({ type: 'discard', slot: 0, count: 1 }),
      ...read('slots', 'farmer.money'),
    ],
  },
  {
    name: 'mail',
    steps: [
      edit({ type: 'mail', text: 'Enclosed.', money: 123, items: [{ item: idOf('Wood'), count: 7 }] }),
      ...standAt({ x: 68, y: 17 }),
      interact({ x: 68, y: 16 }),
      ...read('farmer.menu.kind'),
      CLOSE,
      ...read('farmer.mail', 'farmer.money', 'bag.Wood', 'counters'),
    ],
  },
];

/** One short of the first level, and then the one that reaches it. */
function levelling(skill: string, each: number, ...deed: Step[]): Step[] {
  const level = read(`farmer.levels.${skill}`);
  return [...times(Math.ceil((levelExperience[0] ?? 0) / each) - 1, ...deed), ...level, ...deed, ...level];
}

const PARSNIP_EXPERIENCE = 8;

const SKILLS: readonly Probe[] = [
  {
    name: 'farming-level',
    rules: ['levelExperience', 'harvestExperience'],
    steps: levelling('farming', PARSNIP_EXPERIENCE, crop('Parsnip', 0), interact()),
  },
  {
    name: 'foraging-level',
    rules: ['experience'],
    steps: [...levelling('foraging', experience.forage, object('Leek'), interact()), ...read('counters')],
  },
  {
    name: 'forage-quality',
    rules: ['forageQuality'],
    steps: [
      edit({ type: 'level', skill: 'foraging', level: 10 }),
      ...onEachTile((at) => [object('Leek', at), interact(at)]),
      { read: 'qualities.2', between: likely(10 / forageQuality.gold) },
    ],
  },
  {
    name: 'prices',
    rules: ['pricePerQuality'],
    steps: [
      edit({ type: 'level', skill: 'farming', level: 10 }),
      ...onEachTile((at) => [crop('Parsnip', 0, at), interact(at)]),
      ...read('prices.Parsnip 0', 'prices.Parsnip 1', 'prices.Parsnip 2'),
    ],
  },
];

const GIFT: readonly Step[] = [act({ type: 'give', slot, x, y }), CLOSE];

const VILLAGERS: readonly Probe[] = [
  {
    name: 'talk',
    rules: ['friendship'],
    steps: [
      LEWIS,
      interact(),
      CLOSE,
      ...read('villagers.Lewis', 'counters'),
      ...times(2, ...NIGHT, ...read('villagers.Lewis.friendship')),
    ],
  },
  {
    name: 'gift-limits',
    rules: ['friendship'],
    steps: [
      date('spring', 15),
      give('Parsnip', 9),
      ...times(3, LEWIS, ...GIFT, ...GIFT, ...read('villagers.Lewis', 'counters'), ...NIGHT, TO_YARD),
    ],
  },
  ...TASTES.map(
    (taste): Probe => ({
      name: `gift-${taste}`,
      rules: ['giftPoints'],
      steps: [
        LEWIS,
        edit({ type: 'friendship', villager: 'Lewis', points: 100 }),
        give(FOR_LEWIS[taste]),
        ...GIFT,
        ...read('villagers.Lewis.friendship'),
      ],
    }),
  ),
];

export const ECONOMY_PROBES: readonly Probe[] = [...GOODS, ...SKILLS, ...VILLAGERS];
