// No command replaces a record with a poorer one, and a trace that has lost a line is named.
import { cpSync, rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeRun } from '../../analysis/verify/testing/support.js';
import { packagePath } from '../../base/paths.js';
import { Project } from '../../testing/cli.js';
import { RunFolder } from './folder.js';
import { describeLost } from './lost.js';

const project = new Project();
beforeAll(() => makeRun(project));
afterAll(() => project[Symbol.dispose]());

const TRACE = 'traces/fake/row.2.jsonl';
const RESULTS = ['episodes.jsonl', 'episodes.csv', 'summary.json'];
const resultsOf = (run: string) => RESULTS.map((name) => project.read(run, name));
const RELEASED = packagePath('fixtures', 'releases', '0.1.0', 'runs');

function copy(name: string, from = project.path('run')): string {
  cpSync(from, project.path(name), { recursive: true });
  return name;
}

test('report --write and --resume leave a run that has no traces as it is', async () => {
  const before = resultsOf(copy('bare'));
  rmSync(project.path('bare/traces'), { recursive: true });
  for (const args of [
    ['report', 'bare', '--write'],
    ['run', '--resume', 'bare'],
  ]) {
    const { code, stderr } = await project.bench(args);
    expect([code, stderr]).toEqual([2, expect.stringContaining('8 episodes with no trace')]);
    expect(resultsOf('bare')).toEqual(before);
  }
  rmSync(project.path('bare/episodes.jsonl'));
  expect((await project.bench(['report', 'bare', '--write'])).code).toBe(2);
  expect(project.read('bare/summary.json')).toBe(before[2]);
});

test('a trace that has lost its end is named, and a resume keeps the result that it replaces', async () => {
  const before = resultsOf(copy('short'));
  const trace = 'short/traces/oracle/row.2.jsonl';
  project.write(trace, project.read(trace).replace(/.*\n$/, ''));
  const written = await project.bench(['report', 'short', '--write']);
  expect(written).toMatchObject({ code: 2, stderr: expect.stringContaining('row.2.jsonl is damaged') });
  expect(resultsOf('short')).toEqual(before);
  expect((await project.bench(['run', '--resume', 'short'])).code).toBe(0);
  expect(project.lines('short/episodes.replaced.jsonl')).toMatchObject([
    { model: 'oracle', scenario: 'row', trial: 2, outcome: 'verified' },
  ]);
});

test.each([
  ['today', undefined],
  ['0.1.0', `${RELEASED}/scripted`],
])('a trace of %s that has lost its winning call is refused as damaged', async (name, from) => {
  const before = resultsOf(copy(name, from));
  const won = project.episodes(name).find(({ outcome }) => outcome === 'verified');
  const file = RunFolder.open(project.path(name)).tracePath(won).slice(project.dir.length);
  const lines = project.read(file).split('\n');
  const last = lines.findLastIndex((line) => line.startsWith('{"type":"call"'));
  project.write(file, lines.toSpliced(last, 1).join('\n'));
  for (const args of [['report', name, '--write'], ...(from ? [] : [['run', '--resume', name]])]) {
    const { code, stderr } = await project.bench(args);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/\.jsonl:\d+: This trace is damaged/)]);
  }
  expect(resultsOf(name)).toEqual(before);
});

/** The types of the lines that can be taken out of one of a run's scored traces with nothing said. */
function unnoticed(run: string): string[] {
  const folder = RunFolder.open(project.path(run));
  const [episode] = folder.score().episodes.filter(({ calls, ending }) => ending && calls > 0);
  const file = folder.tracePath(episode).slice(project.dir.length);
  for (const other of project.traceFiles(run)) if (!file.endsWith(other)) rmSync(project.path(other));
  const lines = project.read(file).split(/(?<=\n)/);
  return lines.flatMap((line, index) => {
    project.write(file, lines.toSpliced(index, 1).join(''));
    try {
      return describeLost(folder, folder.score()).join().includes('damaged') ? [] : [JSON.parse(line).type];
    } catch (error) {
      expect(error.message).toContain('damaged');
      return [];
    }
  });
}

test('every lost line is noticed, and in the traces of 0.1.0 every one but a note', () => {
  expect(unnoticed(copy('each'))).toEqual([]);
  for (const run of ['scripted', 'outside-agent'])
    expect(unnoticed(copy(run, `${RELEASED}/${run}`)).filter((type) => type !== 'note')).toEqual([]);
});

test('files that an editor saved as UTF-16 are read, and a resume goes on with such a trace', async () => {
  const wide = (file: string, text = project.read(file)) =>
    project.write(file, Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  copy('wide');
  for (const file of ['run.json', TRACE, ...RESULTS]) wide(`wide/${file}`);
  expect((await project.bench(['verify', 'wide'])).code).toBe(0);
  const trace = 'wide/traces/oracle/row.1.jsonl';
  wide(trace, project.read(trace).replace(/.*\n$/, ''));
  expect((await project.bench(['run', '--resume', 'wide'])).code).toBe(0);
  expect(project.lines(trace).filter(({ type }) => type === 'take')).toHaveLength(2);
});

test('gate --record does not replace a recording with one of fewer episodes', async () => {
  const record = (run: string) => project.bench(['gate', '--record', run, '--recordings', 'tapes']);
  expect((await record('run')).code).toBe(0);
  const before = project.read('tapes/fake.jsonl');
  rmSync(project.path(copy('fewer'), TRACE));
  expect(await record('fewer')).toMatchObject({ code: 2, stderr: expect.stringContaining('row (trial 2)') });
  expect(project.read('tapes/fake.jsonl')).toBe(before);
});
