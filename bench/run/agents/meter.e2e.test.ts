import { existsSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { Api } from '../../../harness/model/endpoint.js';
import {
  errorReply,
  type Handler,
  rawReply,
  startEndpoint,
  textReply,
  toolCallReply,
} from '../../../harness/model/testing/endpoint.js';
import { packagePath } from '../../base/paths.js';
import { shellQuote } from '../../base/terminal/output.js';
import { reproduce } from '../../publish/leaderboard/reproduce.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { RunFolder } from '../folder/folder.js';

const AGENT = [process.execPath, packagePath('bench', 'run', 'agents', 'testing', 'sdk-agent.mjs')]
  .map(shellQuote)
  .join(' ');
const price = { input: 2, output: 10, cachedInput: 0.5 };
const TOKENS = { input: 3000, cached: 2000, written: 400, output: 50 };
const REPLY_USD = (600 * 2 + 2000 * 0.5 + 400 * 2.5 + 50 * 10) / 1e6;

const project = new Project();
afterAll(() => project[Symbol.dispose]());

const scenarioFor = (play: string): string =>
  project.write(`${play}.yaml`, { ...PLANT_ROW, objective: `Plant by ${play}` });

/** A good call, one that needs a repair, a bad one, a repeat, and the rest of the row. */
const SCRIPT = [
  { tiles: ROW.slice(0, 1) },
  { tiles: JSON.stringify(ROW.slice(1, 2)) },
  { tiles: 3 },
  { tiles: ROW.slice(0, 1) },
  { tiles: ROW.slice(2) },
];

const scripted: Handler = ({ texts }) => {
  const left = Number(/Calls left: (\d+)/.exec(texts.at(-1) ?? '')?.[1]);
  return toolCallReply('plant', { item: 'Parsnip Seeds', ...SCRIPT[12 - left] }, TOKENS);
};

function run(out: string, baseUrl: string, models: object, ...flags: string[]) {
  const config = project.write(`${out}.config.yaml`, { defaults: { price }, models });
  return project.bench([
    'run',
    '--base-url',
    baseUrl,
    '--config',
    config,
    '--trials',
    '1',
    '--out',
    out,
    ...flags,
  ]);
}

async function expectSound(...args: string[]): Promise<void> {
  const { code, stdout, stderr } = await project.bench(args);
  expect(code, stdout + stderr).toBe(0);
}

test('one scripted play scores and costs the same on each API, directly and from an agent that speaks any of them', async () => {
  await using endpoint = await startEndpoint(scripted);
  const models = Object.fromEntries(Api.options.map((api) => [api, { api }]));
  const flags = ['--models', Api.options.join(), '--scenarios'];
  const direct = await run('direct', endpoint.url, models, ...flags, scenarioFor('chat'));
  const metered = await run(
    'metered',
    endpoint.url,
    models,
    '--agent',
    AGENT,
    ...flags,
    ...Api.options.map(scenarioFor),
  );
  expect([direct.code, metered.code], direct.stderr + metered.stderr).toEqual([0, 0]);

  const results = [...project.episodes('direct'), ...project.episodes('metered')].map(
    ({ outcome, classes, repairedCalls, inputTokens, cachedTokens, costUsd }) => ({
      outcome,
      classes,
      repairedCalls,
      inputTokens,
      cachedTokens,
      costUsd,
    }),
  );
  expect(results[0]).toMatchObject({
    outcome: 'verified',
    classes: { effective: 3, invalid: 1 },
    repairedCalls: 1,
    cachedTokens: 10_000,
  });
  expect(results[0]?.costUsd).toBeCloseTo(5 * REPLY_USD, 12);
  expect(results).toEqual(Array(12).fill(results[0]));

  for (const { body, path } of endpoint.requests)
    expect([path.includes(body.model), body.stream]).toEqual([true, undefined]);
  expect(metered.stderr.match(/so the meter translates/g)).toHaveLength(6);
  await expectSound('verify', 'direct');
  await expectSound('verify', 'metered');
  await expectSound('replay', 'direct');
});

test("an agent's other model is metered and priced as itself", async () => {
  await using endpoint = await startEndpoint((request) =>
    request.body.model === 'big' ? textReply('Plant.') : scripted(request),
  );
  const models = { actor: {}, planner: { id: 'big', api: 'messages', price: { input: 1000, output: 0 } } };
  const flags = [
    '--agent',
    AGENT,
    '--models',
    'actor',
    '--agent-models',
    'planner',
    '--scenarios',
    scenarioFor('directed'),
  ];
  expect((await run('two', endpoint.url, models, ...flags, '--max-cost', '0.25')).code).toBe(3);
  await expectSound('run', '--resume', 'two', '--max-cost', '5');
  const [episode] = project.episodes('two');
  expect(episode).toMatchObject({
    outcome: 'verified',
    roles: { actor: { requests: 5 }, 'model:planner': { requests: 5, costUsd: 0.5 } },
  });
  expect(episode?.costUsd).toBeCloseTo(0.5 + 5 * REPLY_USD, 12);
  expect(endpoint.requests).toHaveLength(10);
  await expectSound('verify', 'two');
  const again = reproduce(RunFolder.open(project.path('two')).manifest, 'agent:actor', []);
  expect(again).toMatchObject({
    command: expect.stringContaining('--agent-models planner'),
    config: expect.stringContaining('id: big'),
  });
});

test('an agent that needs what its endpoint cannot give is told what to change, and is not scored', async () => {
  await using endpoint = await startEndpoint(scripted);
  const flags = ['--agent', AGENT, '--models', 'm', '--scenarios', scenarioFor('searching')];
  const { code, stderr } = await run('searching', endpoint.url, {}, ...flags);
  expect([code, stderr]).toEqual([3, expect.stringMatching(/because of tools\.0\.type.*"api: responses"/)]);
  expect([project.episodes('searching'), endpoint.requests]).toMatchObject([[{ outcome: 'unscored' }], []]);
});

test.each([
  ['as an HTTP error', errorReply(400, 'temperature is not supported')],
  ['inside HTTP 200', rawReply({ error: { code: 400, message: 'temperature is not supported' } })],
])("an agent whose model's settings are rejected %s is not scored", async (how, reply) => {
  await using endpoint = await startEndpoint(() => reply);
  const out = how.replaceAll(' ', '-');
  const flags = ['--agent', AGENT, '--models', 'm', '--scenarios', scenarioFor('messages')];
  const { code, stderr } = await run(out, endpoint.url, { m: { temperature: 0 } }, ...flags);
  expect([code, stderr]).toEqual([3, expect.stringMatching(/rejected its request.*temperature is not/)]);
  const [episode] = project.episodes(out);
  expect(episode?.outcome).toBe('unscored');
  const log = episode && readFileSync(RunFolder.open(project.path(out)).logPath(episode), 'utf8');
  expect(log).toContain('BadRequestError');
});

test('an agent whose client stops waiting during an outage is not scored', async () => {
  const slot = { model: 'agent:m', scenario: 'impatient', trial: 1 };
  let logsSeen = 0;
  // The outage lasts until a few attempts after the agent has crashed.
  await using endpoint = await startEndpoint(() => {
    const log = RunFolder.open(project.path('impatient')).logPath(slot);
    if (existsSync(log) && readFileSync(log, 'utf8').includes('timed out')) logsSeen++;
    return logsSeen > 4 ? textReply('Back.') : errorReply(503, 'Busy', { 'retry-after-ms': '400' });
  });
  const flags = ['--agent', AGENT, '--models', 'm', '--scenarios', scenarioFor('impatient')];
  await run('impatient', endpoint.url, { m: { retries: 100, retryDelayMs: 0 } }, ...flags);
  expect(project.episodes('impatient')).toMatchObject([
    { outcome: 'unscored', cause: 'provider', detail: expect.stringContaining('The agent left while') },
  ]);
});
