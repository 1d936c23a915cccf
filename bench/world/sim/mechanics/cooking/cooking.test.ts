import { expect, test } from 'vitest';
import { TICKS_PER_TEN_MINUTES } from '../../../../../harness/contract/protocol/actions.js';
import { readSave } from '../../../saves/save.js';
import { toSaveStart, unmodelledIn } from '../../../saves/start.js';
import { edited } from '../../../saves/testing/saves.js';
import { BELOW, Driver, STAND } from '../../../testing/contract/driver.js';
import { give, object, simulator, yard } from '../../testing/support.js';

const FRY = { type: 'craft', recipe: 'Fried Egg' } as const;
const eat = (game: Driver, name: string) => game.act({ type: 'eat', slot: game.slot(name) });

test('a dish needs a fire beside the farmer, which burns out in the night', async () => {
  const game = await yard([give('Duck Egg', 2), give('Cookout Kit')]);
  expect(await game.act(FRY)).toMatchObject({ status: 'blocked', reason: 'out_of_reach' });
  await game.use('Cookout Kit');
  await game.act(FRY);
  expect([game.held('Duck Egg'), game.counters()]).toEqual([1, { 'cooked.Fried Egg': 1 }]);
  await game.night();
  expect(game.tile(BELOW)).toBeUndefined();
});

test('a Cookout Kit that is struck is lost', async () => {
  const game = await yard([object('Cookout Kit', BELOW)]);
  await game.use('Axe');
  expect([game.tile(BELOW), game.held('Cookout Kit')]).toEqual([undefined, 0]);
});

test("a save's upgraded house has a kitchen, and its dishes are known", async () => {
  const dishes = '<cookingRecipes><item><key><string>Sashimi</string></key></item></cookingRecipes>';
  const path = edited(['<houseUpgradeLevel>0', `<craftingRecipes />${dishes}<houseUpgradeLevel>1`]);
  const game = new Driver(simulator({ save: toSaveStart(await readSave(path)) }));
  await game.reset([give('Carp'), { type: 'place', location: 'FarmHouse', x: 4, y: 5 }], 1, 'save');
  await game.act({ type: 'craft', recipe: 'Sashimi' });
  expect(game.counters()).toEqual({ 'cooked.Sashimi': 1 });
});

test("what a save's fridge holds is listed as not modelled", async () => {
  const egg = '<Item xsi:type="Object"><name>Egg</name><itemId>176</itemId><stack>3</stack></Item>';
  const path = edited([
    '<name>FarmHouse</name>',
    `$&<fridge><items>${egg}<Item xsi:nil="true" /></items></fridge>`,
  ]);
  expect(unmodelledIn(await readSave(path))).toContainEqual({ what: 'stacks in the fridge', count: 1 });
});

test('a meal and a drink add up, and a second meal replaces the first', async () => {
  const game = await yard([give('Super Meal'), give('Green Tea'), give('Salad'), give('Hashbrowns')]);
  for (const name of ['Super Meal', 'Green Tea', 'Salad']) await eat(game, name);
  expect(game.farmer).toMatchObject({ maxStamina: 340, stamina: 340 });
  await eat(game, 'Hashbrowns');
  expect(game.farmer).toMatchObject({ maxStamina: 300, stamina: 300, levels: { farming: 0 } });
  expect(game.state.buffs.get('food')).toEqual({ effects: { farming: 1 }, until: 1410 });
  await game.night();
  expect([game.state.buffs.size, game.farmer.maxStamina, game.farmer.stamina]).toEqual([0, 270, 270]);
});

test("a Farmer's Lunch makes a swing of the hoe cheaper for eight hours", async () => {
  const game = await yard([give("Farmer's Lunch")]);
  await eat(game, "Farmer's Lunch");
  await game.act({ type: 'wait', ticks: 47 * TICKS_PER_TEN_MINUTES });
  await game.use('Hoe');
  expect(game.farmer.stamina).toBe(268.3);
  await game.act({ type: 'wait', ticks: TICKS_PER_TEN_MINUTES });
  await game.use('Hoe');
  expect([game.state.buffs.size, game.farmer.stamina]).toEqual([0, 266.3]);
});

test.each([
  ['Salad', 12],
  ['Coffee', 10],
  ['Melon Wine', 15],
])('after %s a step takes %i ticks', async (name, ticks) => {
  const game = await yard([give(name)]);
  await eat(game, name);
  expect(await game.act({ type: 'walk', path: [[STAND.x + 1, STAND.y]] })).toMatchObject({ ticks });
});
