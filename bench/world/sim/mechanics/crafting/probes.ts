// Probes of items, storage, crafting, food and mail.

import { SKILLS } from '../../../../../harness/contract/protocol/state.js';
import { itemsOf } from '../../../../../harness/tools/farmer/bag.js';
import { emptyBag, measure, repeat, survey } from '../../../conformance/measures.js';
import { likely } from '../../../conformance/odds.js';
import type { ProbePlayer } from '../../../conformance/player.js';
import type { Probe } from '../../../conformance/probe.js';
import {
  act,
  CLOSE,
  edit,
  FIRST_FREE_SLOT,
  give,
  idOf,
  interact,
  level,
  NIGHT,
  object,
  onEachTile,
  REFRESH,
  read,
  sampleDay,
  stamina,
  standAt,
  TICKS,
  times,
} from '../../../conformance/steps.js';
import { SAMPLE, TARGET } from '../../../conformance/yard.js';
import { catalogue } from '../../core/items.js';
import { forageRules } from '../forage/tables.js';
import { crafting } from './tables.js';

const { items } = catalogue();
const { forageQuality } = forageRules();
const { recipes } = crafting();
const slot = FIRST_FREE_SLOT;
const { x, y } = TARGET;
const LEEKS = 4 * SAMPLE.length;

/** The level at which each recipe becomes known, as `farming 2`. */
async function unlocks(player: ProbePlayer): Promise<Record<string, string>> {
  const learnt: Record<string, string> = {};
  const note = (when: string): void => {
    for (const { name } of recipes) if (player.state.recipes.has(name)) learnt[name] ??= when;
  };
  note('start');
  for (const skill of SKILLS) {
    for (let to = 1; to <= 10; to++) {
      await player.do(level(skill, to));
      note(`${skill} ${to}`);
    }
  }
  return learnt;
}

export const PROBES: readonly Probe[] = [
  {
    name: 'items',
    rules: [
      'items.id',
      'items.name',
      'items.kind',
      'items.price',
      'items.edibility',
      'crops.seedName',
      'crops.seedPrice',
      'crops.produce',
    ],
    steps: survey('look at each item', items, async (player, { name }) => {
      await emptyBag(player);
      await player.do(give(name));
      return itemsOf(player.state.farmer)[0];
    }),
  },
  {
    name: 'prices',
    rules: ['pricePerQuality', 'food'],
    steps: [
      ...[1, 2, 4].map((quality) => give('Parsnip', 1, quality)),
      ...[0, 1, 2].flatMap((n) => read(`farmer.bag.${slot + n}`)),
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
      level('farming', 1),
      ...read('recipes.Scarecrow', 'recipes.Sprinkler'),
    ],
  },
  {
    name: 'recipes',
    rules: ['recipes.name', 'recipes.needs', 'recipes.unlock'],
    steps: [
      measure('gain every level', unlocks),
      ...read('measured'),
      ...survey('learn each recipe', recipes, async (player, { name }) => {
        await player.do(edit({ type: 'recipe', recipe: name }));
        const recipe = player.state.recipes.get(name);
        return {
          ...recipe,
          needs: Object.fromEntries(recipe?.needs.map((need) => [need.name, need.count]) ?? []),
        };
      }),
    ],
  },
  {
    name: 'eat',
    rules: ['food', 'actionTicks'],
    steps: [
      give('Leek', 2),
      stamina(100),
      edit({ type: 'health', health: 10 }),
      act({ type: 'eat', slot }),
      TICKS,
      ...read('farmer.stamina', 'farmer.health', 'slots', 'counters'),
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
  {
    name: 'forage-quality',
    rules: ['forageQuality'],
    steps: [
      level('foraging', 10),
      measure(`pick ${LEEKS} leeks`, (player) =>
        repeat(LEEKS / SAMPLE.length, (day) =>
          player.do(sampleDay(day), ...REFRESH, ...onEachTile((at) => [object('Leek', at), interact(at)])),
        ),
      ),
      { read: 'qualities.2', between: likely(10 / forageQuality.gold, LEEKS) },
      {
        read: 'qualities.1',
        between: likely(((1 - 10 / forageQuality.gold) * 10) / forageQuality.silver, LEEKS),
      },
    ],
  },
];
