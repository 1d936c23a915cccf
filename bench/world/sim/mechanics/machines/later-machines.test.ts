import { expect, test } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { BELOW, type Driver } from '../../../testing/contract/driver.js';
import { give, idOf, object, yard } from '../../testing/support.js';

const machineAt = (game: Driver, at = BELOW) => game.tile(at)?.thing?.machine;
const learned = (profession: string): Edit => ({ type: 'profession', profession });

test('a crystalarium copies its gem again after each collection', async () => {
  const game = await yard([object('Crystalarium', BELOW), give('Prismatic Shard'), give('Amethyst')]);
  await game.put('Prismatic Shard', 1);
  expect(machineAt(game)?.status).toBe('empty');
  await game.put('Amethyst', 1);
  for (const held of [1, 2]) {
    await game.night();
    await game.interact();
    expect([game.held('Amethyst'), machineAt(game)?.status]).toEqual([held, 'working']);
  }
  expect(game.counters()).toEqual({ 'loaded.Crystalarium': 1, 'collected.Amethyst': 2 });
});

test('a recycling machine turns trash into one to three of three things', async () => {
  const game = await yard([give('Trash', 120)]);
  const seen = new Set();
  for (let step = 0; step < 120; step++) {
    const time = 600 + 100 * Math.floor(step / 6) + 10 * (step % 6);
    await game.edit({ type: 'time', time }, object('Recycling Machine', BELOW));
    await game.put('Trash', 1);
    seen.add(`${machineAt(game)?.output?.name} ${machineAt(game)?.output?.count}`);
  }
  expect([...seen].sort()).toEqual(
    ['Coal', 'Iron Ore', 'Stone'].flatMap((name) => [1, 2, 3].map((count) => `${name} ${count}`)),
  );
});

test.each([
  ['Melon', { name: 'Dried Melon', price: 1900 }],
  ['Grape', { name: 'Raisins', price: 600 }],
  ['Morel', { name: 'Dried Morel', price: 1150 }],
])('a dehydrator loaded late with five %s is ready in the morning', async (input, good) => {
  const game = await yard([object('Dehydrator', BELOW), give(input, 6), { type: 'time', time: 2300 }]);
  await game.put(input, 1);
  expect(machineAt(game)?.due).toEqual({ daysPlayed: 2, time: 600 });
  await game.night();
  await game.interact();
  expect([game.held(input), game.farmer.bag[game.slot(good.name)]]).toMatchObject([1, good]);
});

test.each([
  [[], 600],
  [['Fisher'], 750],
  [['Fisher', 'Angler', 'Artisan'], 1260],
])('a gold Catfish, smoked by a farmer who is %j, sells for %i', async (professions, price) => {
  const fish: Edit = { type: 'give', item: idOf('Catfish'), count: 1, quality: 2 };
  const game = await yard([object('Fish Smoker', BELOW), fish, give('Coal'), ...professions.map(learned)]);
  await game.put('Catfish', 1);
  await game.night();
  await game.interact();
  expect(game.farmer.bag[game.slot('Smoked Catfish')]).toMatchObject({ quality: 2, price });
  expect(game.held('Coal')).toBe(0);
});

test('a worm bin gives four or five bait each morning', async () => {
  const game = await yard([object('Worm Bin', BELOW)]);
  const seen = new Set();
  for (let day = 0; day < 10; day++) {
    await game.night();
    const before = game.held('Bait');
    await game.interact();
    seen.add(game.held('Bait') - before);
  }
  expect([...seen].sort()).toEqual([4, 5]);
});

test('a lightning rod holds a battery on the morning after a storm, and not after rain', async () => {
  const game = await yard([
    object('Lightning Rod', BELOW),
    { type: 'forecast', days: ['rain', 'storm', 'sun'] },
  ]);
  await game.night();
  await game.night();
  expect([game.world.weather, machineAt(game)]).toEqual(['storm', { status: 'empty' }]);
  await game.night();
  await game.interact();
  expect(game.counters()).toEqual({ 'collected.Battery Pack': 1 });
});

test("a Luremaster's pot catches with no bait, and a Trapper's costs less", async () => {
  const pot = { location: 'Beach', x: 20, y: 35 };
  const game = await yard([
    { type: 'object', ...pot, item: idOf('Crab Pot'), holds: [] },
    { type: 'level', skill: 'fishing', level: 3 },
    give('Wood', 25),
    give('Copper Bar', 2),
  ]);
  const status = () => game.state.tile(pot.location, pot)?.thing?.machine?.status;
  const craft = () => game.act({ type: 'craft', recipe: 'Crab Pot' });
  await game.night();
  await craft();
  expect([status(), game.held('Crab Pot')]).toEqual(['empty', 0]);
  await game.edit(learned('Trapper'), learned('Luremaster'));
  expect(game.state.recipes.get('Crab Pot')?.needs).toContainEqual({ name: 'Copper Bar', count: 2 });
  await game.night();
  await craft();
  expect([status(), game.held('Crab Pot'), game.held('Wood')]).toEqual(['ready', 1, 0]);
});
