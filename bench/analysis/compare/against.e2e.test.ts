// A copy of this checkout is a repository whose last commit has another prompt than its working files.
import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync, utimesSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startEndpoint, toolCallReply } from '../../../harness/model/testing/endpoint.js';
import { packagePath } from '../../base/paths.js';
import { type Finished, PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { Comparison } from './record.js';

const project = new Project();
const PROMPT = 'repo/harness/observe/prompt.ts';
const MARK = 'Stardew Valley of old';
const AUTHOR = [
  '-c',
  'user.name=test',
  '-c',
  'user.email=test@example.invalid',
  '-c',
  'commit.gpgsign=false',
];
const git = (...args: string[]) =>
  execFileSync('git', [...AUTHOR, ...args], { cwd: project.path('repo'), encoding: 'utf8', stdio: 'pipe' });

function commitWith(file: string, edit: (text: string) => string, tag: string): void {
  const original = project.read(file);
  project.write(file, edit(original));
  git('add', '--all');
  git('commit', '--quiet', '--message', tag);
  git('tag', tag);
  project.write(file, original);
}

function bench(...args: string[]): Promise<Finished> {
  const scratch = project.path('tmp');
  const env = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, TMPDIR: scratch, TEMP: scratch };
  return new Promise((resolve) => {
    const command = [project.path('repo/dist/bench/main.js'), ...args];
    const child = execFile(process.execPath, command, { cwd: project.dir, env }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
  });
}

const compare = (...args: string[]) => bench('compare', ...args);

beforeAll(() => {
  const copy = (name: string) =>
    cpSync(packagePath(name), project.path('repo', name), {
      recursive: true,
      filter: (path) => path !== packagePath(name, 'test'),
    });
  const settings = readdirSync(packagePath()).filter((name) => /^(package|tsconfig.*)\.json$/.test(name));
  for (const name of ['bench', 'harness', 'scripts', 'fixtures', 'scenarios', '.gitignore', ...settings])
    copy(name);
  git('init', '--quiet');
  const laterScorer = (text: string) => text.replace(/(Versions = \{ world: \d+, scorer: )\d+/, '$199');
  commitWith('repo/bench/base/versions.ts', laterScorer, 'other-scorer');
  commitWith(PROMPT, (text) => text.replace('Stardew Valley', MARK), 'old');
  copy('dist');
  // Windows keeps a copied file's time.
  utimesSync(project.path('repo/dist/bench/main.js'), new Date(), new Date());
  symlinkSync(realpathSync(packagePath('node_modules')), project.path('repo/node_modules'), 'junction');
  mkdirSync(project.path('tmp'));
  for (const id of ['a', 'b', 'c', 'd']) project.write(`suite/${id}.yaml`, PLANT_ROW);
});
afterAll(() => project[Symbol.dispose]());

const flags = (url: string) => ['--models', 'm', '--scenarios', 'suite', '--seed', '7', '--base-url', url];

test('both harnesses play under one cap, level, and a resume finds the regression', async () => {
  // The model plants under the old prompt. Under the new it gives up, at three times the price.
  await using endpoint = await startEndpoint(({ text }) =>
    text.includes(MARK)
      ? toolCallReply('plant', { item: 'Parsnip Seeds', tiles: ROW }, { cost: 0.01, input: 1500 })
      : toolCallReply('stop', { status: 'give_up' }, { cost: 0.03, input: 1500 }),
  );
  const status = git('status', '--porcelain');
  const pace = ['--concurrency', '1', '--json'];
  const capped = await compare(
    '--against',
    'old',
    ...flags(endpoint.url),
    '--out',
    'out',
    '--max-cost',
    '0.08',
    ...pace,
  );
  expect(capped).toMatchObject({ code: 3, stderr: expect.stringContaining('--resume out --max-cost') });
  expect(['base', 'new'].map((side) => project.summary(`out/${side}`).models[0].episodes)).toEqual([2, 2]);
  expect(endpoint.requests).toHaveLength(4);

  expect((await compare('--against', 'other-scorer', '--resume', 'out')).stderr).toContain(
    'began against commit',
  );
  const { code, stdout } = await compare('--against', 'old', '--resume', 'out', '--max-cost', '10', ...pace);
  const record = Comparison.parse(JSON.parse(stdout));
  expect([code, endpoint.requests.length]).toEqual([1, 40]);
  expect(record).toMatchObject({
    against: git('rev-parse', 'old').trim(),
    base: { seed: 7 },
    new: { seed: 7 },
    models: [{ completion: { base: 1, new: 0 }, missing: { base: 0, new: 0 } }],
  });
  expect(record.base.fingerprints.prompts).not.toBe(record.new.fingerprints.prompts);
  // The gate reads this record, and its only objection is the verdict.
  const gate = await bench(
    'gate',
    '--update',
    '--baseline',
    'gate.jsonl',
    '--comparison',
    project.write('c.json', stdout),
  );
  expect(gate.stderr.trim()).toMatch(/measure the change of prompts. Its verdict is "regression".$/);
  expect([readdirSync(project.path('tmp')), git('status', '--porcelain')]).toEqual([[], status]);
  expect(existsSync(project.path('repo/node_modules/zod'))).toBe(true);
}, 300_000);

test('what cannot be compared is refused before any model call', async () => {
  await using endpoint = await startEndpoint(() => toolCallReply('inspect', {}));
  const refusal = async (ref: string) => {
    const { code, stderr } = await compare('--against', ref, ...flags(endpoint.url));
    expect(code).toBe(2);
    return stderr;
  };
  expect(await refusal('other-scorer')).toContain('The scorers differ');
  const later = new Date(Date.now() + 60_000);
  utimesSync(project.path(PROMPT), later, later);
  expect(await refusal('old')).toContain('prompt.ts is newer than the build');
  const gate = await bench('gate', '--update', '--scenarios', 'suite/a.yaml', '--baseline', 'gate.jsonl');
  expect(gate).toMatchObject({ code: 0, stderr: expect.stringMatching(/Warning: .*prompt.ts is newer/) });
  expect(await refusal('nowhere')).toContain('"nowhere" names no commit');
  expect([endpoint.requests, readdirSync(project.path('tmp'))]).toEqual([[], []]);
});
