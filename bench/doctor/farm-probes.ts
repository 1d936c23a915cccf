// Probes of the basic actions, the farmer, clearing, crops and weather.
import { TICKS_PER_TEN_MINUTES } from '../../harness/protocol/actions.js';
import type { Drops } from '../sim/mechanics.js';
import { rules } from '../sim/rules.js';
import { type Probe, type Reading, type Rule, TARGET } from './probe.js';
import {
  crop,
  date,
  edit,
  give,
  interact,
  likely,
  NIGHT,
  onEachTile,
  read,
  SAMPLE,
  SETTLE,
  SLEEP,
  soil,
  TICKS,
  TO_BED,
  TO_YARD,
  thing,
  times,
  walk,
} from './steps.js';

export const UNPROBED_FARM: Partial<Record<Rule, string>> = {
  coalChance: 'Telling so small a chance from none takes hundreds of stones.',
  rainChance: 'Measuring it takes hundreds of nights.',
  snowChance: 'Measuring it takes several winters.',
  crows: 'Measuring how often they come takes hundreds of nights.',
  giftQuality: 'No edit gives an item of quality, and chance decides which slot a harvested one is in.',
  saplings: 'No edit plants a sapling, and the state does not give the stage of a wild one.',
};

const RULES = rules();
const { start, quality, treeSeeds } = RULES;
const TIERS = ['', 'Copper ', 'Steel ', 'Gold ', 'Iridium '];
const PLACE = read('farmer.location', 'farmer.x', 'farmer.y');

function drops(table: Drops): Reading[] {
  return table.map(({ item, min, max }) => ({ read: `bag.${item}`, between: [min, max] }));
}

/** One hit short of what the table says, the thing must still stand. */
function felling(kind: 'tree' | 'stump', hits: readonly number[]): Probe['steps'] {
  return TIERS.flatMap((tier, index) => {
    const use = `${tier}Axe`;
    const left = read('tile.thing.name');
    return [
      ...(tier ? [give(use)] : []),
      thing(kind),
      ...times((hits[index] ?? 1) - 1, { use }),
      ...left,
      { use },
      ...left,
    ];
  });
}

const ACTIONS: readonly Probe[] = [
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
      edit({ type: 'stamina', stamina: 0 }),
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
      edit({ type: 'clear', location: 'Farm', x: 71, y: 27, width: 1, height: 1 }),
      edit({ type: 'place', location: 'Farm', x: 71, y: 27 }),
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
    steps: [
      SLEEP,
      edit({ type: 'stamina', stamina: 10 }),
      ...NIGHT,
      ...read('world', 'farmer.stamina'),
      ...PLACE,
    ],
  },
];

const FARMER: readonly Probe[] = [
  {
    name: 'new-farm',
    rules: ['start'],
    setup: [],
    steps: [
      ...read('world', 'farmer.money', 'farmer.stamina', 'farmer.health', 'slots'),
      ...PLACE,
      edit({ type: 'place', location: start.gift.location, x: start.gift.x, y: start.gift.y + 1 }),
      interact(start.gift),
      SETTLE,
      ...read(`bag.${start.gift.item}`),
    ],
  },
  { name: 'stacks', rules: ['stackSize'], steps: [give('Wood', RULES.stackSize + 1), ...read('slots')] },
  {
    name: 'cans',
    rules: ['canCapacity'],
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
      edit({ type: 'level', skill: 'farming', level: 4 }),
      { use: 'Hoe' },
      ...read('farmer.stamina'),
    ],
  },
  {
    name: 'collapse-late',
    rules: ['collapse', 'sleepLoss'],
    steps: [
      edit({ type: 'stamina', stamina: 10 }),
      edit({ type: 'time', time: 2550 }),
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
      edit({ type: 'stamina', stamina: -14 }),
      { use: 'Hoe' },
      SETTLE,
      ...read('farmer.passedOut', 'farmer.money', 'farmer.stamina'),
    ],
  },
  {
    name: 'late-nights',
    rules: ['sleepLoss'],
    steps: [2430, 2500, 2530].flatMap((time) => [
      edit({ type: 'stamina', stamina: 10 }),
      TO_BED,
      edit({ type: 'time', time }),
      SLEEP,
      ...read('farmer.stamina'),
    ]),
  },
];

const CLEARING: readonly Probe[] = [
  { name: 'trees', rules: ['treeHits'], steps: felling('tree', RULES.treeHits) },
  { name: 'stumps', rules: ['stumpHits'], steps: felling('stump', RULES.stumpHits) },
  {
    name: 'tree-drops',
    rules: ['treeDrops', 'treeHealth'],
    steps: [
      thing('tree'),
      ...read('tile.thing'),
      ...times(RULES.treeHits[0] ?? 1, { use: 'Axe' }),
      ...read('tile.thing', `bag.${treeSeeds.items.oak}`),
      ...drops(RULES.treeDrops),
    ],
  },
  {
    name: 'tree-seeds',
    rules: ['treeSeeds'],
    steps: [
      edit({ type: 'level', skill: 'foraging', level: treeSeeds.foraging }),
      give('Iridium Axe'),
      ...SAMPLE.slice(0, 8).flatMap((at) => [
        edit({ type: 'place', ...TARGET, x: at.x, y: at.y - 1 }),
        thing('tree', at),
        ...times(RULES.treeHits[4] ?? 1, { use: 'Iridium Axe', at }),
      ]),
      { read: `bag.${treeSeeds.items.oak}`, between: [1, 8 * treeSeeds.max] },
    ],
  },
  {
    name: 'stump-drops',
    rules: ['stumpDrops'],
    steps: [thing('stump'), ...times(RULES.stumpHits[0] ?? 1, { use: 'Axe' }), ...drops(RULES.stumpDrops)],
  },
  {
    name: 'twig-drops',
    rules: ['twigDrops'],
    steps: [thing('twig'), { use: 'Axe' }, ...drops(RULES.twigDrops)],
  },
  {
    name: 'stone-drops',
    rules: ['stoneDrops'],
    steps: [thing('stone'), { use: 'Pickaxe' }, ...drops(RULES.stoneDrops)],
  },
  {
    name: 'weed-drops',
    rules: ['weedDrops'],
    steps: [
      ...onEachTile((at) => [thing('weeds', at), { use: 'Scythe', at }]),
      ...RULES.weedDrops.map(({ item, chance }) => ({ read: `bag.${item}`, between: likely(chance) })),
    ],
  },
  {
    name: 'right-tool',
    rules: ['clearedBy'],
    steps: ['Axe', 'Hoe', 'Pickaxe', 'Scythe'].flatMap((use) => [
      ...(['weeds', 'grass', 'stone', 'twig'] as const).flatMap((kind) => [
        thing(kind),
        { use },
        ...read('tile.thing.name'),
      ]),
      ...[false, true].flatMap((dead) => [
        crop('Parsnip', 2, TARGET, dead),
        { use },
        ...read('tile.crop.dead'),
      ]),
    ]),
  },
];

const NATURE: readonly Probe[] = [
  { name: 'growth', steps: [crop('Parsnip', 2), ...NIGHT, ...read('tile'), ...NIGHT, ...read('tile')] },
  { name: 'regrowth', steps: [crop('Green Bean', 0), interact(), ...read('tile', 'bag.Green Bean')] },
  {
    name: 'season-end',
    steps: [date('spring', 28), crop('Parsnip', 2), ...NIGHT, ...read('world.season', 'tile.crop.dead')],
  },
  {
    name: 'crop-days',
    steps: RULES.crops.flatMap(({ name, seasons: [season = 'spring'] }) => [
      date(season, 2),
      crop(name, 99),
      ...read('tile.crop'),
    ]),
  },
  {
    name: 'quality',
    rules: ['quality'],
    steps: [
      edit({ type: 'level', skill: 'farming', level: 10 }),
      ...onEachTile((at) => [crop('Parsnip', 0, at), interact(at)]),
      { read: 'qualities.2', between: likely(quality.gold + 10 * quality.goldPerLevel) },
    ],
  },
  {
    name: 'mixed-seeds',
    rules: ['mixedSeeds'],
    steps: [
      give('Mixed Seeds', 30),
      ...(['spring', 'summer', 'fall'] as const).flatMap((season) => [
        date(season, 2),
        ...times(
          10,
          soil(),
          { use: 'Mixed Seeds' },
          { read: 'tile.crop.name', oneOf: RULES.mixedSeeds[season] },
        ),
      ]),
    ],
  },
  {
    name: 'bare-soil',
    rules: ['soilRevertChance'],
    steps: [
      ...SAMPLE.map((at) => soil(at)),
      ...times(5, ...NIGHT),
      { read: 'farm.soil', between: likely((1 - RULES.soilRevertChance) ** 5) },
    ],
  },
  {
    name: 'first-days',
    rules: ['firstDays'],
    setup: [],
    steps: [
      ...read('world.weather'),
      ...times(RULES.firstDays.length - 1, ...NIGHT, ...read('world.weather')),
    ],
  },
  {
    name: 'fixed-weather',
    rules: ['fixedWeather'],
    setup: [],
    steps: RULES.fixedWeather
      .filter(({ season, day }) => season !== 'spring' || day > 1)
      .flatMap(({ season, day }) => [
        day > 1
          ? date(season, day - 1)
          : date(season === 'summer' ? 'spring' : season === 'fall' ? 'summer' : 'fall', 28),
        ...NIGHT,
        ...read('world.day', 'world.weather'),
      ]),
  },
  {
    name: 'wild-farm',
    rules: ['wildGrowth', 'grassPatches'],
    setup: [],
    steps: Object.entries({ Weeds: 100, Stone: 70, Twig: 50, Tree: 40, Sapling: 25, Grass: 200 }).map(
      ([name, within]) => ({ read: `farm.${name}`, within }),
    ),
  },
];

export const FARM_PROBES: readonly Probe[] = [...ACTIONS, ...FARMER, ...CLEARING, ...NATURE];
