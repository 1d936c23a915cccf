import { expect, test } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { BELOW, type Driver, STAND } from '../../../testing/contract/driver.js';
import { itemNamed } from '../../core/bag.js';
import { date, give, yard } from '../../testing/support.js';
import { newWorld } from '../../worlds.js';
import { mushroomsAt } from './mushrooms.js';

const AT = { x: BELOW.x, y: BELOW.y };
const statusOf = (game: Driver) => game.tile(BELOW)?.thing?.machine?.status;

test.each([
  [['sun', 'sun', 'sun', 'sun'], 4],
  [['rain', 'sun', 'sun', 'sun'], 3],
] as const)('a Mushroom Log under %j is ready after %i nights, and starts again', async (days, nights) => {
  const skies: Edit[] = [
    { type: 'weather', weather: 'sun' },
    { type: 'forecast', days: [...days] },
  ];
  const game = await yard([date('fall', 2), ...skies, give('Mushroom Log')]);
  await game.use('Mushroom Log');
  for (let night = 1; night <= nights; night++) {
    expect(statusOf(game)).toBe('working');
    await game.night();
  }
  const { name, count } = game.tile(BELOW).thing.machine.output;
  await game.edit({ type: 'place', ...STAND });
  await game.act({ type: 'interact', ...AT });
  expect([statusOf(game), game.held(name), game.counters()]).toEqual([
    'working',
    count,
    { [`collected.${name}`]: count },
  ]);
});

/** What a log among so many grown oaks starts on, on each of 2,000 days. */
function harvestsAmong(oaks: number) {
  const world = newWorld(1);
  for (let tile = 0; tile < 49; tile++) {
    const place = { location: 'Farm', x: 47 + (tile % 7), y: 27 + Math.floor(tile / 7) };
    world.setCell(place, tile < oaks ? { thing: { kind: 'tree', stage: 5, species: 'oak' } } : {});
  }
  return Array.from({ length: 2000 }, () => {
    world.daysPlayed += 1;
    return mushroomsAt(world, { location: 'Farm', x: 50, y: 30 });
  });
}

// The shares are those of the wiki's tables.
test.each([
  [0, [1], 0, 0.8075, 1],
  [4, [2, 4], 0.5714, 0.3461, 0.9],
  [10, [5], 0.5882, 0.3325, 0.75],
])('among %i oaks a log gives %j', (oaks, counts, morels, common, plain) => {
  const all = harvestsAmong(oaks);
  const share = (test) => all.filter(test).length / all.length;
  expect(new Set(all.map(({ count }) => count))).toEqual(new Set(counts));
  expect(Math.abs(share(({ name }) => name === 'Morel') - morels)).toBeLessThan(0.03);
  expect(Math.abs(share(({ name }) => name === 'Common Mushroom') - common)).toBeLessThan(0.03);
  expect(Math.abs(share(({ quality }) => quality === 0) - plain)).toBeLessThan(0.03);
});

test('a Bait Maker turns a fish, but no algae, into 5 to 10 of its bait in ten minutes', async () => {
  const game = await yard([give('Bait Maker'), give('Green Algae'), give('Catfish')]);
  await game.use('Bait Maker');
  for (const name of ['Green Algae', 'Catfish'])
    await game.act({ type: 'put', slot: game.slot(name), count: 1, ...AT });
  await game.act({ type: 'wait', ticks: 420 });
  await game.act({ type: 'interact', ...AT });
  expect([5, 6, 7, 8, 9, 10]).toContain(game.held('Catfish Bait'));
  expect([game.held('Green Algae'), game.held('Catfish'), itemNamed('Catfish Bait', 1).price]).toEqual([
    1, 0, 20,
  ]);
});
