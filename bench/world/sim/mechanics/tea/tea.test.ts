import { expect, test } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { edited, inSimulator } from '../../../saves/testing/saves.js';
import { BELOW, type Driver, STAND } from '../../../testing/contract/driver.js';
import { date, give, idOf, yard } from '../../testing/support.js';

const GROWN: Edit = { type: 'orchard', ...BELOW, sapling: idOf('Tea Sapling'), daysLeft: 0, count: 0 };
const bushOf = (game: Driver) => game.tile(BELOW)?.thing?.fruit;

test('a sapling takes 20 nights, and then gives one leaf however often it is shaken', async () => {
  const game = await yard([date('spring', 3), give('Tea Sapling')]);
  await game.use('Tea Sapling');
  for (let night = 0; night < 19; night++) await game.night();
  expect(bushOf(game)).toEqual({ name: 'Tea Leaves', count: 0, daysLeft: 1 });
  for (let night = 0; night < 2; night++) await game.night();
  await game.edit({ type: 'place', ...STAND });
  for (let shake = 0; shake < 2; shake++) await game.act({ type: 'interact', x: BELOW.x, y: BELOW.y });
  expect(game.counters()).toEqual({ 'planted.Tea Sapling': 1, 'picked.Tea Leaves': 1 });
  expect([game.held('Tea Leaves'), game.held('Tea Sapling'), game.tile(BELOW)?.blocked]).toEqual([
    1,
    0,
    true,
  ]);
});

test.each([
  ['summer', 20, 0],
  ['summer', 21, 1],
  ['fall', 27, 1],
  ['summer', 28, 0],
  ['winter', 23, 0],
] as const)('on the morning after %s %i a grown bush has %i', async (season, day, count) => {
  const game = await yard([date(season, day), GROWN]);
  await game.night();
  expect(bushOf(game)?.count).toBe(count);
});

test("a save's bush has the age that its date gives", async () => {
  const { daysPlayed } = (await inSimulator(edited())).world;
  const bush = (x: number, age: number, leaves: number) =>
    `<item><key><Vector2><X>${x}</X><Y>30</Y></Vector2></key><value><TerrainFeature xsi:type="Bush"><size>3</size>
    <datePlanted>${daysPlayed - age}</datePlanted><tileSheetOffset>${leaves}</tileSheetOffset></TerrainFeature></value></item>`;
  const state = await inSimulator(edited(['<terrainFeatures>', `$&${bush(50, 5, 0)}${bush(51, 25, 1)}`]));
  expect([50, 51].map((x) => state.tile('Farm', { x, y: 30 })?.thing?.fruit)).toEqual([
    { name: 'Tea Leaves', count: 0, daysLeft: 15 },
    { name: 'Tea Leaves', count: 1, daysLeft: 0 },
  ]);
});
