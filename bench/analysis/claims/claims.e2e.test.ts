import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { PLANT_ROW, Project } from '../../testing/cli.js';
import { each, runOf, type Shape } from '../../testing/runs.js';
import { bundledClaims } from './bundled.js';
import { type Claim, judgeClaims } from './judge.js';
import { loadClaims } from './load.js';

function judge(passes: number[], shape: Shape = {}, scenarios = passes.length, fingerprint = 'f') {
  const claim: Claim = {
    id: 'c',
    title: 'c',
    claim: 'It works.',
    minCompletion: 0.8,
    maxWaste: 0.25,
    scenarios: each(scenarios, 0).map((_, index) => ({ id: `s${index}`, fingerprint })),
  };
  const { manifest, episodes } = runOf({ a: passes }, shape);
  return judgeClaims([claim], manifest, episodes)[0].models[0];
}

test('the bounds decide, with n = episodes', () => {
  const flawless = judge(each(4, 5));
  expect(flawless.verdict).toBe('supported');
  expect(flawless.completionInterval[0]).toBeCloseTo(0.025 ** (1 / 20), 9);
  expect(judge([5, 5, 5, 4]).verdict).toBe('undecided');
  expect(judge([5, 5, 0, 0]).verdict).toBe('refuted');
  expect(judge(each(4, 5), { edit: () => ({ wastedCalls: 3 }) }).verdict).toBe('refuted');
  expect(judge(each(4, 5), { edit: () => ({ wastedCalls: 1 }) })).toMatchObject({
    verdict: 'undecided',
    freshRun: null,
  });
});

test('the fresh run is the smallest that decides', () => {
  expect(judge([1, 1], { trials: 1 }).freshRun).toEqual({ trials: 9, episodes: 18 });
  expect(judge([9, 9], { trials: 9 }).verdict).toBe('supported');
  expect(judge([8, 8], { trials: 8 }).verdict).toBe('undecided');
});

test('what a run lacks never helps a claim, and never refutes one', () => {
  expect(judge(each(40, 5), {}, 41).verdict).toBe('undecided');
  expect(judge(each(40, 5), {}, 40, 'edited')).toMatchObject({ verdict: 'undecided', scored: 0 });
  for (const lost of [null, { outcome: 'unscored' } as const]) {
    const edit = ({ scenario, trial }) => (scenario === 's1' && trial > 1 ? lost : {});
    expect(judge([50, 50], { trials: 50, edit })).toMatchObject({ verdict: 'undecided', completion: 1 });
  }
});

test('the bundled claims load, and leave out long scenarios', async () => {
  expect((await loadClaims()).map(({ title }) => title).sort()).toEqual([
    'bounded navigation',
    'general competent autonomous play',
    'recovers from stalls',
    'verified planting',
  ]);
  using project = new Project();
  project.write('suite/short.yaml', PLANT_ROW);
  project.write('suite/long.yaml', { ...PLANT_ROW, tags: ['planting', 'long'] });
  const planting = (await loadClaims([], [project.path('suite')])).find(
    ({ id }) => id === 'verified-planting',
  );
  expect(planting?.scenarios.map(({ id }) => id)).toEqual(['short']);
});

test("the build's copy of the bundled claims is what loading them gives", async () => {
  expect(readdirSync(packagePath('dist', 'claims'))).toHaveLength(1);
  expect(await bundledClaims()).toEqual(await loadClaims());
});

test('a run closes with the claims that it covers, and bench claims gives them all', async () => {
  using project = new Project();
  const flags = ['--tags', 'planting', '--out', 'run', '--adequate', '0.8'];
  const run = await project.bench(['run', '--models', 'oracle,liar', ...flags]);
  expect(run.stdout).toMatch(/verified planting +supported +refuted/);
  expect(run.stdout).toContain('at 80%: undecided');
  expect(run.stdout).not.toContain('general');
  const { code, stdout } = await project.bench(['claims', 'run', '--json', '--markdown', 'out/c.md']);
  const general = JSON.parse(stdout).claims.find(({ id }) => id === 'general-play');
  expect([code, general.backend, general.covered, general.models[0].verdict]).toEqual([
    0,
    'sim',
    false,
    'undecided',
  ]);
  expect(project.read('out/c.md')).toContain('### verified planting, on sim');
});

test("a claim's faults come all at once, with their places", async () => {
  using project = new Project();
  project.write('suite/row.yaml', PLANT_ROW);
  project.write(
    'suite/claims/a.yaml',
    'version: 1\nclaim: x\nscenarios: [rwo]\ntags: [plantng]\nminCompletion: 80\nmaxWaste: 0.2\n',
  );
  project.write('suite/claims/b.yaml', { version: 1, claim: 'x', minCompletion: 0.5, maxWaste: 0.5 });
  const { code, stderr } = await project.bench([
    'claims',
    'none',
    '--claims',
    'suite/claims',
    '--scenarios',
    'suite',
  ]);
  expect(code).toBe(2);
  for (const fault of [
    /a.yaml:3:13: .*"row"/,
    /a.yaml:4:8: .*"planting"/,
    /a.yaml:5:16: .*less than 1/,
    /b.yaml.*needs/,
    /No such folder/,
  ])
    expect(stderr).toMatch(fault);
});
