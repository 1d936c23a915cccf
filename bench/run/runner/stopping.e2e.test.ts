import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, symlinkSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { hang, startEndpoint } from '../../../harness/model/testing/endpoint.js';
import { MAIN, Project } from '../../testing/cli.js';
import {
  answeredQuestions,
  FEE,
  gate,
  plant,
  printedCommand,
  questionOf,
  runArgs,
  totalOf,
  writeSuite,
} from './testing/support.js';

const onWindows = process.platform === 'win32';
const NO_SIGNALS = 'Windows cannot send Ctrl-C to one process';

test('Ctrl-C keeps the replies in flight, and prints a command that goes on', async ({ skip }) => {
  skip(onWindows, NO_SIGNALS);
  using project = new Project();
  writeSuite(project, 3);
  const [inFlight, stopping] = [gate(), gate()];
  await using endpoint = await startEndpoint(async (request) => {
    if (request.index === 4) inFlight.open();
    if (request.index >= 3) await stopping.opened;
    return plant(request);
  });
  const { child, finished } = project.start(runArgs(endpoint.url, 'a', 'my run', '--concurrency', '2'));
  child.stderr?.on('data', (said: string) => said.includes('Stopping') && stopping.open());
  await inFlight.opened;
  child.kill('SIGINT');
  const { code, stderr } = await finished;

  expect(code).toBe(3);
  expect(project.summary('my run').models).toMatchObject([
    { unscored: 2, unplayed: 1, requests: 5, unpricedCalls: 0, causes: [{ cause: 'interrupted' }] },
  ]);
  expect(readdirSync(project.path('my run')).sort()).toEqual([
    'episodes.csv',
    'episodes.jsonl',
    'run.json',
    'summary.json',
    'traces',
  ]);
  expect((await project.bench(printedCommand(stderr))).code).toBe(0);
  expect(endpoint.requests).toHaveLength(15);
});

test('a second process is turned away from a live run, and Ctrl-C again drops a call that hangs', async ({
  skip,
}) => {
  skip(onWindows, NO_SIGNALS);
  using project = new Project();
  writeSuite(project, 1);
  const inFlight = gate();
  await using endpoint = await startEndpoint(() => {
    inFlight.open();
    return hang();
  });
  const { child, finished } = project.start(runArgs(endpoint.url, 'a', 'run'));
  await inFlight.opened;
  const before = [project.read('run', 'run.json'), project.traces('run')];
  for (const args of [
    ['run', '--resume', 'run', '--max-cost', '9'],
    ['report', 'run', '--write'],
  ]) {
    const second = await project.bench(args);
    expect(second.code).toBe(2);
    expect(second.stderr).toContain(`in use by another run (process ${child.pid})`);
  }
  expect([project.read('run', 'run.json'), project.traces('run')]).toEqual(before);

  const pressing = setInterval(() => child.kill('SIGINT'), 100);
  child.stdout?.once('data', () => clearInterval(pressing));
  await finished.finally(() => clearInterval(pressing));
  expect(project.episodes('run')).toMatchObject([{ cause: 'interrupted', costUsd: null, unpricedCalls: 1 }]);
});

test('a trace that cannot grow stops the run, which keeps what it recorded and resumes', async ({ skip }) => {
  skip(onWindows, 'Windows has no ulimit');
  using project = new Project();
  writeSuite(project, 3);
  await using endpoint = await startEndpoint((request) => plant(request));
  await project.bench(runArgs(endpoint.url, 'a', 'roomy'));
  const sentRoomy = endpoint.requests.length;
  // In POSIX blocks of 512 bytes: room for all of a trace but its last calls.
  const blocks = Math.floor((project.read(project.traceFiles('roomy')[0] ?? '').length - 3000) / 512);
  const limited = ['-c', `ulimit -f ${blocks} && exec "$@"`, 'sh', process.execPath, MAIN];
  const child = spawn('/bin/sh', [...limited, ...runArgs(endpoint.url, 'a', 'run')], {
    cwd: project.dir,
    env: {},
  });
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);

  expect(code).toBe(3);
  expect(stderr).toMatch(
    /Cannot write .*field-\d\.1\.jsonl: the file is at its size limit\. What was recorded is kept\./,
  );
  const answered = answeredQuestions(project, 'run');
  expect(answered.size).toBeGreaterThan(0);
  expect(totalOf(project, 'run', 'costUsd')).toBeCloseTo(answered.size * FEE, 9);
  expect((await project.bench(['report', 'run', '--json'])).stdout).toBe(project.read('run', 'summary.json'));

  const sent = endpoint.requests.length;
  expect((await project.bench(printedCommand(stderr))).code).toBe(0);
  expect(endpoint.requests.slice(sent).filter((request) => answered.has(questionOf(request)))).toEqual([]);
  expect(totalOf(project, 'run', 'verified')).toBe(3);
  expect(totalOf(project, 'run', 'requests')).toBe(endpoint.requests.length - sentRoomy);
});

test('a full disk is named, and the episodes that were played are not played again', async ({ skip }) => {
  skip(process.platform !== 'linux', 'Only Linux has /dev/full');
  using project = new Project();
  writeSuite(project, 2);
  await using endpoint = await startEndpoint((request) => {
    if (request.index === 0) symlinkSync('/dev/full', project.path('run', 'summary.json.tmp'));
    return plant(request);
  });
  const { code, stderr } = await project.bench(runArgs(endpoint.url, 'a', 'run'));
  expect(code).toBe(3);
  expect(stderr).toMatch(/Cannot write .*summary\.json: the disk is full\./);
  expect((await project.bench(printedCommand(stderr))).code).toBe(0);
  expect(totalOf(project, 'run', 'verified')).toBe(2);
  expect(endpoint.requests).toHaveLength(10);
});
