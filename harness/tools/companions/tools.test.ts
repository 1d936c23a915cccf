import { existsSync, readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { packagePath } from '../../../bench/base/paths.js';
import { openFreePlay } from '../../../bench/serve/host/host.js';
import { createSimulator } from '../../../bench/world/sim/simulator.js';
import { idOf, object } from '../../../bench/world/sim/testing/support.js';
import { crop, PARSNIP_SEEDS } from '../../../bench/world/testing/contract/driver.js';
import type { Edit } from '../../contract/protocol/edits.js';
import type { Bridge } from '../../contract/protocol/messages.js';
import { countOf } from '../farmer/bag.js';
import { ONE, truth, world } from './testing/support.js';
import { STARDEW_TOOLS } from './tools.js';

const LIST = packagePath('..', 'shared', 'facts', 'mcp-tools.json');
const SUMMON: Edit = { type: 'summon' };
const AT = { x: 62, y: 22 };
const STONE: Edit = { type: 'thing', kind: 'stone', location: 'Farm', ...AT };

async function freePlay(...edits: Edit[]) {
  const bridge = await world(edits);
  const host = await openFreePlay(bridge, { live: false });
  const call = (name: string, args: object = {}) => host.call(`stardew_${name}`, args);
  const one = async () => (await truth(bridge)).players.get('Companion1');
  return { bridge, host, call, one };
}

test("the names and arguments are StardewValley-MCP's", ({ skip }) => {
  skip(!existsSync(LIST), 'The list is not part of the project, and ../shared is absent.');
  const ours = STARDEW_TOOLS.map(({ name, args }) => {
    const { properties, required = [] } = z.toJSONSchema(args);
    return { name, properties, required };
  });
  expect(ours).toEqual(JSON.parse(readFileSync(LIST, 'utf8')));
});

test('before a spawn, and with bad arguments, calls are refused', async () => {
  const { call } = await freePlay();
  for (const name of ['farm', 'attack', 'get_inventory'])
    expect(await call(name, ONE)).toEqual({ ok: false, text: expect.stringContaining('stardew_spawn') });
  expect((await call('spawn')).ok).toBe(true);
  for (const [name, args, why] of [
    ['move_to', { x: 1.5, y: 2 }, 'whole number'],
    ['move_to', { x: 0, y: 0 }, 'a wall'],
    ['face_direction', { direction: 4 }, '0, 1, 2 or 3'],
    ['eat_item', { slot: 0 }, 'cannot be eaten'],
    ['eat_item', { slot: -1 }, 'holds nothing'],
    ['use_tool', { tool: 'axe', ...AT }, 'nothing changed'],
    ['interact', { x: 500, y: 2 }, 'outside Farm'],
    ['attack', {}, 'no monster'],
    ['warp_companion', { location: 'Twon', ...AT }, '"Town"'],
    ['warp_companion', { location: 'Farm', x: 0, y: 0 }, 'not free'],
    ['action', { actionType: 'spawn' }, 'one of'],
    ['action', { actionType: 'harvest', ...AT }, 'changed 0 of 1'],
    ['harvest_all', {}, 'no ripe crops'],
    ['mines', {}, '"stardew_mine"'],
  ] as const)
    expect(await call(name, { ...ONE, ...args })).toEqual({ ok: false, text: expect.stringContaining(why) });
});

test('direct commands do what they say', async () => {
  const ripe = { x: 66, y: 22 };
  const chest = { x: 60, y: 20 };
  const { bridge, host, call, one } = await freePlay(
    SUMMON,
    crop(ripe, PARSNIP_SEEDS, 0),
    object('Chest', chest, { Wood: 3 }),
  );
  const succeeds = async (name: string, args: object = {}) =>
    expect(await call(name, { ...ONE, ...args })).toMatchObject({ ok: true });
  await succeeds('move_to', { x: 60, y: 24 });
  await succeeds('face_direction', { direction: 1 });
  expect(await one()).toMatchObject({ x: 60, y: 24, facing: 1 });
  await succeeds('use_tool', { tool: 'hoe', ...AT });
  await succeeds('use_tool', { tool: 'watering_can', ...AT });
  expect((await truth(bridge)).tile('Farm', AT)?.soil).toBe('wet');
  await succeeds('interact', ripe);
  await succeeds('eat_item');
  await succeeds('cast_fishing_rod');
  expect([...(await truth(bridge)).counters.keys()].sort()).toEqual([
    expect.stringMatching(/^caught\./),
    'eaten.Parsnip',
    'harvested.Parsnip',
  ]);
  await succeeds('interact', chest);
  expect((await host.snapshot()).companions[0]?.lastCommandResult).toMatchObject({
    action: 'interact',
    success: true,
    items: [{ name: 'Wood', stack: 3, qualifiedId: idOf('Wood') }],
  });
});

test('an attack wounds a monster', async () => {
  const stock: Edit = { type: 'stock', stones: 0, copper: 0, monsters: ['Green Slime'], ladder: false };
  const { bridge, call } = await freePlay({ type: 'floor', floor: 1 }, stock, SUMMON);
  const slime = async () => [...(await truth(bridge)).monsters.values()][0];
  const { x, y, location } = (await slime()) ?? {};
  await call('warp_companion', { ...ONE, location, x, y });
  const { text } = await call('attack', ONE);
  expect((await slime())?.health).toBeLessThan(24);
  expect(text).toContain(`which has ${(await slime())?.health} health left`);
});

test('shortcuts change the world, and the reads show it', async () => {
  const { bridge, call, one } = await freePlay(SUMMON, crop(AT, PARSNIP_SEEDS, 0));
  await call('action', { actionType: 'hoe', x: 63, y: 22 });
  expect((await call('water_all')).text).toContain('2 of 2');
  const { surroundings } = JSON.parse((await call('get_surroundings', ONE)).text);
  expect(surroundings.tiles).toContainEqual(
    expect.objectContaining({ ...AT, terrain: 'hoeDirt', crop: 'Parsnip', cropReady: true, waterState: 1 }),
  );
  await call('harvest_all');
  expect(countOf((await truth(bridge)).farmer, 'Parsnip')).toBe(1);
  expect((await call('warp', { location: 'mine', x: 18, y: 9 })).ok).toBe(true);
  expect(await one()).toMatchObject({ location: 'Mine', x: 18, y: 9 });
  const state = JSON.parse((await call('get_state')).text);
  expect(state).toMatchObject({
    weather: 'sunny',
    player: { position: { x: 4096, y: 1216 } },
    syncedAt: expect.any(String),
  });
  expect(state.companions[1]).toMatchObject({ name: 'Companion2', tile: { x: 18, y: 9 }, stamina: 100 });
});

test('in a live world modes run unasked, and concurrent calls all take effect, in order', async () => {
  let now = 0;
  const clock = {
    now: () => now,
    async sleep(ms: number) {
      now += ms;
    },
  };
  const bridge = await world(
    [crop(AT, PARSNIP_SEEDS, 2)],
    createSimulator(() => Promise.reject(), clock),
  );
  await bridge.live({ live: true });
  const host = await openFreePlay(bridge, { live: true });
  const tiles = [58, 59, 60].map((x) => ({ x, y: 25 }));
  const results = await Promise.all([
    host.call('stardew_spawn', {}),
    host.call('stardew_set_mode', { target: 'Companion1', mode: 'player' }),
    ...tiles.map((at) => host.call('stardew_use_tool', { ...ONE, tool: 'hoe', ...at })),
    host.call('stardew_set_mode', { target: 'Companion2', mode: 'farm' }),
  ]);
  expect(results.filter(({ ok }) => !ok)).toEqual([]);
  while ((await host.snapshot()).companions[1]?.status !== 'clearing debris' && now < 60_000)
    await setImmediate();
  await host.close();
  const state = await truth(bridge);
  expect([AT, ...tiles].map((at) => state.tile('Farm', at)?.soil)).toEqual(['wet', 'dry', 'dry', 'dry']);
  expect((await host.call('stardew_farm', {})).ok).toBe(false);
});

test.for([
  ['use_tool', { tool: 'axe' }, 'Companion2 is at work'],
  ['interact', {}, 'Companion2 is at work'],
  ['use_tool', { tool: 'axe' }, 'Companion2 was stopped in mid-swing'],
] as const)('%s %j takes no credit for a tile while %s', async ([name, args, when]) => {
  const target = name === 'interact' ? crop(AT, PARSNIP_SEEDS, 0) : STONE;
  const { bridge, call } = await freePlay(SUMMON, target);
  const place = (companion: string, x: number) =>
    call('warp_companion', { companion, location: 'Farm', x, y: AT.y });
  await place('Companion1', AT.x - 2);
  await place('Companion2', AT.x + 1);
  await call('set_mode', { target: 'Companion2', mode: 'farm' });
  // Companion2 begins its swing during this step, and ends it during the next.
  await call('move_to', { ...ONE, x: AT.x - 1, y: AT.y });
  if (when.includes('stopped')) await call('set_mode', { target: 'Companion2', mode: 'idle' });
  const { ok, text } = await call(name, { ...ONE, ...args, ...AT });
  const loot = name === 'interact' ? 'Parsnip' : 'Stone';
  const held = [...(await truth(bridge)).players.values()].map((player) => countOf(player, loot));
  expect(held).toEqual([0, 0, 1]);
  expect({ ok, text }).toEqual({ ok: false, text: expect.stringContaining('nothing changed') });
});

test("an attack reports its own blow, and not the other companion's", async () => {
  const stock: Edit = { type: 'stock', stones: 0, copper: 0, monsters: ['Rock Crab'], ladder: false };
  const crab = async (bridge: Bridge) => [...(await truth(bridge)).monsters.values()][0];
  const reports = [];
  for (const enabled of [false, true]) {
    const { bridge, call } = await freePlay({ type: 'floor', floor: 1 }, stock, SUMMON);
    const { x, y, location } = (await crab(bridge)) ?? {};
    await call('warp', { location, x, y });
    await call('set_auto_combat', { companion: 'Companion2', enabled });
    reports.push((await call('attack', ONE)).text);
    // The other's orders go on afterwards.
    const { health = 0 } = (await crab(bridge)) ?? {};
    await call('move_to', { ...ONE, x: (x ?? 0) - 1, y });
    expect(((await crab(bridge))?.health ?? 0) < health).toBe(enabled);
  }
  expect(reports[0]).toMatch(/hit the Rock Crab/);
  expect(reports[1]).toBe(reports[0]);
});
