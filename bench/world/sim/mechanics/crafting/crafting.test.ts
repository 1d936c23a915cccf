import { expect, test } from 'vitest';
import { give, yard } from '../../testing/support.js';

test.each([
  ['Wild Seeds (Sp)', { 'Wild Horseradish': 1, Daffodil: 1, Leek: 1, Dandelion: 1 }, 'Spring Seeds', 10],
  ['Quality Fertilizer', { Sap: 4, Carp: 1 }, 'Quality Fertilizer', 2],
  ['Tea Sapling', { 'Fall Seeds': 1, 'Spring Seeds': 1, Fiber: 5, Wood: 5 }, 'Tea Sapling', 1],
  ['Warp Totem: Farm', { Hardwood: 1, 'Poppy Honey': 1, Fiber: 20 }, 'Warp Totem: Farm', 1],
  ['Transmute (Fe)', { 'Copper Bar': 3 }, 'Iron Bar', 1],
])('%s uses up its ingredients, and counts what it makes', async (recipe, goods, made, count) => {
  const game = await yard([
    { type: 'recipe', recipe },
    ...Object.entries(goods).map(([name, n]) => give(name, n)),
  ]);
  await game.act({ type: 'craft', recipe });
  await game.act({ type: 'craft', recipe });
  expect(game.farmer.bag.slice(5).flatMap((item) => (item ? [[item.name, item.count]] : []))).toEqual([
    [made, count],
  ]);
  expect(game.counters()).toEqual({ [`crafted.${made}`]: count });
});

test('a recipe that makes several makes none unless all fit', async () => {
  const full = [give('Bug Meat', 2), give('Bait', 996), give('Stone', 5 * 999)];
  const game = await yard([{ type: 'level', skill: 'fishing', level: 2 }, ...full]);
  await game.act({ type: 'craft', recipe: 'Bait' });
  expect([game.held('Bug Meat'), game.held('Bait'), game.counters()]).toEqual([2, 996, {}]);
});

test('each level of farming brings its machines', async () => {
  const game = await yard([{ type: 'level', skill: 'farming', level: 7 }]);
  const known = ['Preserves Jar', 'Loom', 'Keg', 'Tapper'].map((name) => game.state.recipes.has(name));
  expect(known).toEqual([true, true, false, false]);
});
