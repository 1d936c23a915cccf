import { expect, test } from 'vitest';
import { gameWith } from './testing/town.js';

const SETUP = { inventory: { 'Warp Totem: Beach': 1, 'Rain Totem': 2, Leek: 1 }, forecast: ['sun'] };

test('use_totem warps, calls the rain, and wastes no second totem on it', async () => {
  const game = await gameWith(SETUP);
  const said = async (item: string) => (await game.call('use_totem', { item })).text;
  expect(await said('Leek')).toContain('Leek is none of: Warp Totem: Farm');
  expect(await said('warp totem: beach')).toBe('warped to Beach (20,8).');
  expect(await said('Rain Totem')).toBe('rain is now forecast for tomorrow.');
  expect(await said('Rain Totem')).toBe('rain is already forecast for tomorrow.');
  await game.call('discard', { item: 'Rain Totem' });
  expect(game.unmet('activated == 2 and activated."Warp Totem: Beach" == 1')).toEqual([]);
});

test('use_totem reports a Rain Totem that was spent for nothing', async () => {
  const game = await gameWith({ ...SETUP, date: { season: 'spring', day: 12 } });
  expect(await game.call('use_totem', { item: 'Rain Totem' })).toMatchObject({
    ok: false,
    text: 'the Rain Totem is used up, but the forecast is still sun.',
  });
});

test('use_totem fails if the game only says that it did', async () => {
  const game = await gameWith({ ...SETUP, location: 'Beach', tile: [20, 8] });
  const result = await game.call('use_totem', { item: 'Warp Totem: Beach' }, game.ignoring('use'));
  expect(result.ok).toBe(false);
});
