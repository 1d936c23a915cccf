import { describe, expect, test } from 'vitest';
import { tempFile } from '../../base/input/testing/files.js';
import { runAgent } from '../../index.js';
import { validateScenario } from '../../run/checks/validate.js';
import { loadScenario } from './load.js';
import { resolveTrial } from './trial.js';

const SCENARIO = { objective: 'Get rich.', save: 'new', success: 'money > 9000' };
const write = (change: object) => tempFile(JSON.stringify({ ...SCENARIO, ...change }), 'scenario.json');

async function firstTrial(change: object, backend: 'sim' | 'game' = 'sim') {
  const scenario = await loadScenario(write(change), backend);
  return { ...resolveTrial(scenario, 1, 1), warnings: scenario.warnings?.map(({ message }) => message) };
}

/** A bush stands on BusStop (32,17) to (34,17). */
const LEEK = {
  objective: 'Pick the Leek at (33,17), and stand on (32,16).',
  setup: { location: 'BusStop', objects: [{ location: 'BusStop', from: [33, 17], item: 'Leek' }] },
  success: 'area(BusStop,33,17,33,17).pickups == 0 and not tile(33,17).watered',
};

describe('a file of version 1 whose setup falls on a wall', () => {
  test('has the thing, and each mention of it on that map, moved to the nearest free tile', async () => {
    const { edits, objective, success, warnings } = await firstTrial(LEEK);
    expect(edits.at(-2)).toMatchObject({ location: 'BusStop', x: 33, y: 16 });
    expect(objective).toBe('Pick the Leek at (33,16), and stand on (32,16).');
    expect(success).toBe('area(BusStop,33,16,33,16).pickups == 0 and not tile(33,17).watered');
    expect(warnings).toEqual([expect.stringMatching(/^BusStop \(33,17\) .* so \(33,16\) is used/)]);
  });

  test('keeps two things apart', async () => {
    const at = (y: number) => ({ location: 'BusStop', from: [33, y], item: 'Leek' });
    const { edits } = await firstTrial({ setup: { objects: [at(17), at(16)] } });
    expect(edits).toMatchObject([
      { x: 33, y: 18 },
      { x: 33, y: 16 },
    ]);
  });

  test('moves a bed of soil whole, onto ground that can be dug', async () => {
    const { success } = await firstTrial({
      setup: { soil: [{ from: [74, 40], to: [76, 41] }] },
      success: 'area(74,40,76,41).wateredTiles == 6',
    });
    expect(success).toBe('area(73,40,75,41).wateredTiles == 6');
  });

  test("moves a place's range out of the sea", async () => {
    const { edits, warnings } = await firstTrial({
      layout: { shell: { from: [2, 20], to: [4, 22] } },
      setup: { objects: [{ location: 'Beach', at: '$shell', item: 'Clam' }] },
    });
    expect(edits).toMatchObject([{ x: expect.toBeOneOf([11, 12, 13]) }]);
    expect(warnings).toHaveLength(1);
  });

  test('can still be won where its start and its goal were both on walls', async () => {
    const file = write({
      objective: 'Stand on tile (29,17).',
      setup: { location: 'BusStop', tile: [32, 13] },
      success: 'location is BusStop and tileX == 29 and tileY == 17',
    });
    const episodes = await runAgent(
      async (game) => {
        await game.call('navigate', { x: 29, y: 16 });
      },
      { scenarios: [file], trials: 1 },
    );
    expect(episodes).toMatchObject([{ outcome: 'verified' }]);
  });
});

test.each([
  ['a file of version 2', { ...LEEK, version: 2 }, 'sim'],
  ['a run on the game', LEEK, 'game'],
] as const)('nothing is moved for %s', async (_, file, backend) => {
  expect(await firstTrial(file, backend)).toMatchObject({ objective: LEEK.objective, warnings: [] });
});

describe('validating a file of version 1', () => {
  const validate = async (change: object) => validateScenario(await loadScenario(write(change), 'sim'), 1, 1);
  const WAIT = { success: 'time >= 700', solution: [{ do: 'wait', minutes: 60 }] };

  test('only warns that a hard scenario has one answer, which fails version 2', async () => {
    const parrot = expect.arrayContaining([expect.stringContaining('parrot wins 7 of 7')]);
    const hard = { ...WAIT, difficulty: 'hard', limits: { decisions: 2 } };
    expect(await validate(hard)).toMatchObject({ ok: true, warnings: parrot });
    expect(await validate({ ...hard, version: 2 })).toMatchObject({ ok: false, problems: parrot });
  });

  test('says what has changed since, when its solution loses', async () => {
    const short = { ...WAIT, solution: [{ do: 'wait', minutes: 10 }] };
    expect(await validate(short)).toMatchObject({ ok: false, warnings: [expect.stringContaining('0.1.0')] });
    expect(await validate({ ...short, version: 2 })).toMatchObject({ ok: false, warnings: [] });
  });
});
