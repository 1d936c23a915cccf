import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { errorReply, startEndpoint, toolCallReply } from '../../../harness/model/testing/endpoint.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { SHIP_PARSNIPS } from '../../testing/graded.js';
import { readNight } from '../leaderboard/night-file.js';
import { History } from './history.js';

/** A zone where it is about midnight, so that no test crosses noon into another night. */
const hour = new Date().getUTCHours();
const TZ = hour <= 12 ? `Etc/GMT+${hour}` : `Etc/GMT-${24 - hour}`;

it('goes on with a night, loses no model to another, and flags a move on the next', async () => {
  using project = new Project();
  let [isDown, isWorse] = [true, false];
  await using endpoint = await startEndpoint(({ body: { model } }) => {
    if (model === 'flaky' && isDown) return errorReply(503);
    if (model === 'steady' && isWorse) return toolCallReply('stop', { status: 'done' }, { cost: 0.01 });
    return toolCallReply('plant', { item: 'Parsnip Seeds', tiles: ROW }, { cost: 0.01 });
  });
  const configure = (more: object) =>
    project.write('bench.config.yaml', {
      defaults: { retries: 0 },
      endpoints: {
        open: { baseUrl: endpoint.url },
        locked: { baseUrl: endpoint.url, apiKeyEnv: 'LOCKED_KEY' },
      },
      models: { steady: { endpoint: 'open' }, flaky: { endpoint: 'open' }, keyed: { endpoint: 'locked' } },
      nightly: {
        models: ['steady', 'flaky', 'keyed'],
        scenarios: [project.write('row.yaml', PLANT_ROW)],
        maxCostUsd: 1,
        ...more,
      },
    });
  const nightly = (env = {}, ...flags: string[]) =>
    project.bench(['nightly', '--dir', 'n', ...flags], { env: { TZ, ...env } });
  const key = { LOCKED_KEY: 'loopback' };
  const ranks = () =>
    Object.fromEntries(
      JSON.parse(project.read('n/site/leaderboard.json')).boards[0].rows.map(
        ({ model, rank }: { model: string; rank: number }) => [model, rank],
      ),
    );
  const asked = (model: string) => endpoint.requests.filter(({ body }) => body.model === model).length;

  configure({});
  const first = await nightly({}, '--json');
  expect(first.code, first.stderr).toBe(3);
  expect(first.stderr).toMatch(/keyed is not played.*set LOCKED_KEY/);
  expect(ranks()).toEqual({ steady: 1, flaky: null, keyed: null });
  const { night } = JSON.parse(first.stdout);

  isDown = false;
  const second = await nightly(key);
  expect(second.code, second.stderr).toBe(0);
  expect(second.stdout).toContain('No earlier result');
  expect([asked('steady'), asked('keyed')]).toEqual([5, 5]);
  expect(ranks()).toEqual({ steady: 1, flaky: 1, keyed: 1 });
  expect(readdirSync(project.path('n/history'))).toEqual([`${night}.night.json.gz`]);

  // As if that had been an earlier night, killed before it was recorded.
  renameSync(project.path('n/runs', night), project.path('n/runs/2020-01-01'));
  rmSync(project.path('n/history'), { recursive: true });
  isWorse = true;
  configure({ keepRuns: 1 });
  const next = await nightly(key);
  expect(next.code, next.stderr).toBe(0);
  expect(next.stdout).toMatch(
    /Significant moves:\nsteady fell on row since 2020-01-01 \(chance alone would do this about once in 250 tries\).*100% to 0%\.\n$/,
  );
  expect(readdirSync(project.path('n/runs'))).toEqual([night]);
  expect(readdirSync(project.path('n/history'))).toHaveLength(2);

  // A machine that has only the history does not pay for the night again.
  rmSync(project.path('n/runs'), { recursive: true });
  const sent = endpoint.requests.length;
  const again = await nightly(key, '--json');
  expect(JSON.parse(again.stdout)).toMatchObject({
    complete: true,
    moves: [{ model: 'steady', direction: 'down' }],
  });
  expect(endpoint.requests).toHaveLength(sent);
});

it('keeps the scores of a graded night in its history, and flags their fall', async () => {
  using project = new Project();
  let count = 10;
  await using endpoint = await startEndpoint(({ body }) =>
    body.messages.at(-1).content.includes('Parsnip x10')
      ? toolCallReply('ship', { item: 'Parsnip', count }, { cost: 0.01 })
      : toolCallReply('sleep', {}, { cost: 0.01 }),
  );
  project.write('bench.config.yaml', {
    endpoints: { openrouter: { baseUrl: endpoint.url } },
    nightly: { models: ['trader'], scenarios: [project.write('ship.yaml', SHIP_PARSNIPS)], trials: 6 },
  });
  const nightly = (...flags: string[]) => project.bench(['nightly', '--dir', 'n', ...flags], { env: { TZ } });
  const { night, complete } = JSON.parse((await nightly('--json')).stdout);
  expect(complete).toBe(true);
  rmSync(project.path('n/history'), { recursive: true });
  const history = new History(project.path('n'));
  renameSync(history.runOf(night), history.runOf('2020-01-01'));
  history.record('2020-01-01');
  rmSync(history.runsDir, { recursive: true });

  count = 4;
  const { code, stdout } = await nightly();
  expect(code).toBe(0);
  expect(stdout).toMatch(/Significant moves:\ntrader.* fell .*since 2020-01-01.*450 to 240/);
});

it('holds one cap over every try in a night', async () => {
  using project = new Project();
  await using endpoint = await startEndpoint(() => toolCallReply('stop', { status: 'done' }, { cost: 0.5 }));
  project.write('bench.config.yaml', {
    endpoints: { openrouter: { baseUrl: endpoint.url } },
    nightly: {
      models: ['dear'],
      scenarios: [project.write('row.yaml', PLANT_ROW)],
      maxCostUsd: 1,
      concurrency: 1,
    },
  });
  for (const _ of ['first', 'second']) {
    const { code, stdout } = await project.bench(['nightly'], { env: { TZ } });
    expect([code, endpoint.requests.length]).toEqual([3, 2]);
    expect(stdout).toContain('is incomplete. Cost: $1.00');
  }
});

it('reports every fault before it plays or writes', async () => {
  using project = new Project();
  project.write('mine/index.html', 'mine');
  const { code, stderr } = await project.bench(['nightly', '--out', 'mine', '--night', '2020-01-01']);
  expect(code).toBe(2);
  expect(stderr).toMatch(/there is no run in.*needs a "nightly" section.*not a site that bench built/s);
  expect(readdirSync(project.dir)).toEqual(['mine']);
});

it('never prunes a run that it could not put in the history', () => {
  using project = new Project();
  for (const night of ['2020-01-01', '2020-01-02']) project.write(`runs/${night}/run.json`, '{');
  new History(project.dir).prune(1, '2020-01-02');
  expect(existsSync(project.path('runs/2020-01-01/run.json'))).toBe(true);
});

it('never replaces a night with a folder that is behind it, but mends a damaged one', async () => {
  using project = new Project();
  const night = '2020-01-01';
  const history = new History(project.dir);
  const scenario = project.write('row.yaml', PLANT_ROW);
  await project.bench([
    'run',
    '--models',
    'liar',
    '--trials',
    '2',
    '--out',
    `runs/${night}`,
    '--scenarios',
    scenario,
  ]);
  project.write(`history/${night}.night.json.gz`, 'torn');
  history.record(night);
  const lines = `runs/${night}/episodes.jsonl`;
  project.write(lines, `${project.read(lines).split('\n')[0]}\n`);
  history.record(night);
  project.write('runs/2020-01-02/run.json', '{');
  history.prune(1, '2020-01-02');
  expect(history.hasRun(night)).toBe(false);
  expect(readNight(history.fileOf(night)).episodes).toHaveLength(2);
});
