import { z } from 'zod';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Menu } from '../../contract/protocol/state.js';
import { defineTool, done, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import { weekdayOf } from '../../contract/text/clock.js';
import { foldName } from '../../contract/text/nearest.js';
import { act } from '../paths/act.js';
import { reachSpot } from '../paths/spots.js';
import { countOf, isFull } from './bag.js';
import { closeMenu, notingMenu } from './menus.js';
import { CountArg, NO_EFFECT, reportTally } from './stacks.js';

type Offers = NonNullable<Menu['offers']>;

/** By map, what the sign on each shop's door says. The state has only the door's hours, which are longer. */
export const SERVICE: Readonly<Record<string, string>> = {
  SeedShop: 'Pierre serves from 900 to 1700, but not on Wednesdays or festival days.',
};

function explainShut({ world, farmer }: GameState): string {
  const shut = `nobody is serving on ${weekdayOf(world.day)} at ${world.time}.`;
  return [shut, SERVICE[farmer.location] ?? []].flat().join(' ');
}

/** Undefined once a read shows the shop open; else a sentence that says why it is not. */
async function openShop(game: GamePort): Promise<string | undefined> {
  if ((await game.read()).farmer.menu?.kind === 'shop') return undefined;
  const counter = await reachSpot(game, 'counter');
  if (typeof counter === 'string') return counter;
  const { state, setback } = await act(game, { type: 'interact', x: counter.x, y: counter.y });
  if (state.farmer.menu?.kind === 'shop') return undefined;
  if (setback?.reason === 'closed') return explainShut(state);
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

function listOffers(offers: Offers): string {
  return `For sale: ${offers.map(({ name, price }) => `${name} ${price}g`).join(', ') || 'nothing'}.`;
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
      if (!offer) return refused(`"${item.slice(0, 60)}" is not sold here. ${listOffers(offers)}`);
      const before = (await game.read()).farmer;
      const { state, setback } = await act(game, { type: 'buy', index, count });
      const { farmer } = state;
      const got = countOf(farmer, offer.name) - countOf(before, offer.name);
      const poor = farmer.money < offer.price && `one costs ${offer.price}g and you have ${farmer.money}g`;
      const why = setback?.why ?? (poor || (isFull(farmer) ? 'the bag is full' : NO_EFFECT));
      return reportTally(
        'bought',
        offer.name,
        { got, wanted: count, why },
        ` for ${before.money - farmer.money}g`,
      );
    }),
});
