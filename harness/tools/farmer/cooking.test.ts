import { expect, test } from 'vitest';
import { gameWith } from './testing/town.js';

test('cook walks to the fire, and says what stands in the way of a dish', async () => {
  const game = await gameWith({
    inventory: { 'Cookout Kit': 1, Egg: 1, Potato: 1, Oil: 1 },
    recipes: ['Hashbrowns'],
  });
  const said = async (tool: string, args: object) => (await game.call(tool, args)).text;
  expect(await said('cook', { item: 'fried egg' })).toBe('Farm has no kitchen and no placed Cookout Kit.');
  await game.call('place', { item: 'Cookout Kit', x: 62, y: 22 });
  await game.call('navigate', { x: 66, y: 22 });
  expect(await said('cook', { item: 'fried egg' })).toBe('cooked 1 Fried Egg.');
  expect(await said('cook', { item: 'fried egg' })).toBe('cooked nothing: it needs 1 Egg (Any).');
  expect(await said('cook', { item: 'Chest' })).toBe('Chest is crafted, and cannot be cooked.');
  expect(await said('craft', { item: 'fried egg' })).toBe('Fried Egg is cooked, and cannot be crafted.');
  expect(await said('cook', { item: 'Pizza' })).toBe(
    'you know no recipe for "Pizza". Known: Fried Egg, Hashbrowns.',
  );
  await game.call('cook', { item: 'Hashbrowns' });
  await game.call('eat', { item: 'Hashbrowns' });
  expect(game.unmet('cooked == 2 and cooked.Fried Egg == 1 and crafted == 0 and buff.farming == 1')).toEqual(
    [],
  );
});

test('place hangs a tapper only on a tree, and floats a crab pot only on water', async () => {
  const game = await gameWith({
    inventory: { Tapper: 1, 'Crab Pot': 1, Bait: 1 },
    debris: [{ from: [62, 22], kind: 'tree' }],
  });
  const said = async (item: string, x: number, y: number) => (await game.call('place', { item, x, y })).text;
  expect(await said('Tapper', 64, 22)).toContain('it needs a grown tree');
  expect(await said('Crab Pot', 64, 22)).toContain('it needs water');
  expect(await said('Tapper', 62, 22)).toBe('placed Tapper at (62,22).');
  expect(await said('Crab Pot', 72, 28)).toBe('placed Crab Pot at (72,28).');
  expect((await game.call('load', { item: 'Bait', tiles: [{ x: 72, y: 28 }] })).text).toBe(
    'loaded 1 of 1. Making a catch tomorrow at 600.',
  );
});
