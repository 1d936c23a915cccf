import { expect, test } from 'vitest';
import { give, yard } from '../../testing/support.js';

test('giving an Ancient Seed brings its seeds and their recipe', async () => {
  const game = await yard([
    give('Ancient Seed'),
    { type: 'place', location: 'ArchaeologyHouse', x: 3, y: 10 },
  ]);
  expect(game.state.recipes.has('Ancient Seeds')).toBe(false);
  await game.act({ type: 'donate', x: 3, y: 9, index: game.slot('Ancient Seed') });
  expect([game.held('Ancient Seeds'), game.state.recipes.has('Ancient Seeds')]).toEqual([1, true]);
});
