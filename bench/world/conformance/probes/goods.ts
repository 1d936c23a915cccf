import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { catalogue } from '../../sim/core/items.js';
import { emptyBag, survey } from '../measures.js';
import type { Probe } from '../probe.js';
import { act, edit, FIRST_FREE_SLOT, give, read, stamina, TICKS } from '../steps.js';

const { items } = catalogue();
const slot = FIRST_FREE_SLOT;

export const GOODS: readonly Probe[] = [
  {
    name: 'items',
    rules: ['items.id', 'items.name', 'items.kind', 'items.price', 'items.edibility', 'crops.seedName'],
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
];
