import { expect, test } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { readSave } from '../../../saves/save.js';
import { toSaveStart } from '../../../saves/start.js';
import { edited } from '../../../saves/testing/saves.js';
import { Driver } from '../../../testing/contract/driver.js';
import { date, simulator, yard } from '../../testing/support.js';

const TO_SET: Edit = { type: 'place', location: 'FarmHouse', x: 2, y: 6 };
const houseOf = (game: Driver) => game.state.maps.get('FarmHouse');
const dishesOf = (game: Driver) =>
  [...game.state.recipes].flatMap(([name, { cooked }]) => (cooked && name !== 'Fried Egg' ? name : []));

/** Picks the second choice, which is the cooking show or else the way out. */
async function watch(game: Driver): Promise<void> {
  await game.act({ type: 'interact', x: 2, y: 5 });
  await game.act({ type: 'choose', index: 1 });
  await game.act({ type: 'close' });
}

test.each([
  ['spring', 7, 1, ['Stir Fry']],
  ['summer', 28, 1, ['Bread']],
  ['winter', 28, 1, ['Cranberry Candy']],
  ['spring', 7, 2, ['Pizza']],
  ['winter', 28, 2, ['Shrimp Cocktail']],
  ['spring', 14, 3, ['Coleslaw']],
  ['spring', 10, 1, ['Stir Fry']],
  ['spring', 3, 1, []],
  ['spring', 8, 1, []],
] as const)('on %s %i of year %i it teaches %j', async (season, day, year, dishes) => {
  const game = await yard([date(season, day, year), TO_SET]);
  await watch(game);
  expect([dishesOf(game), game.farmer.menu]).toEqual([dishes, null]);
});

test('a rerun is of a dish that was missed', async () => {
  const known = ['Stir Fry', 'Radish Salad'].map((recipe): Edit => ({ type: 'recipe', recipe }));
  for (let seed = 1; seed <= 5; seed++) {
    const game = await yard([date('spring', 24), ...known, TO_SET], seed);
    await watch(game);
    expect(dishesOf(game).sort()).toEqual(['Coleslaw', 'Radish Salad', 'Stir Fry']);
  }
});

test('watching a rerun again teaches and counts no more, until the next one', async () => {
  const game = await yard([date('fall', 3), TO_SET]);
  for (let time = 0; time < 3; time++) await watch(game);
  expect([dishesOf(game).length, game.counters()]).toEqual([1, { 'watched.The Queen of Sauce': 1 }]);
  await game.edit(date('fall', 10));
  await watch(game);
  expect([dishesOf(game).length, game.counters()]).toEqual([2, { 'watched.The Queen of Sauce': 2 }]);
});

test("a new game's house has it by the wall", async () => {
  const house = houseOf(await yard());
  expect([house?.television, house?.rows[5]?.slice(1, 4)]).toEqual([{ x: 2, y: 5 }, '##,']);
});

const piece = (tag: string, type: number, x: number, y: number, height: number) =>
  `<${tag}><furniture_type>${type}</furniture_type><tileLocation><X>${x}</X><Y>${y}</Y></tileLocation>
  <boundingBox><Width>128</Width><Height>${height * 64}</Height></boundingBox></Furniture>`;
const BED = piece('Furniture', 15, 9, 8, 3);
const setAt = (x: number, y: number) => piece('Furniture xsi:type="TV"', 8, x, y, 2);

test.each([
  ['where it was moved to', 0, BED + setAt(5, 4), { x: 6, y: 5 }],
  ['by a side that is open', 0, BED + setAt(9, 4) + piece('Furniture', 9, 9, 6, 1), { x: 9, y: 5 }],
  ['in an upgraded house', 1, piece('Furniture', 15, 24, 5, 3) + setAt(14, 4), { x: 15, y: 5 }],
  ['nowhere, if it was taken away', 0, BED, undefined],
])('a save has it %s', async (_, upgrades, pieces, tile) => {
  const path = edited(
    ['<houseUpgradeLevel>0', `<houseUpgradeLevel>${upgrades}`],
    ['<name>FarmHouse</name>', `$&<furniture>${pieces}</furniture>`],
  );
  const game = new Driver(simulator({ save: toSaveStart(await readSave(path)) }));
  await game.reset([], 1, 'save');
  expect(houseOf(game)?.television).toEqual(tile);
});
