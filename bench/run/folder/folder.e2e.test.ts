import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startEndpoint, type TestEndpoint } from '../../../harness/model/testing/endpoint.js';
import { packagePath } from '../../base/paths.js';
import { Project } from '../../testing/cli.js';
import { plant, playOf, runArgs, writeSuite } from '../runner/testing/support.js';
import { episodesCsv } from './csv.js';
import { RunFolder } from './folder.js';

const original = new Project();
let endpoint: TestEndpoint;

beforeAll(async () => {
  endpoint = await startEndpoint((request) => plant(request));
  writeSuite(original, 3);
  expect((await original.bench(runArgs(endpoint.url, 'a', 'run'))).code).toBe(0);
});

afterAll(async () => {
  original[Symbol.dispose]();
  await endpoint.close();
});

/** The finished run and its scenarios, moved together to another place. */
function copy(): Project {
  const project = new Project();
  cpSync(original.dir, project.dir, { recursive: true });
  return project;
}

const trace = (number: number): string => `run/traces/a/field-${number}.1.jsonl`;

test('torn last lines are named, and cost only a reply that was itself torn', async () => {
  using project = copy();
  const cut = (file: string, at: (text: string) => number): string =>
    project.write(file, project.read(file).slice(0, at(project.read(file))));
  cut(trace(1), (text) => text.length - 5);
  cut(trace(2), (text) => text.lastIndexOf('{"type":"reply"') + 40);
  cut('run/episodes.jsonl', (text) => text.length - 20);
  const sent = endpoint.requests.length;

  const { code, stderr } = await project.bench(['run', '--resume', 'run']);
  expect(code).toBe(0);
  for (const file of ['field-1.1.jsonl', 'field-2.1.jsonl', 'episodes.jsonl']) {
    expect(stderr).toContain(`${file} was cut short`);
  }
  expect(endpoint.requests.length - sent).toBe(1);
  expect(playOf(project.episodes('run'))).toEqual(playOf(original.episodes('run')));
  expect(project.episodes('run').map(({ unpricedCalls }) => unpricedCalls)).toEqual([0, 1, 0]);
  expect(project.traces('run').map((events) => events.at(-1)?.type)).toEqual(['end', 'end', 'end']);
  expect(project.read(trace(3))).toBe(original.read(trace(3)));
});

test('a damaged line inside a trace is refused by file and line, and nothing is rewritten', async () => {
  using project = copy();
  project.write(trace(2), project.read(trace(2)).replace('{"type":"prompt"', '{"type":'));
  const { code, stderr } = await project.bench(['run', '--resume', 'run']);
  expect(code).toBe(2);
  expect(stderr).toMatch(/field-2\.1\.jsonl:3.*damaged/);
  expect(project.episodes('run')).toEqual(original.episodes('run'));
});

test('a run folder that is moved away from its scenarios still resumes', async () => {
  using project = copy();
  rmSync(project.path(trace(3)));
  mkdirSync(project.path('archive'));
  renameSync(project.path('run'), project.path('archive', 'old run'));
  expect((await project.bench(['run', '--resume', 'archive/old run'])).code).toBe(0);
  expect(project.read('archive/old run/summary.json')).toBe(original.read('run/summary.json'));
});

test('a resume names each scenario that changed or is gone, and each flag that the run fixes', async () => {
  using project = copy();
  project.write('suite/field-1.yaml', `# A comment changes nothing.\n${project.read('suite/field-1.yaml')}`);
  project.write('suite/field-2.yaml', project.read('suite/field-2.yaml').replace('>= 5', '>= 4'));
  rmSync(project.path('suite/field-3.yaml'));
  const { code, stderr } = await project.bench(['run', '--resume', 'run', '--trials', '2']);
  expect(code).toBe(2);
  expect(stderr).not.toContain('field-1');
  expect(stderr).toContain('The scenario "field-2", or its save, has changed');
  expect(stderr).toContain('The scenario "field-3" is no longer at');
  expect(stderr).toContain('--trials cannot be given with --resume');
});

test('a resume by code with another prompt is refused, and says that the prompts changed', () => {
  using project = copy();
  for (const part of ['dist', 'package.json'])
    cpSync(packagePath(part), project.path('edited', part), { recursive: true });
  for (const part of ['node_modules', 'fixtures'])
    symlinkSync(packagePath(part), project.path('edited', part), 'junction');
  const prompt = 'edited/dist/harness/observe/prompt.js';
  project.write(prompt, project.read(prompt).replace('Objective: ', 'Goal: '));
  const { status, stderr } = spawnSync(
    process.execPath,
    ['edited/dist/bench/main.js', 'run', '--resume', 'run'],
    {
      cwd: project.dir,
      encoding: 'utf8',
    },
  );
  expect(status).toBe(2);
  expect(stderr).toContain('The prompts have changed');
  expect(stderr).not.toMatch(/scorer has changed|rules have changed/);
});

test.each([
  ['run', 'already holds a run'],
  ['suite', 'is not empty'],
  ['suite/field-1.yaml', 'is a file'],
])('--out %s is refused, as it %s', async (out, message) => {
  using project = copy();
  const { code, stderr } = await project.bench(runArgs(endpoint.url, 'oracle', out));
  expect(code).toBe(2);
  expect(stderr).toContain(message);
  const listing = ({ dir }: Project): string[] =>
    readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort();
  expect(listing(project)).toEqual(listing(original));
  expect(project.read('run/run.json')).toBe(original.read('run/run.json'));
});

test.each([0, 200, 401])('the results of %i episodes are written whole, under one header', (count) => {
  using project = copy();
  const folder = RunFolder.open(project.path('run'));
  const [first] = folder.score().episodes;
  const episodes = Array.from({ length: count }, (_, index) => ({ ...first, trial: index + 1 }));
  folder.writeResults(episodes, project.summary('run'));
  expect(project.episodes('run')).toEqual(episodes);
  expect(project.read('run', 'episodes.csv')).toBe(episodesCsv(episodes));
});
