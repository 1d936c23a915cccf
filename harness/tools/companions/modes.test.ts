import { expect, test } from 'vitest';
import { Watch } from '../../../bench/judge/referee/watch.js';
import { date } from '../../../bench/world/sim/testing/support.js';
import { crop, PARSNIP_SEEDS } from '../../../bench/world/testing/contract/driver.js';
import type { Edit } from '../../contract/protocol/edits.js';
import { distance, tilesOf } from '../../contract/protocol/geometry.js';
import type { Bridge } from '../../contract/protocol/messages.js';
import { Mirror } from '../../contract/protocol/mirror.js';
import { COMPANIONS } from '../../contract/protocol/state.js';
import type { Mode } from '../../contract/session/orders.js';
import { sleep, wait } from '../farmer/resting.js';
import { truth, world } from './testing/support.js';

const SUMMON: Edit = { type: 'summon' };
const field = (width: number, height: number): Edit[] =>
  tilesOf({ from: { x: 58, y: 21 }, to: { x: 57 + width, y: 20 + height } }).map((at) =>
    crop(at, PARSNIP_SEEDS, 1),
  );
const floor = (monsters: string[]): Edit[] => [
  { type: 'floor', floor: 1 },
  { type: 'stock', stones: 6, copper: 0, monsters, ladder: false },
];

async function working(mode: Mode, edits: Edit[], wrap = (bridge: Bridge): Bridge => bridge) {
  const bridge = await world([date('spring', 6), ...edits]);
  const watch = new Watch(wrap(bridge), new Mirror(await bridge.read({ full: false })));
  const crew = watch.enlist(false);
  for (const name of COMPANIONS) await crew.order(name, { mode });
  return {
    bridge,
    crew,
    state: watch.state,
    pass: (minutes: number) => wait.run({ minutes }, watch.port),
    sleep: () => sleep.run({}, watch.port),
    told: (name = 'Companion1') => crew.orders.get(name),
    self: (name = 'Companion1') => watch.state.players.get(name) ?? watch.state.farmer,
  };
}

test('farm refills the can, and carries on across a night', async () => {
  const game = await working('farm', [...field(10, 5), SUMMON]);
  await game.crew.order('Companion2', { mode: 'idle' });
  await game.pass(180);
  expect(game.state.count('watered')).toBe(50);
  await game.sleep();
  await game.pass(180);
  expect(game.state.counters.get('harvested.Parsnip')).toBe(50);
});

test('the same orders give the same world', async () => {
  const worlds = [];
  for (let take = 0; take < 2; take++) {
    const game = await working('mine', [SUMMON]);
    await game.pass(300);
    expect(game.state.counters.get('deepest')).toBeGreaterThan(1);
    worlds.push((await truth(game.bridge)).snapshot());
  }
  expect(worlds[0]).toEqual(worlds[1]);
});

test('follow digs its way down to the farmer', async () => {
  const game = await working('follow', [
    SUMMON,
    { type: 'floor', floor: 2 },
    { type: 'stock', stones: 0, copper: 0, monsters: [], ladder: false },
  ]);
  await game.pass(300);
  expect(game.self().location).toBe('UndergroundMine2');
  expect(distance(game.self(), game.state.farmer)).toBeLessThanOrEqual(3);
});

test('a hurt miner leaves the floors', async () => {
  const game = await working('mine', [
    ...floor([]),
    SUMMON,
    { type: 'health', health: 15, player: 'Companion1' },
  ]);
  await game.pass(30);
  expect([game.self().location, game.told()?.status]).toEqual(['Mine', 'resting: health is low']);
});

test('fish stops when stamina does, and says when it is stuck', async () => {
  const game = await working('fish', [
    SUMMON,
    { type: 'stamina', stamina: 20, player: 'Companion1' },
    { type: 'place', location: 'Mine', x: 18, y: 9, player: 'Companion2' },
  ]);
  await game.pass(180);
  expect(game.self().bag.filter(Boolean).length).toBeGreaterThan(7);
  expect(COMPANIONS.map((name) => game.told(name)?.status)).toEqual([
    'resting: no stamina is left',
    'stuck: Mine has no water',
  ]);
});

test.each([true, false])('auto-combat %s', async (autoCombat) => {
  const game = await working('player', [...floor(['Green Slime']), SUMMON]);
  const [{ location, x, y }] = game.state.monsters.values();
  await game.bridge.edit({ edits: [{ type: 'place', location, x, y, player: 'Companion1' }] });
  await game.crew.order('Companion1', { autoCombat });
  await game.pass(20);
  expect(game.state.counters.has('slain.Green Slime')).toBe(autoCombat);
});

test('a companion that throws does not stop the other', async () => {
  const game = await working('farm', [...field(3, 2), SUMMON], (bridge) => ({
    ...bridge,
    begin: (command) =>
      command.player === 'Companion1' ? Promise.reject(new Error('Snap.')) : bridge.begin(command),
  }));
  await game.pass(30);
  expect(game.told()).toMatchObject({ mode: 'idle', status: 'stopped by an error: Snap.' });
  expect(game.state.count('watered')).toBe(6);
});

test('commands that all end at once do not stop time', async () => {
  const game = await working('farm', [...field(3, 2), SUMMON], (bridge) => ({
    ...bridge,
    begin: (command) =>
      bridge.begin(command.player === 'farmer' ? command : { ...command, action: { type: 'settle' } }),
  }));
  expect(await game.pass(30)).toEqual({ ok: true, text: 'the time is 630.' });
});
