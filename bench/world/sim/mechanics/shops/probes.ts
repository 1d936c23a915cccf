// Probes of Pierre's.

import { SEASONS, type Season } from '../../../../../harness/contract/protocol/state.js';
import { emptyBag, repeat, survey, waitUntil } from '../../../conformance/measures.js';
import type { Move, ProbePlayer } from '../../../conformance/player.js';
import type { Probe } from '../../../conformance/probe.js';
import {
  act,
  CLOSE,
  clock,
  date,
  edit,
  FIRST_FREE_SLOT,
  give,
  interact,
  place,
  read,
  SETTLE,
} from '../../../conformance/steps.js';
import { catalogue } from '../../core/items.js';
import { shopKeptBy } from './tables.js';

const { keeper, post, hours = [900, 1700] } = shopKeptBy('Pierre');
const { items, itemByName } = catalogue();
const slot = FIRST_FREE_SLOT;
const COUNTER = { x: post.x, y: post.y + 1 };
const DOOR = { x: 43, y: 56 };
const TO_COUNTER = place(post.location, { x: post.x, y: post.y + 2 });
const OPEN_SHOP: readonly Move[] = [
  clock(1000),
  edit({ type: 'villager', villager: keeper, ...post }),
  TO_COUNTER,
  SETTLE,
  interact(COUNTER),
];

const STOCK_DAYS = [1, 2].flatMap((year) =>
  SEASONS.map((season) => ({ name: `${season} of year ${year}`, day: date(season, 2, year) })),
);

async function getsIn(player: ProbePlayer, ...when: Move[]): Promise<boolean> {
  await player.do(...when, place('Town', { x: DOOR.x, y: DOOR.y + 1 }));
  await player.getFree();
  await player.make(interact(DOOR));
  return player.state.farmer.location === post.location;
}

/** At an hour when no festival is on in Town, since going there would start it. */
async function closedDays(player: ProbePlayer, { name }: { name: Season }): Promise<number[]> {
  const open = await repeat(28, (day) => getsIn(player, date(name, day + 1), clock(1600)));
  return open.flatMap((isOpen, day) => (isOpen ? [] : day + 1));
}

function at(...times: number[]): { name: string; time: number }[] {
  return times.map((time) => ({ name: `at ${time}`, time }));
}

export const PROBES: readonly Probe[] = [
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
    name: 'shop-stock',
    rules: ['shop.stock'],
    steps: survey('look at the seeds on sale', STOCK_DAYS, async (player, { day }) => {
      await player.do(day, ...OPEN_SHOP);
      const offers = player.state.farmer.menu?.offers ?? [];
      const seeds = offers.filter(({ name }) => itemByName.get(name)?.kind === 'seed');
      return Object.fromEntries(seeds.map(({ name, price }) => [name, price]));
    }),
  },
  {
    name: 'shop-buys',
    rules: ['shop.buys', 'items.category'],
    steps: survey(
      'offer each item to the shop',
      items.filter(({ price }) => price !== undefined),
      async (player, { name }) => {
        await player.do(give(name), ...OPEN_SHOP);
        await player.make(act({ type: 'sell', slot: player.slotOf(name), count: 1 }));
        return (await emptyBag(player))[name] ? 'refused' : 'bought';
      },
    ),
  },
  {
    name: 'shop-days',
    rules: ['shop.closedOn', 'shop.festivals'],
    steps: survey(
      'try the door on each day',
      SEASONS.map((name) => ({ name })),
      closedDays,
    ),
  },
  {
    name: 'shop-hours',
    rules: ['shop.hours', 'shop.keeper', 'shop.post'],
    long: true,
    // The keeper is not put at his post here: in the game the hours are those that he keeps to.
    steps: [
      TO_COUNTER,
      // He is there before the door opens, and takes a moment to leave.
      ...survey(
        'wait at the counter',
        at(hours[0], hours[1] - 50, hours[1] + 20),
        async (player, { time }) => {
          await waitUntil(player, time);
          await player.make(interact(COUNTER));
          return player.state.farmer.menu?.kind === 'shop';
        },
      ),
      ...survey('try the door', at(850, 900, 2050, 2100), (player, { time }) => getsIn(player, clock(time))),
    ],
  },
];
