import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Versions } from '../../base/versions.js';
import { RunFolder } from '../../run/folder/folder.js';
import type { Fingerprints } from '../../run/folder/manifest.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { PLANT_ROW, Project } from '../../testing/cli.js';
import { makeRun } from '../verify/testing/support.js';
import { type Baseline, type Entry, readBaseline } from './baseline.js';
import { judgeGate } from './judge.js';
import { comparedOn } from './measured-prompts.js';
import { type Played, playGate } from './play.js';
import { readRecordings } from './recordings.js';

const project = new Project();
const gate = (baseline: string, ...flags: string[]) =>
  project.bench(['gate', '--scenarios', 'suite', '--recordings', 'tapes', '--baseline', baseline, ...flags]);

let baseline: Baseline;
let played: Played[];
/** Of the build, which the command line runs. */
let today: Fingerprints & { versions: Versions };

beforeAll(async () => {
  await makeRun(project);
  const { fingerprints, versions } = RunFolder.open(project.path('run')).manifest;
  today = { ...fingerprints, versions };
  project.write('suite/row.yaml', { ...PLANT_ROW, decoys: { naps: [{ do: 'sleep' }] } });
  expect((await project.bench(['gate', '--record', 'run', '--recordings', 'tapes'])).code).toBe(0);
  expect((await gate('base.jsonl', '--update')).code).toBe(0);
  baseline = await readBaseline(project.path('base.jsonl'));
  const scenarios = await Promise.all(
    ['led', 'row'].map((id) => loadScenario(project.path('suite', `${id}.yaml`), 'sim')),
  );
  played = await playGate(scenarios, await readRecordings(project.path('tapes')));
});
afterAll(() => project[Symbol.dispose]());

type Change = (entry: Entry) => Partial<Entry>;

/** Judges today's play against a baseline in which one agent's first entry was otherwise. */
function against(agent: string, was: Change, is: Change = () => ({})) {
  const target = baseline.entries.find((entry) => entry.agent === agent);
  const changed = (entry: Entry, change: Change): Entry =>
    entry.agent === agent && entry.scenario === target?.scenario ? { ...entry, ...change(entry) } : entry;
  const result = judgeGate(
    { ...baseline, entries: baseline.entries.map((entry) => changed(entry, was)) },
    played.map((one) => ({ ...one, entry: changed(one.entry, is) })),
    today,
  );
  return { ...result, found: result.episodes.filter(({ status }) => status !== 'same') };
}

/** Another digest for one part of one call: 1 is its requests, 2 its play, 3 its report. */
const withStep =
  (call: number, part: number): Change =>
  ({ steps }) => ({
    steps: steps
      .split(' ')
      .map((step, index) => (index === call - 1 ? step.split(':').with(part, '0000').join(':') : step))
      .join(' '),
  });

test("records a model's replies for each role and trial, and no baseline's", () => {
  expect(readdirSync(project.path('tapes'))).toEqual(['fake.jsonl']);
  const recorded = baseline.entries.filter(({ agent }) => agent.startsWith('recorded: fake'));
  expect(recorded.map(({ ending, calls }) => [ending, calls])).toEqual(Array(4).fill(['verified', 2]));
});

test('every stress agent gets through, and each needs the part of the harness that it leans on', () => {
  const of = (agent: string) => baseline.entries.find((entry) => entry.agent === agent);
  const calls = {
    waiter: 7,
    pacer: 7,
    'stubborn waiter': 13,
    trapped: 4,
    believer: 10,
    reader: 1,
    walker: 1,
  };
  for (const [agent, count] of Object.entries(calls))
    expect(of(agent)).toMatchObject({ ending: 'verified', calls: count });
  const repairs = played
    .filter(({ entry }) => entry.agent.startsWith('shape'))
    .map(({ calls: [first] }) => (first?.decision.kind === 'call' ? first.decision.repairs.length : 0));
  expect(repairs).not.toContain(0);
  expect(repairs.length).toBeGreaterThan(10);
});

test('passes the same play, and names a declared version that moved', () => {
  expect(judgeGate(baseline, played, today).changed).toEqual([]);
  const result = judgeGate(baseline, played, { ...today, versions: { world: 98, scorer: 99 } });
  expect(result).toMatchObject({ verdict: 'pass', changed: ['rules', 'scorer'], promptsChanged: false });
  expect(new Set(result.episodes.map(({ status }) => status))).toEqual(new Set(['same']));
});

test.each<[string, string, Change, Change | undefined, string, RegExp]>([
  ['a pass that fails', 'oracle', () => ({}), () => ({ ending: 'limit' }), 'regression', /pass to fail/],
  [
    'a decoy that passes',
    'decoy: naps',
    () => ({}),
    () => ({ ending: 'verified' }),
    'regression',
    /decoy now/,
  ],
  [
    'one more wasted call',
    'waiter',
    ({ wasted }) => ({ wasted: wasted - 1 }),
    undefined,
    'regression',
    /wasted/,
  ],
  [
    'calls up by over a tenth',
    'believer',
    () => ({ calls: 9 }),
    undefined,
    'regression',
    /calls rose from 9/,
  ],
  ['calls up by a tenth', 'believer', () => ({}), () => ({ calls: 11 }), 'pass', /calls went from 10 to 11/],
  [
    'a larger prompt',
    'oracle',
    () => ({ promptSize: 1000 }),
    () => ({ promptSize: 1101 }),
    'regression',
    /size/,
  ],
  [
    'a failure that passes in more calls',
    'waiter',
    () => ({ ending: 'gave_up', calls: 1 }),
    undefined,
    'pass',
    /ending/,
  ],
  ['a changed scenario', 'believer', () => ({ source: 'old', calls: 1 }), undefined, 'incomplete', /changed/],
  ['a changed world', 'oracle', () => ({ start: 'old' }), undefined, 'incomplete', /another world/],
])('%s', (_, agent, was, is, verdict, reason) => {
  const result = against(agent, was, is);
  expect(result.verdict).toBe(verdict);
  expect(result.found).toMatchObject([
    { agent, reasons: expect.arrayContaining([expect.stringMatching(reason)]) },
  ]);
});

test('tells changed words from changed play, and names the first call', () => {
  const at = (part: number) => against('waiter', withStep(3, part));
  for (const part of [1, 3]) expect(at(part)).toMatchObject({ verdict: 'incomplete', promptsChanged: true });
  expect(at(2)).toMatchObject({
    verdict: 'pass',
    found: [{ status: 'differs', firstDifference: { call: 3 } }],
  });
  expect(judgeGate(baseline, played, { ...today, prompts: 'other' }).promptsChanged).toBe(true);
});

test('a pass that fails is a regression, though the prompts changed too', () => {
  expect(against('waiter', withStep(1, 1), () => ({ ending: 'stalled' }))).toMatchObject({
    verdict: 'regression',
    promptsChanged: true,
  });
});

test('reports new and removed episodes, and fails one that broke', () => {
  const { verdict, found } = against('waiter', () => ({ scenario: 'gone' }));
  expect([verdict, ...found.map(({ status }) => status)]).toEqual(['incomplete', 'new', 'removed']);
  const broken = played.slice(0, 1).map((one) => ({ ...one, broke: 'TypeError' }));
  expect(judgeGate(undefined, broken, today).verdict).toBe('regression');
});

test('exits 1 on a regression, and writes Markdown and JUnit', async () => {
  project.write('worse.jsonl', project.read('base.jsonl').replace(/("agent":"trapped".*?"wasted":)3/, '$12'));
  const { code, stdout } = await gate('worse.jsonl', '--markdown', 'out/gate.md', '--junit', 'out/gate.xml');
  expect(stdout).toContain('probe-mailbox (trapped): wasted calls rose from 2 to 3');
  expect(project.read('out', 'gate.md')).toContain('### The gate FAILED');
  expect(project.read('out', 'gate.xml')).toMatch(/<testsuites tests="\d+" failures="1" errors="0"/);
  expect(code).toBe(1);
});

const DETECTABLE = { drop: 0.2, power: 0.8, oneBreak: 1, simulations: 200, trials: 5 };

function comparison(changes: object = {}, model: object = {}): string {
  const run = { dir: 'run', seed: 1, trials: 5 };
  const measure = { base: 0, new: 0, p: null };
  const record = {
    formatVersion: 1,
    kind: 'comparison',
    verdict: 'pass',
    backend: 'sim',
    base: { ...run, fingerprints: { ...today, prompts: 'older', code: 'older' } },
    new: { ...run, fingerprints: today },
    leftOut: [],
    models: [
      {
        ...{
          base: 'fake',
          new: 'fake',
          baseline: false,
          verdict: 'pass',
          test: null,
          detectable: DETECTABLE,
        },
        ...{ missing: { base: 0, new: 0 }, completion: measure, wastedRatio: measure, scenarios: [] },
        ...{ callsPerEpisode: measure, costPerEpisodeUsd: measure, ...model },
      },
    ],
    ...changes,
  };
  return project.path(project.write('comparison.json', JSON.stringify(record)));
}

test('exits 3 on changed prompts, which --update records as measured only with a comparison', async () => {
  const other = JSON.stringify({ ...baseline.entries[0], scenario: 'zz-unselected' });
  const older = `${project.read('base.jsonl').replace(today.prompts, 'older')}${other}\n`;
  project.write('older.jsonl', older);
  expect(await gate('older.jsonl')).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('bench compare --against'),
  });

  expect((await gate('older.jsonl', '--update', '--comparison', comparison())).code).toBe(0);
  const measured = project.read('older.jsonl');
  expect(measured).toBe(`${project.read('base.jsonl').replace('"unmeasured"', '["fake"]')}${other}\n`);

  project.write('older.jsonl', measured.replace(today.prompts, 'older'));
  expect((await gate('older.jsonl', '--update')).stdout).toContain('recorded as unmeasured');
});

test('a change is measured only by a comparison whose scenarios show it', async () => {
  const tally = { passes: 5, trials: 5 };
  const update = (edit: (text: string) => string, id = 'row') => {
    project.write('tool.jsonl', edit(project.read('base.jsonl').replace(today.prompts, 'older')));
    const file = comparison({}, { scenarios: [{ id, base: tally, new: tally, broken: [] }] });
    return gate('tool.jsonl', '--update', '--comparison', file);
  };
  const changed = (tool: string) => (text: string) => text.replace(`"${tool}":"`, '$&older');
  const unseen = await update(changed('stardew_spawn'));
  expect(unseen).toMatchObject({ code: 2, stderr: expect.stringContaining('never offered what changed') });
  expect(project.read('tool.jsonl')).toContain('"prompts":"older"');

  const inRow = (text: string) =>
    text.replace(/("scenario":"row","agent":"oracle".*"plant):\w{4}/, '$1:0000');
  expect((await update(inRow, 'led')).stderr).toContain('They changed in row.');
  expect((await update((text) => inRow(changed('plant')(text)))).stdout).toContain('measured on fake');
});

test('refuses a comparison that did not measure this change', async () => {
  const measure = (file: string, prompts = 'older') =>
    comparedOn(file, { ...baseline.header, prompts }, today);
  await expect(measure(comparison({ verdict: 'incomplete' }))).rejects.toThrow('verdict is "incomplete"');
  await expect(measure(comparison({}, { baseline: true }))).rejects.toThrow('a baseline cannot judge');
  const tooSmall = comparison({}, { detectable: { ...DETECTABLE, drop: null } });
  await expect(measure(tooSmall)).rejects.toThrow('could not have caught even a fall to 0%');
  await expect(measure(comparison(), 'oldest')).rejects.toThrow("baseline's prompts");
  await expect(comparedOn(comparison(), undefined, { prompts: 'later' })).rejects.toThrow(
    "does not have today's",
  );
});

test('names all bad input at once, and overwrites no file that is not a baseline', async () => {
  project.write('notes.txt', 'Buy seeds.\n');
  const { code, stderr } = await gate('notes.txt', '--update', '--comparison', 'none.json');
  expect(stderr).toMatch(/notes.txt:1: .*not JSON.*\nnone.json: No such file/);
  expect([code, project.read('notes.txt')]).toEqual([2, 'Buy seeds.\n']);
});
