import { z } from 'zod';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { GEODE_PREFIX, type Offer, ORDERS, RECIPE_SUFFIX, UPGRADES } from '../../contract/protocol/shops.js';
import { defineTool, done, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import { weekdayOf } from '../../contract/text/clock.js';
import { foldName, matchName } from '../../contract/text/nearest.js';
import { act } from '../paths/act.js';
import { reachSpot } from '../paths/spots.js';
import { countOf, isFull } from './bag.js';
import { closeMenu, notingMenu } from './menus.js';
import { CountArg, NO_EFFECT, reportTally } from './stacks.js';

type Offers = readonly Offer[];

const SLOTS_A_ROW = 12;
const FOUND = 'fromGeodes.';

/** Undefined once a read shows the shop open; else a sentence that says why it is not. */
async function openShop(game: GamePort): Promise<string | undefined> {
  if ((await game.read()).farmer.menu?.kind === 'shop') return undefined;
  const counter = await reachSpot(game, 'counter');
  if (typeof counter === 'string') return counter;
  const { state, setback } = await act(game, { type: 'interact', x: counter.x, y: counter.y });
  if (state.farmer.menu?.kind === 'shop') return undefined;
  const { day, time } = state.world;
  if (setback?.reason === 'closed')
    return `nobody is serving on ${weekdayOf(day)} at ${time}. ${setback.detail ?? ''}`.trim();
  return `the shop did not open: ${setback?.why ?? NO_EFFECT}.`;
}

export async function atCounter(
  game: GamePort,
  trade: (offers: Offers) => Promise<ToolResult>,
): Promise<ToolResult> {
  const shut = await openShop(game);
  if (shut) return refused(shut);
  const result = await trade((await game.read()).farmer.menu?.offers ?? []);
  await closeMenu(game);
  return notingMenu(game, result);
}

const listNeeds = (needs: Offer['needs'] = []): string[] =>
  needs.map(({ name, count }) => `${count} ${name}`);

/** Recipes are listed apart, so that the word is not repeated for each. */
function listOffers(offers: Offers): string {
  const priced = ({ name, price, needs }: Offer): string =>
    [`${name} ${price}g`, ...listNeeds(needs)].join(' + ');
  const goods = offers.filter(({ kind }) => kind !== 'recipe').map(priced);
  const recipes = offers
    .filter(({ kind }) => kind === 'recipe')
    .map((one) => priced(one).replace(RECIPE_SUFFIX, ''));
  const taught = recipes.length > 0 ? `\nRecipes (buy "NAME${RECIPE_SUFFIX}"): ${recipes.join(', ')}.` : '';
  return `For sale: ${goods.join(', ') || 'nothing'}.${taught}`;
}

/** How many of what the offer gives the state shows. */
function held({ farmer, recipes, orders, counters }: GameState, { kind, name }: Offer): number {
  switch (kind) {
    case 'recipe':
      return Number(recipes.has(name.replace(RECIPE_SUFFIX, '')));
    case 'backpack':
      return farmer.bag.length / SLOTS_A_ROW;
    case 'order':
      return Number(orders.has(name));
    case 'geode':
      return counters.get(`cracked.${name.replace(GEODE_PREFIX, '')}`) ?? 0;
    case undefined:
      return countOf(farmer, name);
  }
}

/** Why the farmer could not buy one more. */
function hindrance({ farmer }: GameState, { name, price, needs = [] }: Offer): string {
  const short = needs.find((need) => countOf(farmer, need.name) < need.count);
  if (short) return `one takes ${short.count} ${short.name} and you have ${countOf(farmer, short.name)}`;
  if (!farmer.menu?.offers?.some((offer) => offer.name === name)) return 'no more are on offer';
  if (farmer.money < price) return `one costs ${price}g and you have ${farmer.money}g`;
  return isFull(farmer) ? 'the bag is full' : NO_EFFECT;
}

const whenReady = (due: number, { world }: GameState): string =>
  due - world.daysPlayed > 1 ? `in ${due - world.daysPlayed} days` : 'tomorrow';

function whyNotOffered(state: GameState, item: string): string {
  const name = matchName(item, ORDERS) ?? '';
  const due = state.orders.get(name)?.due;
  if (due !== undefined) return `${name} is paid for, and is ready ${whenReady(due, state)}.`;
  const left = UPGRADES.includes(name) && UPGRADES.find((tool) => tool !== name && state.orders.has(tool));
  return left
    ? `Clint takes no other tool until the ${left} is picked up.`
    : `"${item.slice(0, 60)}" is not sold here.`;
}

/** What came of a purchase that is not plain from its name. `counted` holds the counters from before it. */
function sequel(state: GameState, { kind, name }: Offer, counted: ReadonlyMap<string, number>): string {
  if (kind === 'order') {
    const pickUp = UPGRADES.includes(name) ? ': buy it again then, for 0g, to pick it up' : '';
    return `; it is ready ${whenReady(state.orders.get(name)?.due ?? 0, state)}${pickUp}`;
  }
  if (kind !== 'geode') return '';
  const found = [...state.counters].flatMap(([counter, total]) => {
    const count = total - (counted.get(counter) ?? 0);
    return count > 0 && counter.startsWith(FOUND) ? `${count} ${counter.slice(FOUND.length)}` : [];
  });
  return `, and found ${found.join(', ')}`;
}

export const stock: Tool = defineTool({
  name: 'stock',
  description: 'List shop prices.',
  args: z.object({}),
  run: (_, game) => atCounter(game, async (offers) => done(listOffers(offers))),
});

export const buy: Tool = defineTool({
  name: 'buy',
  description: 'In a shop.',
  args: z.object({ item: z.string(), count: CountArg }),
  run: ({ item, count }, game) =>
    atCounter(game, async (offers) => {
      const index = offers.findIndex(({ name }) => foldName(name) === foldName(item));
      const offer = offers[index];
      const before = await game.read();
      if (!offer) return refused(`${whyNotOffered(before, item)} ${listOffers(offers)}`);
      const [had, { money }, counted] = [held(before, offer), before.farmer, new Map(before.counters)];
      const { state, setback } = await act(game, { type: 'buy', index, count });
      const got = held(state, offer) - had;
      const tally = { got, wanted: count, why: setback?.why ?? hindrance(state, offer) };
      const paid = ` for ${money - state.farmer.money}g`;
      return reportTally('bought', offer.name, tally, paid + sequel(state, offer, counted));
    }),
});
