import { readdirSync, renameSync } from 'node:fs';
import { request } from 'node:http';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { RunFolder } from '../../run/folder/folder.js';
import { Project } from '../../testing/cli.js';
import { runAt, runPath } from '../site/links.js';
import { dataScript } from '../site/shell.js';
import { RunData } from './run-data.js';
import { HOSTILE, playRun, publish, startView } from './testing/support.js';

const project = new Project();
beforeAll(() => playRun(project));
afterAll(() => project[Symbol.dispose]());

/** Unlike fetch, this sends the path and the Host header as given. */
function ask(url: string, path: string, options: object = {}): Promise<{ status?: number; body: string }> {
  return new Promise((resolve, reject) => {
    request(url, { path, ...options }, async (response) =>
      resolve({ status: response.statusCode, body: Buffer.concat(await response.toArray()).toString() }),
    )
      .on('error', reject)
      .end();
  });
}

function dataOf(script: string) {
  const currentScript = { json: '' };
  runInNewContext(script, { document: { currentScript } });
  return JSON.parse(currentScript.json);
}

test('bench view answers only to its own name, and only with its own files', async () => {
  await using view = await startView(project, 'run');
  expect(view.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await ask(view.url, '/')).body).toContain("default-src 'none'");
  expect((await ask(view.url, '/', { headers: { host: 'localhost.example' } })).status).toBe(403);
  expect((await ask(view.url, '/', { method: 'POST' })).status).toBe(405);
  for (const path of [
    '/run.json',
    '/../scenario.yaml',
    '/assets/..%2f..%2frun.json',
    '/episodes/run-local/../../run.json',
    '/%',
  ]) {
    expect([path, (await ask(view.url, path)).status]).toEqual([path, 404]);
  }
  const taken = await project.bench(['view', 'run', '--port', new URL(view.url).port]);
  expect(taken).toMatchObject({ code: 2, stderr: expect.stringContaining('is in use') });
});

test('bench view shows episodes that arrive while it runs', async () => {
  const folder = RunFolder.open(project.path('run'));
  const trace = folder.tracePath(folder.slots('dawdler')[0]);
  renameSync(trace, project.path('aside'));
  await using view = await startView(project, 'run');
  const rows = async () => dataOf((await ask(view.url, '/episodes/run-local/index.js')).body).rows;
  const before = await rows();
  renameSync(project.path('aside'), trace);
  expect([before.length, (await rows()).length]).toEqual([2, 3]);
});

test.each([
  [['nowhere'], 'No such folder'],
  [['.'], 'no run.json'],
  [['run', '--port', '70000'], '--port takes a whole number'],
])('bench view %j is refused', async (args, message) => {
  expect(await project.bench(['view', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

test("a site has the scorer's figures, and each map, start and prompt once", async () => {
  const { rows } = await publish(project, 'run');
  const figures = ({ model, outcome, ending, calls, wastedCalls, costUsd }) => ({
    model,
    outcome,
    ending,
    calls,
    wastedCalls,
    costUsd,
  });
  expect(rows.map(figures)).toEqual(project.episodes('run').map(figures));
  // Two maps, their tiles, a system prompt and a list of tools, for four episodes.
  expect(readdirSync(project.path('site', 'episodes', 'shared'))).toHaveLength(6);
});

test("the simulator's oracle is never set beside another backend's episode", async () => {
  const { dir, manifest } = RunFolder.open(project.path('run'));
  const folder = new RunFolder(dir, { ...manifest, backend: 'game' });
  const data = new RunData(folder, () => {});
  const [slot] = folder.slots('dawdler');
  expect(await data.oracle(slot)).toEqual({ why: expect.stringContaining("another backend's") });
  expect(data.episode(slot)?.row).toMatchObject({
    problem: expect.stringContaining('another episode or backend'),
  });
});

test('any text survives a data file, and any run name makes a safe folder of its own', () => {
  const value = JSON.parse(`{"__proto__":${JSON.stringify(`${HOSTILE}\n\u2028\ud800`)}}`);
  expect(Object.entries(dataOf(Buffer.from(dataScript(value)).toString()))).toEqual(Object.entries(value));
  const names = ['a', 'A', '_41_', '../a', 'con', HOSTILE];
  const paths = names.map(runPath);
  expect(paths.map(runAt)).toEqual(names);
  expect(new Set(paths).size).toBe(6);
  for (const path of paths) expect(path).toMatch(/^episodes\/run-[a-z0-9_-]+$/);
});
