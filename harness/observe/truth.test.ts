import { expect, test } from 'vitest';
import { Referee } from '../../bench/judge/referee/referee.js';
import { simulator } from '../../bench/world/sim/testing/support.js';
import type { Edit } from '../contract/protocol/edits.js';
import { tilesOf } from '../contract/protocol/geometry.js';
import { minutesOf } from '../contract/text/clock.js';
import { farm, thing } from '../tools/farmer/testing/farm.js';
import { FARMER_TOOLS } from '../tools/farmer/toolset.js';
import { minutesToBed } from '../tools/paths/bedtime.js';
import { renderView } from './view.js';

async function episode(edits: Edit[], decisions = 20, success = 'money > 99999') {
  const bridge = simulator();
  const yard: Edit = { type: 'clear', location: 'Farm', x: 56, y: 15, width: 24, height: 15 };
  await bridge.reset({
    save: null,
    seed: 1,
    edits: [yard, { type: 'place', location: 'Farm', x: 64, y: 18 }, ...edits],
  });
  const scenario = { spec: { limits: { decisions, days: 20 } } };
  const referee = await Referee.open(
    bridge,
    { objective: '', success, milestones: [], faults: [], edits, scenario } as never,
    FARMER_TOOLS,
  );
  return {
    referee,
    call: (tool: string, args = {}) => referee.call({ kind: 'call', tool, args, repairs: [] }),
    view: async () => renderView(referee.briefing, await referee.observe(), []),
  };
}

const SEEDS: Edit = { type: 'give', item: '(O)472', count: 60 };
const FIELD = { tiles: '(58,20)-(67,25)' };

test('a night tells of every crop that crows took, also after passing out', async () => {
  const { referee, call } = await episode([SEEDS], 100);
  await call('till', FIELD);
  await call('plant', { item: 'Parsnip Seeds', ...FIELD });
  await call('water', FIELD);
  let told = 0;
  for (let night = 0; night < 8; night++) {
    const { text } = await call('wait', { minutes: 1200 });
    told += Number(/(\d+) Parsnip vanished, probably to crows/.exec(text)?.[1] ?? 0);
    await call('travel', { location: 'Farm' });
    await call('refill');
    await call('water', FIELD);
  }
  expect(told).toBeGreaterThan(0);
  expect(told).toBe(60 - referee.state.count('planted'));
});

test('a night tells of crops that died with the season', async () => {
  const { call } = await episode([SEEDS, { type: 'date', season: 'spring', day: 28, year: 1 }]);
  await call('till', { tiles: '(60,20)-(61,20)' });
  await call('plant', { item: 'Parsnip Seeds', tiles: '(60,20)-(61,20)' });
  expect((await call('sleep')).text).toBe(
    'woke on summer 1. Overnight: 2 Parsnip died with the season, on Farm (60,20)-(61,20).',
  );
});

test('only a long episode takes a whole field, and lists the Farm from afar', async () => {
  const [short, long] = [await episode([]), await episode([], 100)];
  expect((await short.call('till', FIELD)).text).toBe(
    '60 tiles are too many; a call in this episode takes up to 40.',
  );
  await long.call('till', FIELD);
  await long.call('travel', { location: 'BusStop' });
  expect(await long.view()).toContain('\nFarm, empty soil: (58,20)-(67,25)\n');
  expect(await long.view()).toMatch(/Your bed is about \d+ minutes/);
});

test('diggable tiles are listed for a goal about soil or a bag with seeds, and not otherwise', async () => {
  const views = [episode([]), episode([SEEDS]), episode([], 20, 'area(60,20,62,22).tilledTiles > 3')];
  const listed = await Promise.all(
    views.map(async (one) => (await (await one).view()).includes('- diggable')),
  );
  expect(listed).toEqual([false, true, true]);
});

test.each(['Beach', 'Mine', 'Forest', 'Backwoods'])(
  'the time to bed from %s is what the walk takes',
  async (location) => {
    const game = await farm();
    await game.call('travel', { location });
    const [said = 0, from] = [minutesToBed(game.state), minutesOf(game.state.world.time)];
    await game.call('travel', { location: 'FarmHouse' });
    expect(Math.abs(minutesOf(game.state.world.time) - from + 5 - said)).toBeLessThanOrEqual(15);
  },
);

test('travel passes by an entrance of the Farm that debris has cut off', async () => {
  const gate: Edit = { type: 'clear', location: 'Farm', x: 40, y: 62, width: 3, height: 3 };
  const wall = tilesOf({ from: { x: 39, y: 60 }, to: { x: 43, y: 61 } }).map((at) => thing(at, 'stump'));
  const game = await farm(gate, ...wall, { type: 'place', location: 'Farm', x: 41, y: 63 });
  await game.call('travel', { location: 'Forest' });
  expect((await game.call('travel', { location: 'Farm' })).text).toMatch(/^now at Farm \(7\d,1\d\)\.$/);
});

test('clear says that a full bag loses what drops', async () => {
  const leeks = Array.from({ length: 7 }, (): Edit => ({ type: 'give', item: '(O)20', count: 999 }));
  const game = await farm(thing({ x: 64, y: 20 }, 'stone'), ...leeks);
  expect((await game.call('clear', { tiles: '(64,20)' })).text).toBe(
    'cleared 1 of 1. The bag is full: any drop that fitted no stack was not picked up.',
  );
});

test('a range of harm is not written with a run of dashes', async () => {
  const seaCucumber = { type: 'give', item: '(O)154', count: 1 } as const;
  const { view } = await episode([seaCucumber, { ...seaCucumber, quality: 2 }]);
  expect(await view()).toContain('Stamina from eating one: Sea Cucumber -45 to -25');
});

test('a list of pickups that is cut short says how many are left', async () => {
  const tiles = tilesOf({ from: { x: 58, y: 20 }, to: { x: 67, y: 22 } });
  const leeks = tiles.map((at) => ({ type: 'object', location: 'Farm', ...at, item: '(O)20', holds: [] }));
  expect(await (await episode(leeks as Edit[])).view()).toContain('And 6 more pickups.');
});
