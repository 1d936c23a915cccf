import { cpSync, readdirSync, rmSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startEndpoint, toolCallReply } from '../../../harness/model/testing/endpoint.js';
import { packagePath } from '../../base/paths.js';
import { formatProblem, Problems } from '../../base/problems.js';
import { readRun } from '../../publish/leaderboard/stored-run.js';
import { RunFolder } from '../../run/folder/folder.js';
import { scenariosOf } from '../../run/runner/prepare.js';
import { PLANT_ROW, Project } from '../../testing/cli.js';
import { replayRun } from './replay.js';
import { makeRun } from './testing/support.js';
import { verifyRun } from './verify.js';

const project = new Project();
beforeAll(() => makeRun(project));
afterAll(() => project[Symbol.dispose]());

const TRACE = 'traces/fake/row.2.jsonl';
type Edit = readonly [file: string, from: string | RegExp, to: string];

let copies = 0;
/** A copy of the run, beside it so that its scenarios are still found. */
function tampered(...edits: Edit[]): string {
  const name = `copy-${++copies}`;
  cpSync(project.path('run'), project.path(name), { recursive: true });
  for (const [file, from, to] of edits) {
    const text = project.read(name, file);
    expect(text.replace(from, to)).not.toBe(text);
    // A forger would number a trace's lines afresh.
    let line = 0;
    const forged = text.replace(from, to).replace(/"line":\d+\}$/gm, () => `"line":${++line}}`);
    project.write(`${name}/${file}`, forged);
  }
  return name;
}

function open(name: string): RunFolder {
  return RunFolder.open(project.path(name));
}

/** As a forger would: makes every derived file agree with the traces. */
function rescored(name: string): string {
  const folder = open(name);
  const { episodes } = folder.score();
  folder.writeResults(episodes, folder.summarize(episodes));
  return name;
}

function asGameRun(...edits: Edit[]): string {
  const files = ['run.json', ...project.traceFiles('run').map((file) => file.slice('run/'.length))];
  return rescored(
    tampered(...files.map((file): Edit => [file, /"backend": ?"sim"/, '"backend":"game"']), ...edits),
  );
}

async function problemsOf(name: string): Promise<string> {
  return (await verifyRun(open(name))).problems.map(formatProblem).join('\n');
}

async function replay(name: string) {
  return replayRun(open(name), await scenariosOf(open(name), new Problems()));
}

describe('verify', () => {
  test('passes an honest run, and says what it cannot prove', async () => {
    const { code, stdout } = await project.bench(['verify', 'run']);
    expect(stdout).toContain('Verified 8 episodes and 12 calls on sim.');
    expect(stdout).toContain('cannot prove who made the calls');
    expect(code).toBe(0);
  });

  test.each<[string, string | RegExp, string, RegExp]>([
    [
      'a start state',
      '"money":500',
      '"money":900',
      /:2: fake on row, trial 2, start: state.players.farmer.money/,
    ],
    ['a later state', '"time":620', '"time":610', /call 1: changes.0.delta.world.time: recorded 610/],
    ['a result', '"text":"the time is 620."', '"text":"fine."', /call 1: result.text/],
    ['a setup', '"count":5}', '"count":6}', /edits.\d+.count: recorded 6, but the scenario gives 5/],
    ['a predicate', '"success":"plantedCrops >= 5', '"success":"plantedCrops >= 1', /start: success/],
    ['a limit', '"decisions":12', '"decisions":99', /limits.decisions/],
    ['a director', '"state":{', '"directed":true,"state":{', /start: directed/],
    ['a parameter of the judge', '"stallCalls":24', '"stallCalls":99', /scoring.stallCalls: recorded 99/],
    ['a seed', /"seed":\d+/, '"seed":7', /take: seed: recorded 7/],
    ['a cost', '"costUsd":0.001', '"costUsd":0', /reply: costUsd: recorded 0, but its body gives 0.001/],
    ['a reuse', '"type":"reply",', '"type":"reply","reused":true,', /no earlier rollout paid/],
    ['a call that its reply did not make', '{"minutes":20}', '{"minutes":19}', /its reply gives 20/],
    ['a dropped call', /^\{"type":"call".*"tool":"plant".*\n/m, '', /The last reply has no call/],
    ['calls with no exchange', /^\{"type":"re(quest|ply)".*\n/gm, '', /call 1: This call follows no reply/],
    ['an outside agent', '"trial":2', '"outside":true,"trial":2', /take: outside: recorded true/],
    ['a second chance', /[\s\S]+/, '$&$&', /take: The rollout before this one was already scored/],
    ["the oracle's count", '"oracleCalls":1', '"oracleCalls":2', /end: oracleCalls: recorded 2/],
  ])('catches %s in a trace, though every other file agrees', async (_, from, to, expected) => {
    expect(await problemsOf(rescored(tampered([TRACE, from, to])))).toMatch(expected);
  });

  test.each<[string, Edit, RegExp]>([
    ['an outcome', ['episodes.jsonl', '"verified"', '"failed"'], /episodes.jsonl:1: .*outcome/],
    ['a class', ['episodes.jsonl', '"enabling":1', '"enabling":0'], /classes.enabling/],
    ['a repeated line', ['episodes.jsonl', /^.*\n/, '$&$&'], /:2: .* is listed twice/],
    ['a dropped line', ['episodes.jsonl', /^.*\n/, ''], /has a trace, and no line/],
    ['a summary figure', ['summary.json', '"wastedRatio": 0', '"wastedRatio": 0.5'], /models.0.wastedRatio/],
    ['a cost sum', ['summary.json', /"costUsd": [\d.]+/, '"costUsd": 0'], /models.0.costUsd: recorded 0/],
    ['the CSV', ['episodes.csv', 'verified', 'failed'], /episodes.csv: line 2/],
    ['a damaged trace', [TRACE, '"type":"call"', '"type":"cal"'], /row.2.jsonl:\d+: This line is damaged/],
  ])('catches %s', async (_, edit, expected) => {
    expect(await problemsOf(tampered(edit))).toMatch(expected);
  });

  test('exits 1 for a missing and an added trace, and names changed code as the likely cause', async () => {
    const name = tampered(['run.json', /"code": "\w+"/, '"code": "older"']);
    cpSync(project.path(name, TRACE), project.path(name, 'traces/fake/row.3.jsonl'));
    rmSync(project.path(name, TRACE));
    const { code, stdout } = await project.bench(['verify', name]);
    expect(stdout).toContain('traces/fake/row.3.jsonl: run.json plans no episode');
    expect(stdout).toContain('fake on row, trial 2 has no trace');
    expect(stdout).toContain('The likely cause: the code changed');
    expect(code).toBe(1);
  });

  test('counts the episodes that a run lacks, though every file agrees', async () => {
    const name = tampered();
    rmSync(project.path(name, TRACE));
    expect(await verifyRun(open(rescored(name)))).toMatchObject({ ok: true, episodes: 7, withoutScore: 1 });
  });

  test("passes an outside agent's run, whose calls and replies do not pair, and replay refuses it", async () => {
    await using endpoint = await startEndpoint(() => toolCallReply('inspect', {}, { cost: 0.001 }));
    const agent = `"${process.execPath}" "${packagePath('bench', 'run', 'agents', 'testing', 'agent.mjs')}"`;
    const scenario = project.write('ask.yaml', { ...PLANT_ROW, objective: 'ask' });
    const flags = ['--scenarios', scenario, '--trials', '1', '--base-url', endpoint.url, '--out', 'outside'];
    await project.bench(['run', '--agent', agent, '--models', 'fake', ...flags]);
    expect(endpoint.requests).toHaveLength(3);
    expect(await verifyRun(open('outside'))).toMatchObject({ problems: [], calls: 5, withoutScore: 0 });
    expect(await project.bench(['replay', 'outside'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('played by an outside agent'),
    });
  });

  test('still plays the calls of a scenario that is not at hand, and says so', async () => {
    const gone: Edit = ['run.json', /row\.yaml/g, 'gone.yaml'];
    expect(await verifyRun(open(tampered(gone)))).toMatchObject({ ok: true, scenariosNotAtHand: ['row'] });
    expect(await problemsOf(tampered(gone, [TRACE, '"time":620', '"time":610']))).toMatch(/call 1: changes/);
  });

  test("passes an honest run whose scenario's solution has been edited since", async () => {
    const solution = [{ do: 'wait', minutes: 10 }, ...PLANT_ROW.solution];
    project.write('edited/row.yaml', { ...PLANT_ROW, solution });
    const name = tampered(['run.json', /suite\/row/g, 'edited/row']);
    const passed = { problems: [], scenariosNotAtHand: [] };
    expect(await verifyRun(open(name))).toMatchObject({ ...passed, solutionsChanged: [] });
    rmSync(project.path(name, 'traces/oracle'), { recursive: true });
    expect(await verifyRun(open(rescored(name)))).toMatchObject({ ...passed, solutionsChanged: ['row'] });
  });

  test("takes a game run's states as recorded, and checks its scores", async () => {
    const name = asGameRun([TRACE, '"time":620', '"time":610']);
    expect(await verifyRun(open(name))).toMatchObject({ ok: true, playedAgain: false });
    project.write(`${name}/${TRACE}`, project.read(name, TRACE).replace('"time":610', '"time":600'));
    expect(await problemsOf(name)).toMatch(/its trace gives/);
  });

  test('passes a game run that bench upgrade has judged again from its recorded states', async () => {
    const old = asGameRun([TRACE, '"time":620', '"time":610']);
    expect((await project.bench(['upgrade', old, '--out', 'carried'])).code).toBe(0);
    expect(project.episodes('carried')).toEqual(project.episodes(old));
    expect(project.read('carried', TRACE)).toContain('"time":610');
    expect(await verifyRun(open('carried'))).toMatchObject({ ok: true, playedAgain: false });
  });
});

describe('replay', () => {
  test('plays both roles with the endpoint gone, into a run that is marked and spent nothing', async () => {
    const { code, stdout } = await project.bench(['replay', 'run', '--out', 'again']);
    expect(stdout).toContain('A replay of the run of');
    expect(stdout).toContain('8 episodes played as recorded.');
    expect(code).toBe(0);
    const grades = (run: string) =>
      project
        .episodes(run)
        .map(({ model, scenario, trial, ending, classes, oracleCalls }) => [
          model,
          scenario,
          trial,
          ending,
          classes,
          oracleCalls,
        ]);
    expect(grades('again')).toEqual(grades('run'));
    expect(project.summary('again').models[0]).toMatchObject({ costUsd: 0, requests: 0, verified: 4 });
    expect(await problemsOf('again')).toBe('');
    expect(() => readRun(project.path('again'))).toThrow('This is a replay');
    const resumed = await project.bench(['run', '--resume', 'again']);
    expect(resumed).toMatchObject({ code: 2, stderr: expect.stringContaining('is a replay') });
  });

  test('names the episode, the call and the line of a changed request, and writes nothing', async () => {
    const name = tampered([TRACE, 'Time 620', 'Hour 620']);
    const before = readdirSync(project.dir, { recursive: true });
    const { code, stdout } = await project.bench(['replay', name]);
    expect(stdout).toMatch(
      /fake on row, trial 2, call 2: the actor's request differs at user, line 1: recorded ".*Hour 620.*now ".*Time 620/,
    );
    expect(code).toBe(1);
    expect(readdirSync(project.dir, { recursive: true })).toEqual(before);
  });

  test.each<[string, Edit, RegExp]>([
    ['a system prompt', [TRACE, '"system":"', '"system":"Hello.\\n'], /system, line 1/],
    [
      "a director's request",
      ['traces/fake/led.1.jsonl', /("role":"director","attempt":\d,"user":")/g, '$1?'],
      /director's request/,
    ],
    ['the last call', [TRACE, '"text":"planted 5', '"text":"sowed 5'], /the call differs at result.text/],
    ['a grade', ['episodes.jsonl', '"enabling":1', '"enabling":0'], /the grade differs at classes.enabling/],
  ])('leaves an episode unscored when %s differs', async (_, edit, expected) => {
    const { episodes, divergences } = await replay(tampered(edit));
    expect(divergences.map(({ message }) => message)).toEqual([expect.stringMatching(expected)]);
    expect(episodes.filter(({ outcome }) => outcome === 'unscored')).toHaveLength(1);
  });

  test('leaves out a scenario that changed, names it, and plays the rest', async () => {
    const name = tampered(['run.json', /("id": "row"[^}]*"fingerprint": ")/, '$1x']);
    const { code, stdout } = await project.bench(['replay', name]);
    expect(stdout).toMatch(/4 episodes played as recorded.\nNot replayed: row.\n.*"row".* has changed/);
    expect(code).toBe(3);
  });

  test('keeps an interrupted episode unscored, which is no divergence', async () => {
    const cut: Edit = [TRACE, /(^\{"type":"call".*\n.*\n)[\s\S]*/m, '$1'];
    const { episodes, divergences } = await replay(rescored(tampered(cut)));
    expect(divergences).toEqual([]);
    expect(episodes.filter(({ outcome }) => outcome === 'unscored')).toMatchObject([
      { cause: 'interrupted', calls: 1 },
    ]);
  });

  test('plays a game run on its recorded states', async () => {
    const { episodes, divergences } = await replay(asGameRun([TRACE, 'Time 620', 'Hour 620']));
    expect(divergences).toMatchObject([{ model: 'fake', scenario: 'row', trial: 2, call: 2 }]);
    expect(
      episodes.filter(({ outcome, backend }) => outcome === 'verified' && backend === 'game'),
    ).toHaveLength(7);
  });
});
