import { existsSync, readFileSync, rmSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { toolCallReply } from '../../harness/model/testing/endpoint.js';
import { packagePath } from '../base/paths.js';
import { type Finished, PLANT_ROW, Project, ROW } from '../testing/cli.js';
import { call, playScripts } from '../testing/scripted.js';

describe('the baselines on the bundled suite', () => {
  const project = new Project();
  let run: Finished;
  beforeAll(async () => {
    run = await project.bench([
      'run',
      '--models',
      'Oracle,idle,liar',
      '--trials',
      '1',
      '--out',
      'run',
      '--json',
    ]);
  });
  afterAll(() => project[Symbol.dispose]());

  test('oracle scores 100%, and idle wastes everything with no error', () => {
    const [oracle, idle, liar] = JSON.parse(run.stdout).models;
    expect(run.code).toBe(0);
    expect(oracle).toMatchObject({ model: 'oracle', completionRate: 1, callsOverOracle: 1, costUsd: 0 });
    expect(idle).toMatchObject({ completionRate: 0, erroredRatio: 0, falseClaims: 0 });
    expect(idle.wastedCalls).toBe(idle.calls);
    expect(liar).toMatchObject({ completionRate: 0, falseClaims: liar.episodes });
  });

  test('the files agree with stdout, and report gives the same from the traces alone', async () => {
    const summary = project.summary('run');
    expect(summary).toEqual(JSON.parse(run.stdout));
    const files = ['summary.json', 'episodes.jsonl', 'episodes.csv'];
    const before = files.map((file) => project.read('run', file));
    for (const file of files) rmSync(project.path('run', file));
    expect(JSON.parse((await project.bench(['report', 'run', '--json', '--write'])).stdout)).toEqual(summary);
    expect(files.map((file) => project.read('run', file))).toEqual(before);
  });

  test('every model got the same world', () => {
    const worlds = new Map<string, string>();
    for (const [take, start] of project.traces('run')) {
      if (take.type !== 'take') throw new Error('no take');
      expect(JSON.stringify(start)).toBe(worlds.get(take.scenario) ?? JSON.stringify(start));
      worlds.set(take.scenario, JSON.stringify(start));
    }
    expect(worlds.size).toBe(project.summary('run').scenarios);
  });
});

test('a hostile model name stays text in the CSV, the terminal and file names', async () => {
  using project = new Project();
  const name = '=1+1/../\u001b[2J';
  const { stdout, stderr } = await playScripts(project, PLANT_ROW, {
    [name]: [call('inspect'), call('plant', { item: 'Parsnip Seeds', tiles: ROW })],
  });
  expect(stdout + stderr).not.toContain('\u001b');
  expect(stdout).toMatch(/1\/1 +100% +\d+-100% +0% +0% +0 +2 +2\.0x +220 +\$0\.0020 +\$0\.0020/);
  expect(project.read('run', 'episodes.csv').split('\n')[1]).toMatch(/^'=1\+1/);
  expect(project.traceFiles('run')).toEqual([expect.stringMatching(/traces.[\w~-]+.scenario\.1\.jsonl$/)]);
});

test('every wrong flag is reported at once, with the nearest name, and nothing is written', async () => {
  using project = new Project();
  const flags = [
    '--models',
    'orcle',
    '--trails',
    '3',
    '--seed',
    'x',
    '--backend',
    'simm',
    '--tags',
    'plantin',
  ];
  const { code, stdout, stderr } = await project.bench(['run', ...flags, '--max-cost', '-1', '--out', 'run']);
  expect([code, stdout, existsSync(project.path('run'))]).toEqual([2, '', false]);
  for (const part of ['"oracle"', '"--trials"', '--seed takes', '"sim"', '"planting"', '--max-cost takes']) {
    expect(stderr).toContain(part);
  }
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  [['rnu'], 'Did you mean "run"?'],
  [[], 'Usage: bench'],
  [['run'], '--models is required'],
  [['list', 'zzzzzz'], 'scenario. "bench list" shows those.'],
  [['report'], 'bench report --help'],
  [['report', '.'], 'no run.json'],
  [['save', 'nothing'], 'nothing'],
])('bench %j is bad usage', async (args, message) => {
  using project = new Project();
  expect(await project.bench(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test.each([
  [['--help'], 'bench leaderboard [dirs..]'],
  [['run', '-h'], '--max-cost'],
  [['help', 'run'], '--max-cost'],
])('bench %j prints help', async (args, part) => {
  using project = new Project();
  expect(await project.bench(args)).toEqual({ code: 0, stdout: expect.stringContaining(part), stderr: '' });
});

test('bench play shows the view, and takes calls from stdin', async () => {
  using project = new Project();
  const input =
    'not a call\nplant {"item": "Parsnip Seeds", "tiles": [{"x": 62, "y": 20}]}\nplant {item: parsnip seeds} (63,20)-(66,20)\n';
  const { code, stdout, stderr } = await project.bench(
    ['play', project.write('row.yaml', PLANT_ROW), '--json'],
    { input },
  );
  expect(stderr).toContain('- empty soil: (62,20)-(66,20)');
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { outcome: 'verified', calls: 2 }]);
});

const farming = packagePath('..', 'shared', 'saves', 'stardojo-farming.xml.gz');

test('a scenario on a real save harvests its real crops, and leaves the file alone', async ({ skip }) => {
  skip(!existsSync(farming), 'the real saves are not beside this checkout');
  using project = new Project();
  const bytes = readFileSync(farming);
  project.write('saves/farm.gz', bytes);
  project.write('harvest.yaml', {
    objective: 'Harvest everything.',
    save: 'saves/farm.gz',
    success: 'start.harvestableCrops == 16 and harvested.Parsnip >= 15 and harvested.Kale >= 1',
    solution: [
      { do: 'travel', location: 'Farm' },
      { do: 'harvest', tiles: { find: 'ripe' } },
    ],
  });
  const described = JSON.parse((await project.bench(['save', 'saves/farm.gz', '--json'])).stdout);
  expect(described).toMatchObject({
    season: 'spring',
    day: 2,
    year: 1,
    money: 50000,
    farm: { tilledTiles: 27, liveCrops: 16 },
  });
  const { stdout } = await project.bench([
    'run',
    '--models',
    'oracle,idle',
    '--scenarios',
    'harvest.yaml',
    '--json',
  ]);
  expect(JSON.parse(stdout).models).toMatchObject([{ verified: 5, wastedCalls: 0 }, { verified: 0 }]);
  expect(readFileSync(project.path('saves/farm.gz')).equals(bytes)).toBe(true);
});

test('a server that drops the tools is warned of, and an unknown cost is never shown as $0', async () => {
  using project = new Project();
  const quit = (input: number) => [toolCallReply('stop', { status: 'give_up' }, { input })];
  const { stderr } = await playScripts(project, PLANT_ROW, { dropped: quit(493), whole: quit(1488) });
  expect(stderr).toContain('The server of dropped counted only 493 tokens');
  expect(stderr).not.toContain('The server of whole');
  expect(stderr).toContain('2/2 episodes, an unknown sum spent');
});

test('scenarios may be listed with commas, and a file may have one in its name', async () => {
  using project = new Project();
  for (const name of ['a', 'b', 'c,d']) project.write(`${name}.yaml`, { ...PLANT_ROW, id: name[0] });
  const flags = ['--scenarios', 'a.yaml,b.yaml', 'c,d.yaml', '--trials', '1', '--out', 'run'];
  await project.bench(['run', '--models', 'liar', ...flags]);
  expect(project.episodes('run').map(({ scenario }) => scenario)).toEqual(['a', 'b', 'c']);
});
