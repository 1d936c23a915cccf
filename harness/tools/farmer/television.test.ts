import { expect, test } from 'vitest';
import { watchTv } from './television.js';
import { gameWith } from './testing/town.js';

const SUNDAY = { date: { season: 'spring', day: 7 }, forecast: ['rain'] };

test('watch_tv goes home, and reports the forecast and what was learnt', async () => {
  const game = await gameWith(SUNDAY);
  const said = async () => (await game.call('watch_tv')).text;
  expect(await said()).toBe('watched the Weather Report: rain tomorrow. The Queen of Sauce taught Stir Fry.');
  expect(await said()).toContain('taught nothing new.');
  await game.call('sleep');
  expect(await said()).toContain('No cooking show is on today.');
  expect(game.unmet('knows.Stir Fry == 1 and watched == 3 and watched.Weather Report == 2')).toEqual([]);
});

test('watch_tv finds the set once Robin has upgraded the house', async () => {
  const game = await gameWith({
    ...SUNDAY,
    date: { season: 'spring', day: 18 },
    location: 'ScienceHouse',
    tile: [8, 20],
    time: 1000,
    money: 10_000,
    inventory: { Wood: 450 },
  });
  await game.call('build', { work: 'order', building: 'Upgraded Farmhouse' });
  for (let night = 0; night < 3; night++) await game.call('sleep');
  const house = game.state.maps.get('FarmHouse');
  expect([house?.television, house?.rows[5]?.slice(6, 10)]).toEqual([{ x: 8, y: 5 }, ',##,']);
  expect((await game.call('watch_tv')).text).toContain('taught Radish Salad.');
});

test.each(['interact', 'choose', 'close'] as const)('watch_tv fails if %s does nothing', async (type) => {
  const game = await gameWith({ ...SUNDAY, location: 'FarmHouse', tile: [3, 8] });
  expect((await game.call('watch_tv', {}, game.ignoring(type))).ok).toBe(false);
  expect(game.unmet('knows.Stir Fry == 0')).toEqual([]);
});

test('watch_tv says so where the house has no set', async () => {
  const { maps, recipes } = (await gameWith()).state;
  const bare = new Map([['FarmHouse', { ...maps.get('FarmHouse'), television: undefined }]]);
  const answer = await watchTv.run({}, { read: async () => ({ maps: bare, recipes }) });
  expect(answer).toMatchObject({ ok: false, text: 'FarmHouse has no television.' });
});
