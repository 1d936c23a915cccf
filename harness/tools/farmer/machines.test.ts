import { expect, test } from 'vitest';
import { classesIn } from '../../../bench/testing/scripted.js';
import { renderDirectorPrompt } from '../../agent/director/prompt.js';
import { type Move, play } from '../../agent/director/testing/support.js';
import { describeMachines } from '../../observe/machines.js';
import { CLUTTER, gameWith, predicate, resolve } from './testing/town.js';
import { toolsFor } from './toolset.js';

const [A, B, C] = [62, 64, 66].map((x) => ({ x, y: 22 }));
const furnace = (x: number, more: object = {}) => ({ from: [x, 22], machine: 'furnace', ...more });
const EMPTY = [furnace(62), furnace(64), furnace(66)];
const MIXED = [
  furnace(62),
  furnace(64, { making: 'iron bar' }),
  furnace(66, { making: 'Gold Bar', minutesLeft: 0 }),
];

test('load goes on past a machine of another kind', async () => {
  const machines = [furnace(62), { from: [64, 22], machine: 'Keg' }, furnace(66)];
  const game = await gameWith({ machines, inventory: { 'Copper Ore': 20, Coal: 2 } });
  const { tiles } = await game.call('load', { item: 'Copper Ore', tiles: [A, B, C] });
  expect(tiles.map(({ ok }) => ok)).toEqual([true, false, true]);
});

test('load fills furnaces until the coal runs out, and collect empties them', async () => {
  const game = await gameWith({ machines: EMPTY, inventory: { 'Copper Ore': 20, Coal: 2 } });
  expect(await game.call('load', { item: 'copper ore', tiles: [A, B, C] })).toMatchObject({
    ok: false,
    text: 'loaded 2 of 3. (66,22): the item cannot be used (a batch takes 5 Copper Ore and 1 Coal). Making 1 Copper Bar at 630.',
  });
  expect(game.unmet('loaded.Furnace == 2 and workingMachines == 2 and tile(66,22).machine == empty')).toEqual(
    [],
  );
  await game.call('wait', { minutes: 30 });
  expect(
    game.unmet('readyMachines == 2 and area(60,20,63,23).readyMachines == 1 and collected == 0'),
  ).toEqual([]);
  expect(await game.call('collect', { tiles: [A, B] })).toMatchObject({
    ok: true,
    text: 'collected 2 of 2 (+2 Copper Bar).',
  });
  expect(
    game.unmet('collected.Copper Bar == 2 and placed.Furnace == 3 and tile(1,1).machine == none'),
  ).toEqual([]);
});

test('each says why a tile is not for it', async () => {
  const game = await gameWith({ machines: MIXED, inventory: { 'Copper Ore': 5, Coal: 1 } });
  const notes = async (tool: string, tiles: unknown[]) =>
    (await game.call(tool, { item: 'Copper Ore', tiles })).tiles?.map(({ note }) => note);
  const bare = { x: 60, y: 20 };
  expect(await notes('load', [bare, B, C])).toEqual([
    'no machine is there',
    'it is still working',
    'collect from it first',
  ]);
  expect(await notes('collect', [bare, A, B])).toEqual([
    'no machine is there',
    'it is empty',
    'it is still working',
  ]);
  const full = await gameWith({ machines: MIXED, inventory: CLUTTER });
  expect((await full.call('collect', { tiles: [C] })).text).toContain('the bag is full');
});

test('neither believes a game that reports success and changes nothing', async () => {
  const game = await gameWith({ machines: MIXED, inventory: { 'Copper Ore': 5, Coal: 1 } });
  const results = [
    await game.call('load', { item: 'Copper Ore', tiles: [A] }, game.ignoring('put')),
    await game.call('collect', { tiles: [C] }, game.ignoring('interact')),
  ];
  for (const result of results)
    expect(result).toMatchObject({ ok: false, text: expect.stringContaining('no such effect') });
});

test('only a scenario that names the kit is shown the machines, and their fields', async () => {
  const indoors = {
    location: 'FarmHouse',
    from: [5, 8],
    machine: 'Furnace',
    making: 'Iron Bar',
    minutesLeft: 1700,
  };
  const { state } = await gameWith({ machines: [...MIXED, indoors] });
  const briefing = {
    objective: '',
    success: predicate('money > 900'),
    fail: undefined,
    limits: { decisions: 9 },
  };
  expect(describeMachines(state, { ...briefing, tools: toolsFor(['machines']) })).toEqual([
    '- empty Furnace: (62,22)',
    '- ready Furnace, 1 Gold Bar: (66,22)',
    '- working Furnace, 1 Iron Bar at 800: (64,22)',
    'Machines on FarmHouse: 1 working Furnace, 1 Iron Bar tomorrow at 740',
  ]);
  expect(describeMachines(state, { ...briefing, tools: toolsFor() })).toEqual([]);
  expect(renderDirectorPrompt({ ...briefing, tools: toolsFor(['machines']) })).toContain('loaded.<machine>');
  expect(renderDirectorPrompt({ ...briefing, tools: toolsFor() })).not.toMatch(/machine|loaded|collected/i);
});

test('setup names what is wrong with a machine', () => {
  const machines = [
    furnace(62, { machine: 'Furnice' }),
    furnace(64, { making: 'Wood' }),
    furnace(66, { minutesLeft: 5 }),
  ];
  expect(resolve({ machines }).problems).toEqual([
    expect.stringMatching(/^machines\.0\.machine: .*Furnace/),
    expect.stringMatching(/^machines\.1\.making: A Furnace cannot make "Wood"\. It makes Copper Bar, /),
    'machines.2.minutesLeft: minutesLeft needs making.',
  ]);
});

async function playBeside(minutesLeft: number, moves: Move[]) {
  const setup = { tile: [64, 17], machines: [furnace(62, { making: 'Gold Bar', minutesLeft })] };
  const scenario = { setup, kits: ['machines'], solution: undefined, success: 'collected >= 1' };
  const { events, notes } = await play(scenario, [...moves, ['stop', { status: 'give_up' }]]);
  return { classes: classesIn(events).slice(0, -1), notes };
}

test('the countdown is no progress for the scorer or the watchdog, and its end is', async () => {
  const { classes, notes } = await playBeside(100, new Array<Move>(10).fill(['wait', { minutes: 10 }]));
  expect(classes).toEqual([...new Array(6).fill('noop'), ...new Array(3).fill('enabling'), 'effective']);
  expect(notes).toEqual([{ kind: 'watchdog', action: 'warn', calls: 6 }]);
});

test('a night counts once a machine finishes in it', async () => {
  const { classes } = await playBeside(4000, new Array<Move>(4).fill(['sleep']));
  expect(classes.slice(1)).toEqual(['enabling', 'effective', 'noop']);
});
