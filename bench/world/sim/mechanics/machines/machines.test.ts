import { expect, test } from 'vitest';
import { TICKS_PER_TEN_MINUTES } from '../../../../../harness/contract/protocol/actions.js';
import { readSave } from '../../../saves/save.js';
import { toSaveStart } from '../../../saves/start.js';
import { edited } from '../../../saves/testing/saves.js';
import { BELOW, Driver } from '../../../testing/contract/driver.js';
import { date, give, idOf, object, simulator, yard } from '../../testing/support.js';

test.each([
  ['Copper Ore', 5, 30, 'Copper Bar'],
  ['Quartz', 1, 90, 'Refined Quartz'],
  ['Iron Ore', 5, 120, 'Iron Bar'],
  ['Gold Ore', 5, 300, 'Gold Bar'],
  ['Iridium Ore', 5, 480, 'Iridium Bar'],
])('a furnace turns %s x%i and a coal, in %i minutes, into %s', async (input, count, minutes, output) => {
  const game = await yard([object('Furnace', BELOW), give(input, 6), give('Coal', 2)]);
  await game.put(input, 1);
  await game.act({ type: 'wait', ticks: (minutes / 10 - 1) * TICKS_PER_TEN_MINUTES });
  expect(game.tile(BELOW)?.thing?.machine?.status).toBe('working');
  await game.act({ type: 'wait', ticks: TICKS_PER_TEN_MINUTES });
  await game.interact();
  expect([input, 'Coal', output].map((name) => game.held(name))).toEqual([6 - count, 1, 1]);
});

test('a batch of several days is due on the same day whenever the farmer goes to bed', async () => {
  const batch = { type: 'machine', ...BELOW, item: idOf('Gold Bar'), count: 2, minutes: 4000 } as const;
  const game = await yard([object('Furnace', BELOW), batch]);
  const working = game.tile(BELOW);
  expect(working?.thing?.machine?.due).toEqual({ daysPlayed: 3, time: 1920 });
  await game.night();
  await game.act({ type: 'wait', ticks: 100 * TICKS_PER_TEN_MINUTES });
  await game.night();
  expect(game.tile(BELOW)).toBe(working);
  await game.night();
  await game.interact();
  expect(game.counters()).toEqual({ 'collected.Gold Bar': 2 });
});

const BAR = '<heldObject><name>Iron Bar</name><itemId>335</itemId><stack>1</stack></heldObject>';
const output = { name: 'Iron Bar', count: 1 };

test.each([
  ['empty', '<minutesUntilReady>0</minutesUntilReady>', {}],
  ['empty', '<heldObject xsi:nil="true" />', {}],
  ['ready', `<readyForHarvest>true</readyForHarvest>${BAR}`, { output }],
  ['ready', `${BAR}<minutesUntilReady>-370</minutesUntilReady>`, { output }],
  [
    'working',
    `${BAR}<minutesUntilReady>70</minutesUntilReady>`,
    { output, due: { daysPlayed: 9, time: 710 } },
  ],
])("a save's furnace comes over %s, on whatever date play begins", async (status, inside, rest) => {
  const path = edited(['<name>Stone Fence</name>', `<name>Furnace</name>${inside}`]);
  const game = new Driver(simulator({ save: toSaveStart(await readSave(path)) }));
  await game.reset([date('spring', 9)], 1, 'save');
  expect(game.tile({ x: 63, y: 24 })?.thing?.machine).toEqual({ status, ...rest });
});
