import { expect, test } from 'vitest';
import { playCalls } from '../../../bench/analysis/verify/verify-rollout.js';
import { refusal } from '../../../bench/base/input/testing/files.js';
import { lastingChanges, mapChanges } from '../../../bench/judge/score/lasting.js';
import { loadScenario } from '../../../bench/tasks/scenario/load.js';
import { cropTable } from '../../../bench/world/sim/mechanics/farming/tables.js';
import { idOf } from '../../../bench/world/sim/testing/support.js';
import type { GamePort } from '../../contract/protocol/port.js';
import type { Delta } from '../../contract/protocol/state.js';
import { eat } from '../farmer/eat.js';
import { ONE, play, scenarioFile, truth, world } from './testing/support.js';
import { COMPANION_TOOLS } from './tools.js';

const setup = {
  weather: 'sun',
  tile: [64, 19],
  clear: [{ from: [56, 15], to: [79, 29] }],
  soil: [{ from: [60, 22], to: [62, 22], crop: 'Parsnip' }],
  companions: true,
};
const CREW = { toolset: 'companions', setup };
const SLIME = {
  floor: 1,
  stock: { monsters: { 'green slime': 1 }, copper: 1 },
  inventory: { 'Rusty Sword': 1 },
};

test('a new order enables, a repeated one is wasted, and so is a read that leads to nothing', async () => {
  const { classes, views, events } = await play(CREW, [
    ['stardew_get_inventory', ONE],
    ['stardew_get_inventory', ONE],
    ['stardew_move_to', { ...ONE, x: 66, y: 24 }],
    ['stardew_get_state'],
    ['stardew_farm'],
    ['stardew_farm'],
    ['wait', { minutes: 20 }],
  ]);
  expect(classes).toEqual([
    // Six calls pass before one is effective.
    'noop',
    'noop',
    'wander',
    'informative',
    'enabling',
    'noop',
    'effective',
    'final',
  ]);
  expect(views[3]).toContain('Companion1 is on Farm at (66,24), in idle mode');
  expect(views[3]).toMatch(/^- unwatered Parsnip.*: \(60,22\)-\(62,22\)$/m);
  expect(await playCalls(events, null, COMPANION_TOOLS)).toEqual([]);
});

test('the view of a crowded farm is bounded, and keeps the companions and the exits', async () => {
  const soil = cropTable()
    .crops.flatMap(({ name, days }) =>
      Array.from({ length: 2 * days }, (_, at) => ({
        crop: name,
        daysLeft: 1 + (at >> 1),
        watered: at % 2 === 0,
      })),
    )
    .slice(0, 300)
    .map((crop, at) => ({ from: [44 + (at % 25), 21 + Math.floor(at / 25)], ...crop }));
  const [view = ''] = (await play({ ...CREW, setup: { ...setup, soil } }, [])).views;
  expect(view).toMatch(/^Companion1 is on.*^Companion2 is on.*^- exit to .*^And \d+ more lines\.$/ms);
  expect(view.length).toBeLessThan(5000);
});

test('shortcuts need the scenario to allow them', async () => {
  const calls: Parameters<typeof play>[1] = [
    ['stardew_warp', { location: 'Mine', x: 18, y: 9 }],
    ['stardew_warp_companion', { ...ONE, location: 'Farm', x: 64, y: 20 }],
    ['stardew_action', { actionType: 'hoe', x: 64, y: 24 }],
    ['stardew_harvest_all'],
    ['stardew_water_all'],
  ];
  const keys = { ...CREW, success: 'wateredCrops == 3' };
  const barred = await play(keys, calls);
  expect(barred.results.slice(0, 5)).toEqual(
    calls.map(() => ({ ok: false, text: 'this scenario allows no shortcuts.' })),
  );
  expect(barred.episode.outcome).toBe('failed');
  const allowed = await play({ ...keys, shortcuts: true }, calls);
  expect(allowed.episode.outcome).toBe('verified');
  expect(await playCalls(allowed.events, null, COMPANION_TOOLS)).toEqual([]);
});

test('wounds are progress and wandering is not; a companion counts only as the toolset', async () => {
  const stock = { type: 'stock' as const, stones: 0, copper: 0, monsters: ['Green Slime'], ladder: false };
  const state = await truth(await world([{ type: 'floor', floor: 1 }, stock, { type: 'summon' }]));
  const [[id, slime]] = state.monsters;
  const shifts = (delta: Delta, companions = false) =>
    [lastingChanges, mapChanges].some((changes) => changes(state, delta, companions).length > 0);
  expect(shifts({ monsters: { [id]: { ...slime, x: slime.x + 1 } } })).toBe(false);
  expect(shifts({ monsters: { [id]: { ...slime, health: 3 } } })).toBe(true);
  const moved = { players: { Companion1: { ...state.farmer, location: 'Mine' } } };
  expect([shifts(moved), shifts(moved, true)]).toEqual([false, true]);
});

test('the fields read what setup made', async () => {
  const fields = {
    mineLevel: 1,
    deepest: 0,
    monsters: 1,
    health: 60,
    companions: 2,
    'Companion1.location': 'Farm',
    'Companion1.tileX': 60,
    'Companion1.tileY': 20,
    'Companion1.stamina': 9,
    'Companion1.health': 7,
    'Companion1.inventory.Field Snack': 2,
    'Companion2.mineLevel': 1,
    'start.Companion2.inventory.Field Snack': 0,
  };
  const Companion1 = { tile: [60, 20], stamina: 9, health: 7, inventory: { 'Field Snack': 2 } };
  const clauses = Object.entries(fields).map(([field, value]) => `${field} is ${value}`);
  const { views } = await play(
    {
      setup: { ...SLIME, health: 60, companions: { Companion1 } },
      success: `${clauses.join(' and ')} and slain > 0`,
    },
    [],
  );
  expect(views[0]).toContain(
    Object.entries(fields)
      .map(([field, value]) => `${field} = ${value}`)
      .join('; '),
  );
  expect(views[0]).toMatch(/Health 60\/100.*^- monster Green Slime, 24 health: .*^- Copper Node: /ms);
});

test('the stone that hid the ladder counts as cleared', async () => {
  const keys = { setup: { floor: 1, stock: { stones: 1 } } };
  const [, x, y] = /^- Stone: \((\d+),(\d+)\)/m.exec((await play(keys, [])).views[0] ?? '') ?? [];
  const { results, views } = await play(keys, [['clear', { tiles: [{ x: Number(x), y: Number(y) }] }]]);
  expect(views[1]).toContain(`- Ladder: (${x},${y})`);
  expect(results[0]).toMatchObject({ ok: true, text: expect.stringContaining('cleared 1 of 1') });
});

test('food that is lost in a knock-out is not reported as eaten', async () => {
  const bridge = await world([{ type: 'give', item: idOf('Leek'), count: 1 }]);
  const state = await truth(bridge);
  const robbed: GamePort = {
    read: async () => state,
    async act() {
      state.apply({ players: { farmer: { ...state.farmer, bag: [] } } });
      return { id: 1, status: 'interrupted', reason: 'knocked_out', ticks: 1 };
    },
  };
  expect(await eat.run({ item: 'Leek' }, robbed)).toEqual({
    ok: false,
    text: 'ate no Leek: you were knocked out.',
  });
});

test("the farmer's tools say why not", async () => {
  const { results } = await play({ setup: SLIME }, [
    ['descend'],
    ['fight', { x: 0, y: 0 }],
    ['fish', { casts: 1 }],
  ]);
  expect(results.slice(0, 3)).toEqual(
    ['no ladder yet', 'no monster is at (0,0)', 'no fishing rod'].map((why) => ({
      ok: false,
      text: expect.stringContaining(why),
    })),
  );
});

test.each([
  [{ shortcuts: true }, 'needs toolset'],
  [{ ...CREW, kits: ['bag'] }, "Kits are the farmer's"],
  [{ solution: [{ do: 'stardew_farm' }] }, 'not in this "toolset"'],
  [{ setup: { stock: {} } }, 'needs a floor'],
  [{ setup: { floor: 1, stock: { monsters: { Bugg: 1 } } } }, '"Bug"'],
  [{ setup: { companions: { Companion2: { floor: 1, location: 'Town' } } } }, 'takes no location'],
  [{ success: 'Companion1.money > 0' }, 'Unknown field "money"'],
  [{ success: 'slain.Slime > 0' }, 'Unknown monster'],
])('%j is refused', async (keys, why) => {
  expect((await refusal(loadScenario(scenarioFile(keys), 'sim'))).join('\n')).toContain(why);
});
