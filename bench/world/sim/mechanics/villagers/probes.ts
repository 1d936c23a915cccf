// Probes of talk, gifts and schedules.

import { type Point, tileKey } from '../../../../../harness/contract/protocol/geometry.js';
import { survey, waitUntil } from '../../../conformance/measures.js';
import type { Move, ProbePlayer } from '../../../conformance/player.js';
import type { Probe, Step } from '../../../conformance/probe.js';
import {
  act,
  CLOSE,
  date,
  edit,
  FIRST_FREE_SLOT,
  give,
  interact,
  NIGHT,
  read,
  standAbove,
  TO_YARD,
  take,
  times,
} from '../../../conformance/steps.js';
import { CLEAR_YARD, TARGET } from '../../../conformance/yard.js';
import { Category, catalogue } from '../../core/items.js';
import { friendshipRules, people, TASTES, type Taste, type VillagerRule } from './tables.js';

const { items, itemByName } = catalogue();
const { friendship } = friendshipRules();
const { sharedTastes } = people();
const villagers = people().villagers.filter(({ fromYear }) => fromYear === 1);
const LEWIS = edit({ type: 'villager', villager: 'Lewis', ...TARGET });
const GIFT: readonly Step[] = [act({ type: 'give', slot: FIRST_FREE_SLOT, x: TARGET.x, y: TARGET.y }), CLOSE];
const FOR_LEWIS: Record<Taste, string> = {
  love: 'Hot Pepper',
  like: 'Parsnip',
  neutral: 'Bread',
  dislike: 'Wood',
  hate: 'Sap',
};

/** Far enough from 0 for a hated gift, and short of the heart that starts cutscenes. */
const ACQUAINTED = 100;
/** Nobody's birthday. Its night starts a week, and so lets everyone take gifts again. */
const SATURDAY = date('spring', 20);

interface Gift {
  readonly to: string;
  readonly item: string;
  readonly quality?: number;
}

/** Each villager has a place of their own in the yard, since one who is put somewhere stays there. */
function meet(villager: string, points: number): { moves: Move[]; at: Point } {
  const index = villagers.findIndex(({ name }) => name === villager);
  const at = { x: 59 + (index % 10), y: TARGET.y + 2 * Math.floor(index / 10) };
  const moves = [
    // The night may have grown something there.
    edit(CLEAR_YARD),
    standAbove(at),
    edit({ type: 'villager', villager, ...TARGET, ...at }),
    edit({ type: 'friendship', villager, points }),
  ];
  return { moves, at };
}

async function pointsFor(player: ProbePlayer, { to, item, quality }: Gift): Promise<number> {
  const { moves, at } = meet(to, ACQUAINTED);
  await player.do(...moves, give(item, 1, quality));
  await player.do(act({ type: 'give', slot: player.slotOf(item), ...at }), take(item));
  return (player.state.villagers.get(to)?.friendship ?? 0) - ACQUAINTED;
}

/** Gives each gift on a day when its villager has had none. */
function giveEach(what: string, gifts: readonly (Gift & { name: string })[]): Step[] {
  return survey(what, gifts, async (player, gift) => {
    if (player.state.villagers.get(gift.to)?.giftsToday) await player.do(...NIGHT, SATURDAY);
    return pointsFor(player, gift);
  });
}

/** Lewis tries every item that the shared tastes name, and one of each category. The others try one item of each taste. */
function itemsToTry({ name: who, tastes }: VillagerRule): string[] {
  if (who !== 'Lewis')
    return Object.values(tastes).flatMap((names) => names.find((name) => itemByName.has(name)) ?? []);
  const named = new Set([tastes, sharedTastes].flatMap((table) => Object.values(table).flat()));
  const plain = Category.options.flatMap(
    (category) =>
      items.find((item) => item.category === category && item.price !== undefined && !named.has(item.name))
        ?.name ?? [],
  );
  return [...[...named].filter((name) => itemByName.has(name)), ...plain];
}

/** Round by round, so that one night serves all the villagers. */
const TASTINGS = villagers
  .flatMap((rule) =>
    itemsToTry(rule).map((item, round) => ({ name: `${item} for ${rule.name}`, to: rule.name, item, round })),
  )
  .sort((a, b) => a.round - b.round);

const QUALITIES = ['Parsnip', 'Hot Pepper', 'Bread'].flatMap((item) =>
  (item === 'Parsnip' ? [0, 1, 2, 4] : [4]).map((quality) => ({
    name: `${item} ${quality}`,
    to: 'Lewis',
    item,
    quality,
  })),
);

/** Three times of the first day. */
const STOPS = [800, 1500, 2130].flatMap((time) =>
  villagers.map(({ name: who }) => ({ name: `${who} at ${time}`, who, time })),
);

export const PROBES: readonly Probe[] = [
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
  {
    name: 'gift-week',
    rules: ['friendship'],
    steps: [
      // A Friday. From day 20 on, coming to the farm starts the cutscene of the pet.
      date('spring', 5),
      give('Parsnip', 2),
      ...times(2, LEWIS, ...GIFT, ...NIGHT, TO_YARD),
      ...read('villagers.Lewis.friendship', 'villagers.Lewis.giftsThisWeek'),
    ],
  },
  ...TASTES.map(
    (taste): Probe => ({
      name: `gift-${taste}`,
      rules: ['giftPoints'],
      steps: [
        LEWIS,
        edit({ type: 'friendship', villager: 'Lewis', points: ACQUAINTED }),
        give(FOR_LEWIS[taste]),
        ...GIFT,
        ...read('villagers.Lewis.friendship'),
      ],
    }),
  ),
  {
    name: 'gift-quality',
    rules: ['giftQuality'],
    steps: [SATURDAY, ...giveEach('give each quality', QUALITIES)],
  },
  {
    name: 'tastes',
    rules: ['sharedTastes', 'villagers.name', 'villagers.tastes'],
    long: true,
    steps: [SATURDAY, ...giveEach('give gifts', TASTINGS)],
  },
  {
    name: 'birthdays',
    rules: ['villagers.birthday', 'friendship'],
    steps: survey('give each a gift on their birthday', villagers, async (player, { name, birthday }) => {
      await player.do(date(birthday.season, birthday.day));
      return pointsFor(player, { to: name, item: 'Cheese' });
    }),
  },
  {
    name: 'hearts',
    rules: ['villagers.hearts', 'friendship'],
    steps: survey(
      'talk to each, just short of the most friendship',
      villagers,
      async (player, { name, hearts }) => {
        const { moves, at } = meet(name, (hearts + 1) * friendship.heart - friendship.talk / 2);
        await player.do(...moves, interact(at));
        return player.state.villagers.get(name)?.friendship;
      },
    ),
  },
  {
    name: 'schedules',
    rules: ['villagers.schedules', 'villagers.places'],
    long: true,
    expected:
      "The simulator's villagers do not walk, their tiles are approximate, and their rarer days are left out.",
    setup: [],
    steps: survey('watch a day go by', STOPS, async (player, { who, time }) => {
      await waitUntil(player, time);
      const villager = player.state.villagers.get(who);
      return villager && `${villager.location} ${tileKey(villager)}`;
    }),
  },
];
