import { cpSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startEndpoint } from '../../../harness/model/testing/endpoint.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { each, runOf } from '../../testing/runs.js';
import { call } from '../../testing/scripted.js';
import { compareRuns } from './compare.js';
import { matchRuns } from './match.js';
import { Comparison } from './record.js';
import { nextTurn } from './turns.js';

type Run = ReturnType<typeof runOf>;
const compare = (base: Run, next: Run) =>
  compareRuns({ base, new: next }, matchRuns({ base: base.manifest, new: next.manifest }));

test('the exact tests decide, at a level shared by the models that are tested', () => {
  const before = [5, 4, 3, 5];
  const after = [3, 2, 1, 4];
  const one = compare(runOf({ a: before, oracle: before }), runOf({ a: after, oracle: before }));
  expect(one.verdict).toBe('regression');
  expect(one.models[0].test).toEqual({
    suite: expect.closeTo(0.014991, 6),
    worst: expect.closeTo(0.258818, 6),
    threshold: 0.025,
  });
  expect(compare(runOf({ a: before, b: before }), runOf({ b: before, a: after })).verdict).toBe('pass');
});

test('one pass to fail blocks a baseline on its seed, even beside a fix, and only there', () => {
  const base = runOf({ oracle: [1, 0] }, { trials: 1 });
  expect(compare(base, runOf({ oracle: [0, 1] }, { trials: 1 })).models[0]).toMatchObject({
    verdict: 'regression',
    test: null,
    scenarios: [{ broken: [1] }, { broken: [] }],
  });
  expect(compare(base, runOf({ oracle: [0, 1] }, { trials: 1, seed: 2 })).verdict).toBe('pass');
});

test('missing episodes are no pass and no failure, and do not hide a regression', () => {
  const edit = ({ scenario }) => (scenario === 's1' ? ({ outcome: 'unscored' } as const) : {});
  const base = runOf({ a: [5, 5] });
  expect(compare(base, runOf({ a: [5, 5] }, { edit })).models[0]).toMatchObject({
    verdict: 'incomplete',
    missing: { base: 0, new: 5 },
    completion: { base: 1, new: 1 },
  });
  expect(compare(base, runOf({ a: [0, 5] }, { edit })).verdict).toBe('regression');
  expect(compare(base, runOf({ a: [5, 5] }, { edit: () => null })).verdict).toBe('incomplete');
});

test('waste and cost are compared, and an unknown cost stays unknown', () => {
  const passes = { a: each(6, 5) };
  const [model] = compare(
    runOf(passes),
    runOf(passes, { edit: () => ({ wastedCalls: 1, costUsd: 0.02 }) }),
  ).models;
  expect(model).toMatchObject({
    verdict: 'pass',
    wastedRatio: { base: 0, new: 0.25, p: 0.03125 },
    callsPerEpisode: { p: 1 },
    costPerEpisodeUsd: { base: expect.closeTo(0.01, 9), new: expect.closeTo(0.02, 9), p: 0.03125 },
  });
  const unpriced = runOf(passes, { edit: ({ trial }) => ({ unpricedCalls: trial === 1 ? 1 : 0 }) });
  expect(compare(runOf(passes), unpriced).models[0].costPerEpisodeUsd).toMatchObject({ new: null, p: null });
});

test('the detectable drop agrees with the closed form', () => {
  const power = (scenarios: number, trials: number) => {
    const run = runOf({ a: each(scenarios, trials) }, { trials });
    return compare(run, run).models[0].detectable;
  };
  // From all passes at one trial it takes 6 failures, and 6 or more of 30 has an 80% chance at a rate of 0.25.
  expect(Math.abs((power(30, 1)?.drop ?? 0) - 0.25)).toBeLessThan(0.03);
  expect(power(5, 1)?.drop).toBeNull();
  expect([power(10, 3)?.oneBreak, power(10, 5)?.oneBreak]).toEqual([0, 1]);
});

test('turns keep to the cap, and leave the sides level whatever each costs', () => {
  const price = fc.double({ min: 0.01, max: 0.04, noNaN: true });
  fc.assert(
    fc.property(price, price, (base, next) => {
      const fresh = { scored: 0, paid: 0, spentUsd: 0, done: false };
      const sides = { base: fresh, new: fresh };
      for (let turn = nextTurn(sides, 5); turn; turn = nextTurn(sides, 5)) {
        const scored = Math.floor(turn.untilUsd / { base, new: next }[turn.side]);
        sides[turn.side] = { scored, paid: scored, spentUsd: turn.untilUsd, done: false };
      }
      expect(sides.base.spentUsd + sides.new.spentUsd).toBeCloseTo(5, 6);
      expect(Math.min(sides.base.scored, sides.new.scored)).toBeGreaterThan((0.93 * 5) / (base + next));
    }),
    { seed: 1 },
  );
});

describe('bench compare', () => {
  const project = new Project();
  const bad = '<b>|bad';
  const bench = (...args: string[]) => project.bench(['compare', ...args]);
  const copy = (name: string, edit: (manifest) => void = () => {}) => {
    cpSync(project.path('run'), project.path(name), { recursive: true });
    const manifest = JSON.parse(project.read(name, 'run.json'));
    edit(manifest);
    project.write(`${name}/run.json`, JSON.stringify(manifest));
    return name;
  };
  beforeAll(async () => {
    await using endpoint = await startEndpoint(({ body }) =>
      body.model === bad
        ? call('stop', { status: 'done' })
        : call('plant', { item: 'Parsnip Seeds', tiles: ROW }),
    );
    for (const id of ['a', 'b']) project.write(`suite/${id}.yaml`, PLANT_ROW);
    await project.bench([
      'run',
      '--models',
      `good,${bad}`,
      '--scenarios',
      'suite',
      '--base-url',
      endpoint.url,
      '--out',
      'run',
    ]);
  });
  afterAll(() => project[Symbol.dispose]());

  test('two models of one run, with Markdown and JUnit', async () => {
    const { code, stdout } = await bench(
      'run',
      '--base-model',
      'good',
      '--new-model',
      bad,
      '--markdown',
      'c.md',
      '--junit',
      'c.xml',
    );
    expect(code).toBe(1);
    expect(stdout).toMatch(/completion +100% +0%/);
    expect(project.read('c.md')).toContain('### good to \\<b\\>\\|bad: REGRESSION');
    expect(project.read('c.xml')).toContain('<testsuites tests="3" failures="1" errors="0"');
  });

  test('a changed scenario is listed and left out, in a record that parses', async () => {
    const edited = copy('edited', (manifest) => Object.assign(manifest.scenarios[1], { fingerprint: 'x' }));
    const { code, stdout } = await bench('run', edited, '--json');
    const record = Comparison.parse(JSON.parse(stdout));
    expect([code, record.verdict, record.leftOut]).toEqual([
      0,
      'pass',
      [{ kind: 'scenario', name: 'b', why: 'changed' }],
    ]);
    expect(record.new.fingerprints).toEqual(JSON.parse(project.read('run/run.json')).fingerprints);
    expect(record.models.map(({ scenarios }) => scenarios.length)).toEqual([1, 1]);
  });

  test('a missing episode exits 3', async () => {
    rmSync(project.path(project.traceFiles(copy('short'))[0]));
    expect(await bench('run', 'short')).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('new run has 1 episode'),
    });
  });

  test('other backends, worlds and scorers, and a replay, are refused by name', async () => {
    const other = copy('other', (manifest) => {
      manifest.backend = 'game';
      manifest.replayOf = { createdAt: manifest.createdAt };
      manifest.versions = { world: 98, scorer: 99 };
    });
    expect(await bench('run', other)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/backends differ.*worlds differ.*scorers differ.*new run is a replay/s),
    });
  });

  test.each([
    [
      ['--trials', '3', '--junit', 'suite'],
      ['Give two runs', '--trials needs --against', 'not an ordinary file'],
    ],
    [['run', './run'], ['with itself']],
    [['run', '--base-model', 'god', '--new-model', 'good'], ['Did you mean "good"?']],
  ])('%j is bad usage', async (args, messages) => {
    const { code, stderr } = await bench(...args);
    for (const message of messages) expect(stderr).toContain(message);
    expect(code).toBe(2);
  });
});
