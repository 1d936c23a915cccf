// What a release stored still opens, with the figures that it had. The files are in fixtures/releases.
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readBaseline } from './analysis/gate/baseline.js';
import { readRecordings } from './analysis/gate/recordings.js';
import { readSource, upgradeRun } from './analysis/upgrade/upgrade.js';
import { verifyRun } from './analysis/verify/verify.js';
import { packagePath } from './base/paths.js';
import { VERSIONS } from './base/versions.js';
import { loadConfig } from './run/config/load.js';
import { RunFolder } from './run/folder/folder.js';
import { whyNotResumable } from './run/runner/resume.js';
import { loadScenario } from './tasks/scenario/load.js';
import { Project } from './testing/cli.js';
import { copyPackage } from './testing/package.js';

const FROZEN = packagePath('fixtures', 'releases', '0.1.0');
const RUNS = readdirSync(`${FROZEN}/runs`);
const project = new Project();
const open = (dir: string) => RunFolder.open(project.path(dir));
const json = async (...args: string[]) => {
  const { code, stdout } = await project.bench([...args, '--json']);
  return { code, ...JSON.parse(stdout) };
};

/** A copy of a frozen run beside it, with one file edited. */
function edited(run: string, name: string, file: string, from: string | RegExp, to: string): string {
  cpSync(project.path('runs', run), project.path('edited', name), { recursive: true });
  const text = project.read('edited', name, file);
  expect(text).toMatch(from);
  project.write(`edited/${name}/${file}`, text.replace(from, to));
  return `edited/${name}`;
}

beforeAll(() => cpSync(FROZEN, project.dir, { recursive: true }));
afterAll(() => project[Symbol.dispose]());

describe.each(RUNS)('the run %s of 0.1.0', (name) => {
  const dir = `runs/${name}`;

  test('reports the figures that it had', () => {
    const folder = open(dir);
    const { episodes } = folder.score();
    expect(folder.manifest.versions).toEqual({ world: 1, scorer: 1 });
    expect(episodes).toMatchObject(project.episodes(dir));
    expect(folder.summarize(episodes)).toMatchObject(project.summary(dir));
  });

  test('verifies, and its own scenarios still mean what they did', async () => {
    const own = name === 'bundled' ? {} : { scenariosNotAtHand: [] };
    expect(await verifyRun(open(dir))).toMatchObject({ ok: true, problems: [], ...own });
  });

  // Every bundled scenario of this run may have changed since, which leaves nothing to carry.
  if (name === 'bundled') return;
  test('is carried into a run that verifies by being played again', async () => {
    const source = await readSource(project.path(dir));
    project.write(`carried/${name}/.keep`, '');
    const { carried, leftOut } = await upgradeRun(source, project.path('carried', name));
    expect(carried + leftOut.length).toBe(source.episodes.length);
    expect(await verifyRun(open(`carried/${name}`))).toMatchObject({
      ok: true,
      playedAgain: true,
      episodes: carried,
    });
  });
});

test.each(['fixtures/runs/format-1', 'results/published/smollm2-360m'])(
  "the real model's run in %s verifies",
  async (dir) => {
    expect(await verifyRun(RunFolder.open(packagePath(dir)))).toMatchObject({ ok: true, episodes: 3 });
  },
);

test('the runs and the nights of 0.1.0 go on a leaderboard', async () => {
  const { code, stdout, stderr } = await project.bench([
    'leaderboard',
    'runs',
    'nightly',
    '--out',
    'site',
    '--json',
  ]);
  const { boards, leftOut } = JSON.parse(stdout);
  expect(stderr).not.toContain('cannot be shown');
  expect([code, leftOut]).toEqual([0, []]);
  const rows = boards.flatMap((board) => board.rows);
  const scenarios = boards.flatMap((board) => board.scenarios.map(({ id }) => id));
  expect(scenarios).toEqual(
    expect.arrayContaining(
      RUNS.flatMap((name) => open(`runs/${name}`).manifest.scenarios.map(({ id }) => id)),
    ),
  );
  expect(rows.find(({ model }) => model === 'scripted').trend.length).toBeGreaterThan(2);
});

test('a new night joins the history of 0.1.0, on a board of its own versions', async () => {
  cpSync(project.path('nightly'), project.path('nights'), { recursive: true });
  project.write('baselines.yaml', project.read('bench.config.yaml').replace(', scripted]', ']'));
  expect(await json('nightly', '--dir', 'nights', '--config', 'baselines.yaml')).toMatchObject({ code: 0 });
  const { boards, leftOut } = JSON.parse(project.read('nights/site/leaderboard.json'));
  expect(leftOut).toEqual([]);
  expect(boards.map(({ rows: [row] }) => [row.versions.world, row.trend.length]).sort()).toEqual([
    [1, 2],
    [VERSIONS.world, 1],
  ]);
});

test('claims and compare print what they printed', async () => {
  const claims = await json(
    'claims',
    'runs/scripted',
    '--claims',
    'scenarios/claims',
    '--scenarios',
    'scenarios',
  );
  expect(claims).toMatchObject(JSON.parse(project.read('printed/claims.json')));
  const comparison = await json('compare', 'runs/scripted', 'runs/half-finished');
  expect(comparison).toMatchObject(JSON.parse(project.read('printed/comparison.json')));
});

test("its config, its scenarios, and the gate's baseline and recording open", async () => {
  expect(Object.keys((await loadConfig(project.path('bench.config.yaml'))).models)).toEqual(['scripted']);
  for (const file of readdirSync(project.path('scenarios/copied')))
    expect((await loadScenario(project.path('scenarios/copied', file), 'sim')).id).toBe(file.slice(0, -5));
  const { header, entries } = await readBaseline(project.path('gate/baseline.jsonl'));
  expect([header.versions, entries.length]).toEqual([
    { world: 1, scorer: 1 },
    project.lines('gate/baseline.jsonl').length - 1,
  ]);
  expect(await readRecordings(project.path('gate/recordings'))).toHaveLength(2);
});

describe('a run of 0.1.0 whose calls no longer replay', () => {
  const TRACE = 'traces/scripted/overnight.1.jsonl';
  const otherWorld = (name: string) => edited('scripted', name, TRACE, /"stamina":270/, '"stamina":269');

  test('verifies against its recorded states, and says so', async () => {
    const dir = otherWorld('old');
    expect(await json('verify', dir)).toMatchObject({ code: 0, ok: true, playedAgain: false });
    expect((await project.bench(['verify', dir])).stdout).toContain('could not be played again');
  });

  test('still fails if a figure does not follow from those states', async () => {
    const dir = otherWorld('forged');
    const lines = `${dir}/episodes.jsonl`;
    project.write(lines, project.read(lines).replace('"outcome":"failed"', '"outcome":"verified"'));
    expect((await verifyRun(open(dir))).problems).toMatchObject([{ file: 'episodes.jsonl' }]);
  });
});

test('a trace is judged by the parameters that it records, and --rescore by those of today', async () => {
  const strict = '"scoring":{"version":1,"stallCalls":24,"lookahead":0,"readTools":[],"waitTools":[]},';
  const dir = edited(
    'copied',
    'strict',
    'traces/oracle/call-them-over.1.jsonl',
    '"limits":',
    `${strict}"limits":`,
  );
  const wasted = async (...args: string[]) => (await json('report', ...args)).models[0].wastedCalls;
  const today = await wasted('runs/copied', '--rescore');
  expect(await wasted(dir)).toBeGreaterThan(await wasted('runs/copied'));
  expect(await wasted(dir, '--rescore')).toBe(today);
  expect((await project.bench(['report', dir, '--rescore', '--write'])).stderr).toContain('bench upgrade');
});

test("a later release's run is refused as that, and not as damaged", async () => {
  const later = '"release": "9.0.0", "versions": { "world": 99, "scorer": 99 }';
  const dir = edited('scripted', 'later', 'run.json', '"release": "0.1.0"', later);
  expect(() => open(dir).score()).toThrow('Upgrade stardew-bench to 9.0.0');
  await expect(verifyRun(open(dir))).rejects.toThrow('Upgrade stardew-bench to 9.0.0');
  expect(whyNotResumable(open(dir))).toMatch(/Release 9\.0\.0 .*can finish it\.$/);
});

test('a resume that cannot go on names the release that can finish it, and changes nothing', async () => {
  const { code, stderr } = await project.bench(['run', '--resume', 'runs/half-finished']);
  expect(code).toBe(2);
  expect(stderr).toMatch(/has world 1.*Release 0\.1\.0 .*can finish it.*bench upgrade/);
  expect(project.read('runs/half-finished/run.json')).toBe(
    readFileSync(`${FROZEN}/runs/half-finished/run.json`, 'utf8'),
  );
});

test('every run of 0.1.0 keeps its figures in a build with another map, scorer and call class', () => {
  copyPackage(project, 'next');
  const edit = (file: string, from: RegExp, to: string) => {
    expect(project.read('next', file)).toMatch(from);
    project.write(`next/${file}`, project.read('next', file).replace(from, to));
  };
  edit('fixtures/maps/farms/standard.yaml', /wall: /, '$&30,30 ');
  edit('dist/bench/base/versions.js', /(VERSIONS = \{ world: \d+, scorer: )\d+/, '$199');
  edit('dist/bench/judge/trace/scoring.js', /$/, '\nSCORING.stallCalls = 1;');
  edit('dist/bench/judge/score/classes.js', /'noop',/, "$& 'added',");
  const script = `import { verifyRun } from './next/dist/bench/analysis/verify/verify.js';
    import { RunFolder } from './next/dist/bench/run/folder/folder.js';
    for (const run of ${JSON.stringify(RUNS)}) console.log(JSON.stringify(await verifyRun(RunFolder.open('runs/' + run))));`;
  const { stdout } = spawnSync(process.execPath, [project.write('verify.mjs', script)], {
    cwd: project.dir,
    encoding: 'utf8',
  });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject(RUNS.map(() => ({ problems: [], playedAgain: false })));
});

describe('bench upgrade', () => {
  const SCENARIOS = ['--scenarios', 'scenarios/overnight.yaml', 'scenarios/potato-bed.yaml'];
  const FRESH = ['run', '--models', 'oracle,liar', '--trials', '1', ...SCENARIOS];
  beforeAll(() => project.bench([...FRESH, '--out', 'fresh']));

  test('makes a run of 0.1.0 comparable with a fresh one, and ranks the two on one board', async () => {
    const refused = await project.bench(['compare', 'runs/half-finished', 'fresh']);
    expect(refused).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/worlds differ.*bench upgrade/s),
    });

    expect(await json('upgrade', 'runs/half-finished', '--out', 'new')).toMatchObject({
      code: 3,
      carried: 2,
      versions: VERSIONS,
      carriedFrom: { release: '0.1.0', versions: { world: 1, scorer: 1 } },
      leftOut: [{ model: 'scripted', scenario: 'overnight', why: 'It had no score.' }],
    });
    expect(await json('compare', 'new', 'fresh')).toMatchObject({ code: 0, verdict: 'pass' });

    expect(await json('upgrade', 'runs/scripted', '--out', 'model')).toMatchObject({ code: 0, carried: 2 });
    expect(project.summary('model').models[0].costUsd).toBe(
      project.summary('runs/scripted').models[0].costUsd,
    );
    const { boards } = await json('leaderboard', 'model', 'fresh', '--out', 'both');
    expect(boards).toHaveLength(1);
    expect(boards[0].rows[0]).toMatchObject({
      model: 'scripted',
      rank: 1,
      carriedFrom: { release: '0.1.0' },
    });
  });

  test('lists the episodes that end otherwise today or whose scenario changed, and a resume plays the first kind', async () => {
    // The recorded states still show a win, but the calls no longer earn one.
    const dir = edited('copied', 'lost', 'traces/oracle/buy-seeds.1.jsonl', /"tool":"buy"/g, '"tool":"wait"');
    project.write(`${dir}/run.json`, project.read(dir, 'run.json').replace('a4c6c3664aa96ff5', 'other'));
    const { leftOut } = await json('upgrade', dir, '--out', 'part');
    expect(leftOut).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ scenario: 'buy-seeds', why: expect.stringContaining('ended as verified') }),
        expect.objectContaining({ scenario: 'slay-slimes', why: expect.stringContaining('has changed') }),
      ]),
    );
    expect((await project.bench(['run', '--resume', 'part'])).code).toBe(0);
    expect(await verifyRun(open('part'))).toMatchObject({ ok: true, episodes: 3, withoutScore: 0 });
  });

  test('lists an episode whose trace is missing, and refuses a run with no traces', async () => {
    cpSync(project.path('runs/scripted'), project.path('edited/untraced'), { recursive: true });
    rmSync(project.path('edited/untraced/traces/scripted/overnight.1.jsonl'));
    const source = await readSource(project.path('edited/untraced'));
    expect(await upgradeRun(source, project.path('half'))).toMatchObject({
      carried: 1,
      leftOut: [{ scenario: 'overnight', why: 'Its trace is missing.' }],
    });
    rmSync(project.path('edited/untraced/traces'), { recursive: true });
    await expect(readSource(project.path('edited/untraced'))).rejects.toThrow('has no traces');
  });

  test('names all bad input at once', async () => {
    const { code, stderr } = await project.bench(['upgrade', 'nowhere', '--out', 'fresh']);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/already holds a run.*No such folder/s)]);
  });

  test('a statement appended to every built file, and a comment to every table, change nothing for compare', async () => {
    for (const file of copyPackage(project, 'other')) {
      if (file.endsWith('.js')) appendFileSync(file, '\nvoid 0;\n');
      if (file.endsWith('.yaml')) appendFileSync(file, '\n# A comment.\n');
    }
    spawnSync(process.execPath, ['other/dist/bench/main.js', ...FRESH, '--out', 'again'], {
      cwd: project.dir,
    });
    const [before, after] = [open('fresh').manifest.fingerprints, open('again').manifest.fingerprints];
    for (const part of ['rules', 'scorer', 'code']) expect(after[part]).not.toBe(before[part]);
    expect(await json('compare', 'fresh', 'again')).toMatchObject({ code: 0, verdict: 'pass', leftOut: [] });
    expect((await json('leaderboard', 'fresh', 'again', '--out', 'same')).boards).toHaveLength(1);
    expect((await project.bench(['run', '--resume', 'again'])).code).toBe(0);
  });
});
