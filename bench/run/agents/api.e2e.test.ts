import { existsSync, readFileSync } from 'node:fs';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { type Agent, runAgent } from '../../index.js';
import { Trace } from '../../judge/score/trace.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { resolveTrial } from '../../tasks/scenario/trial.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { SIM } from '../../world/embedded/backend.js';
import { playEpisode } from '../episode/episode.js';
import { localSource } from '../episode/recorder.js';
import { ModelMeter } from './meter.js';
import { Seat } from './seat.js';

const TARGET = {
  name: 'm',
  api: 'chat',
  id: 'm',
  maxTokens: null,
  maxTokensParameter: 'max_tokens',
} as const;
const project = new Project();
const file = project.path(project.write('row.yaml', PLANT_ROW));
afterAll(() => project[Symbol.dispose]());
afterEach(() => void vi.useRealTimers());

const once = async (agent: Agent) =>
  (await runAgent(agent, { scenarios: [file], trials: 1, timeoutSeconds: 1 }))[0];

test('an agent in this process is scored by the referee, for each trial', async () => {
  const results = await runAgent(
    async (game) => {
      expect(game.objective).toBe(PLANT_ROW.objective);
      expect(game.tools.find(({ name }) => name === 'plant')?.inputSchema.required).toEqual([
        'item',
        'tiles',
      ]);
      expect(await game.observe()).toContain('Parsnip Seeds x5');
      await Promise.all(ROW.map((tile) => game.call('plant', { item: 'Parsnip Seeds', tiles: [tile] })));
    },
    { scenarios: [file], trials: 2 },
  );
  const won = { backend: 'sim', outcome: 'verified', detail: null, calls: 5, wastedCalls: 0, costUsd: null };
  expect(results).toMatchObject([1, 2].map((trial) => ({ ...won, trial })));
});

test('calls that were sent are played, even if the agent does not wait for them', async () => {
  const result = await once(async (game) => {
    for (const tile of ROW) void game.call('plant', { item: 'Parsnip Seeds', tiles: [tile] });
  });
  expect(result).toMatchObject({ outcome: 'verified', calls: 5, detail: null });
});

test.each<[string, Agent, RegExp]>([
  ['returns', async () => {}, /returned/],
  ['throws', () => Promise.reject(new Error('No idea.')), /threw Error: No idea/],
  ['hangs', () => new Promise(() => {}), /hung/],
  [
    'only looks',
    async (game) => {
      while (!game.ended) await game.observe();
    },
    /hung/,
  ],
])('an agent that %s fails', async (_, agent, detail) => {
  expect(await once(agent)).toMatchObject({ outcome: 'failed', detail: expect.stringMatching(detail) });
});

test('bad options are refused by name', async () => {
  await expect(runAgent(async () => {}, { trials: 0 })).rejects.toThrow('trials');
  await expect(runAgent(async () => {}, { scenarios: ['no-such'] })).rejects.toThrow('no-such');
});

test('the clock stops for model calls, yet an agent that only asks its model fails', async () => {
  const trial = resolveTrial(await loadScenario(file, 'sim'), 1, 1);
  vi.useFakeTimers();
  const slow = localSource(async () => {
    await vi.advanceTimersByTimeAsync(60_000);
    return { status: 200, body: '{}', maxTokens: null };
  });
  const episode = await playEpisode({
    backend: SIM,
    trial,
    model: 'agent',
    source: () => slow,
    trace: new Trace(),
    async agent(session, model, signal) {
      const seat = new Seat(session, 1, signal);
      const meter = new ModelMeter(seat, [{ ...TARGET, model }], () => {});
      while (!seat.ended)
        await meter.complete('chat', { messages: [{ role: 'user', content: 'Well?' }] }, undefined);
      return seat.close();
    },
  });
  expect(episode).toMatchObject({
    outcome: 'failed',
    requests: 100,
    detail: expect.stringContaining('in a row'),
  });
});

test('the package exports the API, with declarations that stand alone', async () => {
  const { types, default: code } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).exports['.'];
  expect(existsSync(packagePath(code))).toBe(true);
  expect(Object.keys(await import('../../index.js'))).toEqual(['runAgent', 'createEnv']);
  const declarations = readFileSync(packagePath(types), 'utf8');
  expect(declarations).toContain('function runAgent');
  expect(declarations).not.toContain('import');
});
