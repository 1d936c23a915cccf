import { describe, expect, test } from 'vitest';
import { tempFile } from '../../base/input/testing/files.js';
import { Problems } from '../../base/problems.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { loadSuite } from '../../tasks/scenario/suite.js';
import { resolveTrial, type Trial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { checkScore } from '../checks/graded.js';
import { playOracle } from '../episode/in-memory.js';
import { referencesOf } from '../episode/references.js';
import { solutionDigest } from './oracle.js';

const FISHING = {
  version: 2,
  objective: 'Make money.',
  save: 'new',
  setup: { backpack: 24, inventory: { 'Bamboo Pole': 1 } },
  score: 'money',
  limits: { days: 2, decisions: 16 },
  solution: { planner: 'money', effort: 10 },
};

const load = (keys: object) => loadScenario(tempFile(JSON.stringify({ ...FISHING, ...keys })), 'sim');

test("the oracle's row scores what its search found, which is more than the planner's first guesses do", async () => {
  const trial = resolveTrial(await load({}), 1, 1);
  const references = await referencesOf(trial, SIM);
  const [oracle, hasty] = [await playOracle(trial), await playOracle(trial, 'hasty')];
  expect(oracle.episode.score).toBe(references?.oracle);
  expect(oracle.episode.score).toBeGreaterThan(hasty.episode.score ?? Number.POSITIVE_INFINITY);
  expect(hasty.episode.score).toBeGreaterThan(500);
});

test('recorded references are used without play, and their plan too, unless the solution has changed', async () => {
  const trial = resolveTrial(await load({}), 1, 2);
  const recorded = { nothing: 1, oracle: 2, solution: solutionDigest(trial.scenario), plan: {} };
  expect(await referencesOf(trial, SIM, undefined, recorded)).toBe(recorded);
  expect((await playOracle(trial)).episode.score).toBe((await playOracle(trial, 'hasty')).episode.score);
  const stale = { ...recorded, solution: 'another' };
  expect(await referencesOf(trial, SIM, undefined, stale)).toMatchObject({ nothing: 500 });
});

test('a scenario that one activity wins is too shallow', async () => {
  const trial = resolveTrial(await load({ solution: { planner: 'money', effort: 0 } }), 1, 1);
  expect((await checkScore(trial)).problems).toEqual([
    expect.stringMatching(/^fishing alone reaches \d+% of/),
  ]);
});

test.each([
  [{ solution: { planner: 'monye' } }, 'money'],
  [{ limits: { decisions: 16 } }, 'A planner needs limits.days.'],
  [{ solution: { planner: 'money', with: { bills: [{ day: 3 }] } } }, 'expected number'],
])('a planner that cannot play is refused: %j', async (keys, message) => {
  await expect(load(keys)).rejects.toThrow(message);
});

describe('the bundled frontier scenarios', async () => {
  const select = (tags: string[]) =>
    loadSuite({ paths: [], tags, backend: 'sim', skipLong: true }, new Problems());
  const frontier = await select(['frontier']);

  test('are played only when they are asked for, and the whole year only as a long one', async () => {
    expect(frontier.map(({ id }) => id)).toContain('first-spring');
    expect(frontier.map(({ id }) => id)).not.toContain('first-year');
    expect((await select([])).filter(({ file }) => frontier.some((one) => one.file === file))).toEqual([]);
  });

  test.each(['run-down-farm', 'valley-fortnight'])('%s gains money in its first days', async (id) => {
    const scenario = frontier.find((one) => one.id === id);
    if (!scenario) throw new Error(`There is no ${id}.`);
    const whole = resolveTrial(scenario, 1, 1);
    const spec = { ...whole.scenario.spec, limits: { days: 4, decisions: 50 } };
    const trial: Trial = { ...whole, scenario: { ...whole.scenario, spec } };
    const { episode } = await playOracle(trial, 'hasty');
    expect(episode.ending).toBe('limit');
    expect(episode.score).toBeGreaterThan(1000 + (spec.setup.money ?? 0));
  });
});
