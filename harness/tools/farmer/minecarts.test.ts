import { expect, test } from 'vitest';
import { svgOf } from '../../observe/picture/svg.js';
import { gameWith } from './testing/town.js';

const AT_THE_STOP = { location: 'BusStop', tile: [14, 8] };
const REPAIRED = { ...AT_THE_STOP, orders: { 'Joja Membership': 0, 'Minecarts Project': 0 } };
const BOILER_ROOM = { "Blacksmith's": 'done', "Geologist's": 'done', "Adventurer's": ['Solar Essence'] };
const FINISHED = { ...BOILER_ROOM, "Adventurer's": 'done' };

test('a cart runs from each stop to each other, and the clock stands still for the ride', async () => {
  const game = await gameWith(REPAIRED);
  const texts = [];
  for (const to of ['Mine', 'Town', 'BusStop', 'Town', 'Mine', 'BusStop'])
    texts.push((await game.call('ride', { to })).text);
  const [mine, town, stop] = ['Mine (12,10)', 'Town (105,81)', 'BusStop (14,6)'].map((at) => `now at ${at}.`);
  expect(texts).toEqual([mine, town, stop, town, mine, stop]);
  expect(
    game.unmet(
      'time == 600 and money == 500 and menu is none and deepest == 0 and rode == 6 and rode.Mine == 2',
    ),
  ).toEqual([]);
});

test('the Boiler Room repairs them overnight', async () => {
  const bundles = { ...BOILER_ROOM, 'Spring Crops': 'done' };
  const game = await gameWith({ bundles, inventory: { 'Void Essence': 1 } });
  const rideToTown = async () => {
    await game.call('travel', { location: 'BusStop' });
    return (await game.call('ride', { to: 'Town' })).text;
  };
  const isDrawn = () =>
    svgOf(game.state, { ...game.state.farmer, location: 'Mine', x: 14, y: 9 }).includes('>minecart<');
  expect([await rideToTown(), isDrawn()]).toEqual([expect.stringContaining('out of order until'), false]);
  expect((await game.call('offer', { items: ['Void Essence'] })).ok).toBe(true);
  expect(await rideToTown()).toBe('did not ride: the minecarts are not repaired until tomorrow.');
  await game.call('sleep');
  expect([await rideToTown(), isDrawn()]).toEqual(['now at Town (105,81).', true]);
});

test('a Boiler Room that was finished by the setup has them running at once', async () => {
  const game = await gameWith({ ...AT_THE_STOP, bundles: FINISHED });
  expect((await game.call('ride', { to: 'Town' })).ok).toBe(true);
});

test('they still run once the farmer has joined Joja, which does not sell them again', async () => {
  const game = await gameWith({ bundles: FINISHED, orders: { 'Joja Membership': 1 }, money: 15_000 });
  await game.call('sleep');
  expect([game.state.bundles.size, ...game.state.orders.keys()]).toEqual([
    0,
    'Joja Membership',
    'Minecarts Project',
  ]);
  await game.call('travel', { location: 'BusStop' });
  expect((await game.call('ride', { to: 'Town' })).ok).toBe(true);
  await game.edit({ type: 'time', time: 1000 });
  expect(await game.call('travel', { location: 'JojaMart' })).toMatchObject({ ok: true });
  expect((await game.call('buy', { item: 'Minecarts Project', count: 1 })).ok).toBe(false);
  expect(game.unmet('money == 15000')).toEqual([]);
});

test.each([
  [{ location: 'Mine', tile: undefined }, 'you are on Mine already. A cart goes only to another map.'],
  [{ location: 'Beach', tile: undefined }, 'Beach has no minecart. There is one on: BusStop, Town, Mine.'],
  [{ date: { season: 'spring', day: 2 } }, 'did not ride: it is closed.'],
  [
    { objects: [{ location: 'Mine', from: [12, 10], item: 'Chest' }] },
    'did not ride: something is in the way.',
  ],
])('a ride is refused with %j', async (setup, text) => {
  const game = await gameWith({ ...REPAIRED, ...setup });
  expect(await game.call('ride', { to: 'Mine' })).toEqual({ ok: false, text });
});

test('a ride that is only reported is no ride', async () => {
  const game = await gameWith(REPAIRED);
  expect((await game.call('ride', { to: 'Mine' }, game.ignoring('choose'))).ok).toBe(false);
});
