import { expect, test } from 'vitest';
import { checkScore } from '../checks/graded.js';
import { playOracle } from '../episode/in-memory.js';
import { assign } from './best-plan.js';
import { search } from './search.js';
import { searchPlan } from './search-threads.js';
import { SHORT, shortTrial } from './testing/short.js';

async function scoreOf(scenario: object): Promise<number | null> {
  return (await playOracle(await shortTrial(scenario), 'hasty')).episode.score;
}

test('the bundles planner hands in a day of fishing and foraging', async () => {
  expect(await scoreOf(SHORT.bundles)).toBeGreaterThanOrEqual(9);
});

test('the bundles planner picks fruit and makes jelly of it for the Pantry', async () => {
  const setup = {
    ...SHORT.bundles.setup,
    bundles: { 'Spring Crops': 'done', Artisan: ['Truffle Oil', 'Cloth', 'Cheese', 'Honey'] },
    clear: [{ from: [58, 17], to: [68, 23] }],
    fruitTrees: [{ from: [62, 21], fruit: 'Peach', holds: 3 }],
    machines: [{ from: [66, 19], machine: 'Preserves Jar' }],
    inventory: { Salmonberry: 1 },
  };
  const kits = ['trade', 'bag', 'bundles', 'machines'];
  const pantry = {
    ...SHORT.bundles,
    setup,
    kits,
    score: 'bundlesDone.Artisan',
    limits: { days: 5, decisions: 40 },
  };
  expect(await scoreOf(pantry)).toBe(1);
});

test('the depth planner passes a lift stop in a day', async () => {
  expect(await scoreOf(SHORT.depth)).toBeGreaterThan(5);
});

test('a beam search beats the first guesses, and its plan plays again to the score that it found', async () => {
  const solution = { planner: 'depth', effort: 6, with: { ore: 1 } } as const;
  const setup = { ...SHORT.depth.setup, lowestFloor: 90, inventory: { 'Obsidian Edge': 1, Salad: 8 } };
  const deep = { ...SHORT.depth, setup, score: 'lowestFloor + mined.Gold Ore', solution };
  const trial = await shortTrial(deep);
  const { score } = await searchPlan(trial, solution);
  expect(score).toBeGreaterThan((await scoreOf(deep)) ?? score);
  expect((await playOracle(trial)).episode.score).toBe(score);
});

test('the friendship planner gives what is loved, and nothing that earns less than its levy', async () => {
  const solution = { ...SHORT.friendship.solution, with: { levy: 50 } };
  const { events } = await playOracle(await shortTrial({ ...SHORT.friendship, solution }), 'hasty');
  const gifts = events.flatMap(
    (event) => (event.type === 'call' && event.result.text.match(/friendship .\d+/)) || [],
  );
  expect(gifts.length).toBeGreaterThan(2);
  expect(new Set(gifts)).toEqual(new Set(['friendship +80']));
});

test('a scenario that is won by giving away the bag is too shallow', async () => {
  const setup = { ...SHORT.friendship.setup, inventory: { "Rabbit's Foot": 20 } };
  const { problems } = await checkScore(await shortTrial({ ...SHORT.friendship, setup }));
  expect(problems).toEqual([expect.stringMatching(/^bag alone reaches 100%/)]);
});

test('the oracle plays the first guesses where its starting choices do worse', async () => {
  // The pickaxe would be at Clint's for the second day.
  const from = { upgrade: true };
  const solution = { planner: 'depth', effort: 0, from } as const;
  const inventory = { ...SHORT.depth.setup.inventory, 'Copper Bar': 5 };
  const scenario = {
    ...SHORT.depth,
    setup: { ...SHORT.depth.setup, money: 9000, inventory },
    limits: { days: 2, decisions: 40 },
    solution,
  };
  const trial = await shortTrial(scenario);
  const led = await search(trial, assign(trial, solution, from), 0);
  const guessed = await scoreOf(scenario);
  expect(led.score).toBeLessThan(guessed ?? 0);
  expect((await searchPlan(trial, solution)).score).toBe(guessed);
});
