import { expect, test } from 'vitest';
import { FaultyPort } from '../../../bench/tasks/faults/port.js';
import type { InjectedFault } from '../../../bench/tasks/faults/schema.js';
import type { Edit } from '../../contract/protocol/edits.js';
import { tilesOf } from '../../contract/protocol/geometry.js';
import { toolCallAnswer } from '../../model/completion.js';
import { parseReply } from '../../model/reply.js';
import { farm } from './testing/farm.js';
import { gameWith } from './testing/town.js';
import { FARMER_TOOLS } from './toolset.js';

const parse = (tiles: unknown) => parseReply(toolCallAnswer('till', { tiles }), FARMER_TOOLS);
const IDS = { Leek: '(O)20', Sap: '(O)92', Daffodil: '(O)18' };
const give = (name: keyof typeof IDS, count: number, quality = 0): Edit => ({
  type: 'give',
  item: IDS[name],
  count,
  quality,
});

test('rectangles become tiles, back and forth, however they are spaced', () => {
  const tiles = [
    [1, 1],
    [2, 1],
    [2, 2],
    [1, 2],
    [9, 9],
  ].map(([x, y]) => ({ x, y }));
  for (const given of [
    '(1,1)-(2,2) (9,9)',
    ' ( 2, 2 ) to (1, 1), and (9,9)\n',
    '(1,1) – (2,2);(9,9)',
    tiles,
    JSON.stringify(tiles),
  ])
    expect(parse(given)).toMatchObject({ kind: 'call', args: { tiles } });
});

test.each([
  ['(1,1)-(2,2) 9,9', 'Cannot read "99"'],
  ['(1,1)-', 'Cannot read "-"'],
  ['(1 1,2)', 'Cannot read'],
  ['(0,0)-(999999,999999)', '1000000000000 tiles are too many'],
  ['', 'at least one tile'],
  [[], 'at least one tile'],
  [[{ x: 1 }], 'a list of {x, y}'],
])('the tiles %j are refused with the cause', (tiles, message) => {
  expect(parse(tiles)).toMatchObject({ why: 'bad_arguments', message: expect.stringContaining(message) });
});

test('farm work walks to the Farm, but only if there is work', async () => {
  const game = await farm();
  await game.call('travel', { location: 'FarmHouse' });
  expect((await game.call('water', { tiles: '(60,20)' })).text).toContain('on the Farm: not tilled');
  expect(game.state.farmer.location).toBe('FarmHouse');
  expect((await game.call('till', { tiles: '(60,20)-(67,25)' })).text).toMatch(
    /^walked to the Farm; tilled 48 of 48/,
  );
  expect(game.state.tile('Farm', { x: 67, y: 25 })?.soil).toBe('dry');
});

test('several items go in one call, each by its quality and count', async () => {
  const game = await farm(give('Leek', 2, 2), give('Leek', 3), give('Sap', 5), give('Daffodil', 2));
  await game.call('travel', { location: 'FarmHouse' });
  expect(await game.call('ship', { item: 'leek x1, Leek (gold), 2 Sap, Hoe' })).toEqual({
    ok: false,
    partly: true,
    text: 'shipped 1 Leek (normal). shipped 2 Leek (gold). shipped 2 Sap. Hoe cannot be shipped.',
  });
  expect(game.state.bin.map(({ name, quality, count }) => [name, quality, count])).toEqual([
    ['Leek', 0, 1],
    ['Leek', 2, 2],
    ['Sap', 0, 2],
  ]);
  expect((await game.call('discard', { item: 'Sap, Daffodil x1' })).text).toBe(
    'discarded 3 Sap. discarded 1 Daffodil.',
  );
});

test('eat takes the name that the bag shows, and tells of health', async () => {
  const game = await farm(
    give('Leek', 1),
    give('Leek', 2, 2),
    { type: 'stamina', stamina: 10 },
    { type: 'health', health: 10 },
  );
  const { ok, text } = await game.call('eat', { item: 'Leek (gold) x3' });
  const { stamina, health, bag } = game.state.farmer;
  expect([ok, health > 10]).toEqual([false, true]);
  expect(text).toBe(
    `ate 2 of 3 Leek (gold), as there are no more; stamina went from 10 to ${stamina}, and health from 10 to ${health}.`,
  );
  expect(bag.filter((item) => item?.name === 'Leek')).toMatchObject([{ quality: 0, count: 1 }]);
});

test('an injected fault strikes one tile of a rectangle and one item of a list, and the rest is done', async () => {
  const game = await farm(give('Leek', 1), give('Sap', 2));
  const faults = [
    { kind: 'noop', action: 'use', skip: 1, times: 1 },
    { kind: 'noop', action: 'put', item: 'Leek', skip: 0 },
  ] as InjectedFault[];
  const port = new FaultyPort(game.port, faults, async () => {});
  expect((await game.call('till', { tiles: '(60,20)-(62,20)' }, port)).text).toBe(
    'tilled 2 of 3. (61,20): the game shows no such effect.',
  );
  expect((await game.call('ship', { item: 'Leek, Sap' }, port)).text).toBe(
    'shipped 0 of 1 Leek: the game shows no such effect. shipped 2 Sap.',
  );
});

test('water with refill goes back to the pond as often as it must', async () => {
  const soil = [{ from: [58, 19], to: [67, 27] }];
  const tiles = tilesOf({ from: { x: 58, y: 19 }, to: { x: 67, y: 27 } });
  const game = await gameWith({ soil });
  expect((await game.call('water', { tiles })).text).toMatch(/^watered 40 of 90/);
  await game.call('travel', { location: 'FarmHouse' });
  expect((await game.call('water', { tiles, refill: true })).text).toMatch(
    /^walked to the Farm; watered 50 of 90/,
  );
  expect(game.unmet('wateredTiles == 90 and wateringCanWater == 30')).toEqual([]);
});

test('travel with wait stands at a door until it opens, but not at one that has shut', async () => {
  const early = await gameWith({ time: 600 });
  expect(await early.call('travel', { location: 'SeedShop', wait: true })).toMatchObject({ ok: true });
  expect(early.unmet('location is SeedShop and time >= 900 and time <= 910')).toEqual([]);
  const late = await gameWith({ time: 2100 });
  expect((await late.call('travel', { location: 'SeedShop', wait: true })).text).toMatch(/is locked at/);
  expect(late.unmet('time < 2400')).toEqual([]);
});

test('a report lists only the first few places for one reason', async () => {
  const tiles = Array.from({ length: 11 }, (_, at) => ({ x: 56 + 2 * at, y: 22 }));
  expect((await (await farm()).call('harvest', { tiles })).text).toMatch(/\(70,22\) and 3 more: no crop\.$/);
});

test('craft makes a count, and says how many it made if the bag runs out', async () => {
  const game = await farm({ type: 'give', item: '(O)388', count: 220 });
  expect(await game.call('craft', { item: 'Chest', count: 2 })).toEqual({
    ok: true,
    text: 'crafted 2 Chest.',
  });
  expect(await game.call('craft', { item: 'Chest', count: 5 })).toEqual({
    ok: false,
    text: 'crafted 2 of 5 Chest: another needs 50 Wood (you have 20).',
  });
  expect(game.state.counters.get('crafted.Chest')).toBe(4);
});
