import { expect, test } from 'vitest';
import { gameWith } from './testing/town.js';

test('plant sets tea right beside a bush, and harvest takes its leaves', async () => {
  const game = await gameWith({ inventory: { 'Tea Sapling': 1 }, teaBushes: [{ from: [62, 22], holds: 1 }] });
  const results = [
    await game.call('plant', { item: 'Tea Sapling', tiles: [{ x: 63, y: 22 }] }),
    await game.call('harvest', { tiles: [{ x: 62, y: 22 }] }),
    await game.call('harvest', { tiles: [{ x: 62, y: 22 }] }),
  ];
  expect(results.map(({ ok }) => ok)).toEqual([true, true, false]);
  expect(game.unmet('planted.Tea Sapling == 1 and picked.Tea Leaves == 1 and fruitTrees == 0')).toEqual([]);
});
