import { expect, test } from 'vitest';
import type { Model } from '../../../../harness/model/types.js';
import { playInMemory } from '../../episode/in-memory.js';
import { SHORT, shortTrial } from '../testing/short.js';
import { greedyModel } from './index.js';

/** With fewer, the view does not list the whole town. */
const CALLS = 100;

/** Takes the state out of each request, which leaves what a model is sent. */
function blind(model: Model): Model {
  return ({ structured: _, ...request }, ...rest) => model(request, ...rest);
}

async function play(scenario: object) {
  return playInMemory(await shortTrial(scenario), blind(greedyModel()));
}

test.each([
  ['bundles', 6],
  ['depth', 5],
  ['friendship', 200],
] as const)('from the text alone, it scores for %s', async (name, least) => {
  expect(
    (await play({ ...SHORT[name], limits: { ...SHORT[name].limits, decisions: CALLS } })).episode.score,
  ).toBeGreaterThanOrEqual(least);
});

test('it stops fishing once it has seen that the levy takes more than a catch fetches', async () => {
  const levied = {
    setup: { money: 0, backpack: 36, inventory: { 'Bamboo Pole': 1 } },
    score: 'money - 1000 * caught',
    kits: ['trade', 'bag', 'fishing'],
    limits: { days: 10, decisions: 100 },
  };
  const { score } = (await play(levied)).episode;
  expect(score).toBeLessThan(0);
  // Three waters are tried, with eight casts each.
  expect(score).toBeGreaterThanOrEqual(-1000 * 3 * 8);
});

test('with calls to spare and nothing to sow, it ships forage', async () => {
  const idle = {
    setup: { date: { season: 'summer', day: 3 }, money: 0 },
    score: 'money',
    kits: ['trade', 'bag'],
    limits: { days: 2, decisions: CALLS },
  };
  expect((await play(idle)).episode.score).toBeGreaterThan(500);
});

test('in an unknown valley it learns from chats who loves what it holds', async () => {
  const setup = { ...SHORT.friendship.setup, valley: { unknown: ['tastes'] } };
  const { events } = await play({ ...SHORT.friendship, setup, limits: { days: 2, decisions: CALLS } });
  const told = JSON.stringify(events);
  const [loved, others] = [/friendship \+80/g, /friendship -[24]0/g].map(
    (gift) => told.match(gift)?.length ?? 0,
  );
  expect(loved).toBeGreaterThan(3 * (others ?? 0));
});

test('it gives up on a score that it has no play for', async () => {
  const { episode } = await play({ score: 'harvested', limits: { days: 2, decisions: 10 } });
  expect(episode).toMatchObject({ ending: 'stopped', score: 0 });
});
