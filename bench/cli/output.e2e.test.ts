import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { MAIN, NODE_FLAGS, PLANT_ROW, Project } from '../testing/cli.js';

const project = new Project();
afterAll(() => project[Symbol.dispose]());

test.each([
  [['reprot'], 'report'],
  [['report'], 'Not enough'],
  [['report', 'nowhere'], 'No such folder'],
  [['list', '--tagz', 'a'], '--tags'],
  [['list', 'redis://me:secret@localhost'], 'redis:'],
])('with --json, the error of %j is JSON on stdout too', async (args, said) => {
  const { code, stdout, stderr } = await project.bench([...args, '--json']);
  expect([code, stderr]).toEqual([2, expect.stringContaining(said)]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, exitCode: 2, error: stderr.trimEnd() });
  expect(stdout).not.toContain('secret');
});

test('a problem keeps its place in the JSON, and without --json stdout stays empty', async () => {
  const args = [
    'run',
    '--models',
    'idle',
    '--scenarios',
    project.write('bad.yaml', { ...PLANT_ROW, limits: 3 }),
  ];
  const { problems } = JSON.parse((await project.bench([...args, '--json'])).stdout);
  expect(problems).toMatchObject([{ file: 'bad.yaml', line: expect.any(Number) }]);
  expect(await project.bench(args)).toMatchObject({ code: 2, stdout: '' });
});

const runTo = (out: string) => {
  const scenario = project.write('row.yaml', PLANT_ROW);
  return ['run', '--models', 'oracle', '--scenarios', scenario, '--trials', '1', '--out', out];
};

test.skipIf(!existsSync('/dev/full'))(
  'a full stdout gives one message and exit 2, and the run is kept',
  () => {
    const full = openSync('/dev/full', 'w');
    for (const args of [['--version'], runTo('full'), ['report', 'nowhere', '--json']]) {
      const { status, stderr } = spawnSync(process.execPath, [...NODE_FLAGS, MAIN, ...args], {
        cwd: project.dir,
        stdio: ['ignore', full, 'pipe'],
        encoding: 'utf8',
      });
      expect([status, stderr.match(/Cannot write stdout: the disk is full/g)?.length]).toEqual([2, 1]);
      expect(stderr).not.toMatch(/^\s+at /m);
    }
    closeSync(full);
    expect(project.episodes('full')).toMatchObject([{ outcome: 'verified' }]);
  },
);

test('a closed pipe stays quiet', async () => {
  const { child, finished } = project.start(runTo('closed'));
  child.stdout.destroy();
  expect(await finished).toMatchObject({ code: 0, stderr: expect.not.stringContaining('stdout') });
});
