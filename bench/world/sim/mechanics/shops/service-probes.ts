// Probes of the other shops, and of what is sold besides goods.

import { measure, survey } from '../../../conformance/measures.js';
import type { Move, ProbePlayer } from '../../../conformance/player.js';
import type { Probe } from '../../../conformance/probe.js';
import {
  act,
  CLOSE,
  clock,
  date,
  edit,
  give,
  interact,
  place,
  read,
  SETTLE,
} from '../../../conformance/steps.js';
import { maps } from '../../core/maps.js';
import { people } from '../villagers/tables.js';
import { type Shop, shopKeptBy, shops } from './tables.js';

/** The farmer stands across the counter from the keeper, who is held there so that the hour does not matter. */
function open({ keeper, post }: Shop): Move[] {
  const across = maps()
    .get(post.location)
    ?.spots.find(({ x, y }) => Math.abs(x - post.x) + Math.abs(y - post.y) === 1);
  if (!across) throw new Error(`${keeper} has no counter.`);
  const known = people().villagers.some(({ name }) => name === keeper);
  return [
    clock(1200),
    ...(known ? [edit({ type: 'villager', villager: keeper, ...post })] : []),
    place(post.location, { x: 2 * across.x - post.x, y: 2 * across.y - post.y }),
    SETTLE,
    interact({ x: across.x, y: across.y }),
  ];
}

async function buy(player: ProbePlayer, offer: string, count = 1): Promise<void> {
  const index = player.state.farmer.menu?.offers?.findIndex(({ name }) => name === offer) ?? -1;
  if (index < 0) throw new Error(`${offer} is not on offer.`);
  await player.make(act({ type: 'buy', index, count }));
}

export const PROBES: readonly Probe[] = [
  {
    name: 'shop-prices',
    rules: ['shop.stock'],
    steps: survey(
      'read the prices of what the table lists',
      shops().flatMap((shop) => (shop.stall ? [] : { name: shop.keeper, shop })),
      async (player, { shop }) => {
        await player.do(date('spring', 4), ...open(shop));
        const listed = shop.stock.map(({ item, recipe }) => item ?? `${recipe} Recipe`);
        const offers = (player.state.farmer.menu?.offers ?? []).filter(({ name }) => listed.includes(name));
        return Object.fromEntries(offers.map(({ name, price }) => [name, price]));
      },
    ),
  },
  {
    name: 'egg-stall',
    steps: [
      date('spring', 13),
      clock(1000),
      place('Town', { x: 30, y: 56 }),
      SETTLE,
      interact({ x: 30, y: 55 }),
      measure('buy two Strawberry Seeds', async (player) => {
        await buy(player, 'Strawberry Seeds', 2);
        await player.make(CLOSE);
        return player.state.counters.get('bought.Strawberry Seeds');
      }),
      ...read('measured', 'farmer.money'),
    ],
  },
  {
    name: 'smithy',
    rules: ['shop.upgrades', 'shop.geodePrice'],
    steps: [
      edit({ type: 'backpack', slots: 24 }),
      edit({ type: 'money', money: 3000 }),
      edit({ type: 'order', name: 'Steel Hoe', days: 0 }),
      give('Copper Bar', 5),
      give('Geode', 3),
      ...open(shopKeptBy('Clint')),
      measure('pick up a tool, leave another and open two geodes', async (player) => {
        await buy(player, 'Steel Hoe');
        await buy(player, 'Copper Axe');
        await buy(player, 'Open Geode', 2);
        await player.make(CLOSE);
        const { farmer, orders, counters } = player.state;
        return {
          slots: farmer.bag.length,
          orders: Object.fromEntries(orders),
          counted: [counters.get('bought.Steel Hoe'), counters.get('cracked.Geode')],
        };
      }),
      ...read('measured', 'farmer.money'),
    ],
  },
];
