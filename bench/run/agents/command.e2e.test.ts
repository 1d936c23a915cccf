import { existsSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import {
  errorReply,
  startEndpoint,
  textReply,
  toolCallReply,
} from '../../../harness/model/testing/endpoint.js';
import { packagePath } from '../../base/paths.js';
import { shellQuote } from '../../base/terminal/output.js';
import { reproduce } from '../../publish/leaderboard/reproduce.js';
import { type Finished, PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { RunFolder } from '../folder/folder.js';

const node = (...file: string[]): string =>
  [process.execPath, packagePath(...file)].map(shellQuote).join(' ');
const AGENT = node('bench', 'run', 'agents', 'testing', 'agent.mjs');
const PLANT = { item: 'Parsnip Seeds', tiles: ROW };
const KEY = 'sk-real-provider-key';

const project = new Project();
afterAll(() => project[Symbol.dispose]());

/** The arguments of a run in which the test agent makes each of `plays` once. */
function runOf(out: string, plays: string[], ...flags: string[]): string[] {
  const files = plays.map((objective) => project.write(`${objective}.yaml`, { ...PLANT_ROW, objective }));
  return ['run', '--agent', AGENT, '--scenarios', ...files, '--trials', '1', '--out', out, ...flags];
}

function logOf(run: string, scenario: string, model = 'agent'): string {
  return readFileSync(RunFolder.open(project.path(run)).logPath({ model, scenario, trial: 1 }), 'utf8');
}

const reportOf = (...log: Parameters<typeof logOf>) => JSON.parse(logOf(...log).split('\n')[0] ?? '');
const episodeOf = (run: string, id: string) => project.episodes(run).find(({ scenario }) => scenario === id);

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, nobody may collect an orphan that has ended.
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

async function expectGone(pids: number[]): Promise<void> {
  expect(pids.length).toBeGreaterThan(0);
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 10_000);
}

test('the example agent is scored for each model, at the cost that the meter saw', async () => {
  await using endpoint = await startEndpoint(({ body }) =>
    body.model === 'good'
      ? toolCallReply('plant', PLANT, { cost: 0.02 })
      : toolCallReply('stop', { status: 'done' }, { cost: 0.01 }),
  );
  const flags = [
    '--models',
    'good,bad,oracle',
    '--base-url',
    endpoint.url,
    '--trials',
    '1',
    '--out',
    'example',
  ];
  const scenario = project.write('row.yaml', PLANT_ROW);
  const agent = ['--agent', node('examples', 'agent.mjs'), '--agent-name', 'mine'];
  const run = await project.bench(['run', ...agent, '--scenarios', scenario, ...flags], {
    env: { OPENAI_API_KEY: KEY },
  });
  expect(run.code, run.stderr).toBe(0);
  const { models } = project.summary('example');
  expect(models).toMatchObject([
    { model: 'mine:good', completionRate: 1, calls: 1, costUsd: 0.02, inputTokens: 100, unpricedCalls: 0 },
    { model: 'mine:bad', completionRate: 0, falseClaims: 1, costUsd: 0.01 },
    { model: 'oracle', completionRate: 1, costUsd: 0 },
  ]);
  expect(endpoint.requests.map(({ headers }) => headers.authorization)).toEqual(
    Array(2).fill(`Bearer ${KEY}`),
  );
  expect(endpoint.requests[0]?.body.messages[0]?.content).toContain(PLANT_ROW.objective);
  expect(logOf('example', 'row', 'mine:good')).toContain('> plant');
  const folder = RunFolder.open(project.path('example'));
  expect(folder.summarize(folder.score().episodes).models).toEqual(models);
  expect(reproduce(folder.manifest, 'mine:good', []).command).toMatch(
    / --agent .* --agent-name mine --models good /,
  );
  const pair = ['--base-model', 'mine:bad', '--new-model', 'mine:good'];
  for (const args of [
    ['compare', 'example', ...pair],
    ['leaderboard', 'example', '--out', 'site'],
  ]) {
    const { code, stdout, stderr } = await project.bench(args);
    expect([code, stdout], stderr).toEqual([0, expect.stringContaining('mine:good')]);
  }
  for (const args of [
    ['replay', 'example'],
    ['gate', '--record', 'example', '--recordings', 'tapes'],
  ]) {
    const { code, stderr } = await project.bench(args);
    expect([code, stderr]).toEqual([2, expect.stringContaining('outside agent')]);
  }
  expect(existsSync(project.path('tapes'))).toBe(false);
});

describe('with no model', () => {
  let run: Finished;
  beforeAll(async () => {
    const endpoints = { own: { baseUrl: 'http://127.0.0.1:1/v1', apiKeyEnv: 'HOUSE_PASS' } };
    const config = project.write('own.yaml', { endpoints });
    const env = { OPENAI_API_KEY: KEY, OPENROUTER_API_KEY: KEY, ANTHROPIC_API_KEY: KEY, HOUSE_PASS: KEY };
    run = await project.bench(
      runOf('bare', ['claim', 'crash', 'probe', 'slow'], '--config', config, '--agent-env', 'SEARCH_KEY'),
      {
        env: { ...env, OWN_SETTING: 'kept', MY_MAX_TOKENS: '9', SEARCH_KEY: 'passed' },
      },
    );
  });

  test('an agent that only says it is done scores 0, at an unknown cost', () => {
    expect(run.code, run.stderr).toBe(0);
    expect(episodeOf('bare', 'claim')).toMatchObject({
      outcome: 'failed',
      ending: 'false_claim',
      costUsd: null,
    });
    expect(project.summary('bare').models).toMatchObject([{ model: 'agent', verified: 2, costUsd: null }]);
  });

  test('a crash fails the episode, and leaves its output and no process', async () => {
    expect(episodeOf('bare', 'crash')).toMatchObject({
      outcome: 'failed',
      detail: expect.stringContaining('exited with code 1'),
      costUsd: null,
    });
    expect(logOf('bare', 'crash')).toContain('The agent is broken.');
    expect(run.stderr).toContain('crash.1.log');
    await expectGone(reportOf('bare', 'crash').pids);
  });

  test('no key is inherited, and a wrong token is refused', () => {
    const { env, statuses } = reportOf('bare', 'probe');
    expect(JSON.stringify(env)).not.toContain(KEY);
    expect(env).toMatchObject({ OWN_SETTING: 'kept', MY_MAX_TOKENS: '9', SEARCH_KEY: 'passed' });
    const [withheld] = run.stderr.match(/does not get these variables: .*/g) ?? [];
    expect(withheld).toMatch(/ANTHROPIC_API_KEY.*HOUSE_PASS.*OPENROUTER_API_KEY/);
    expect(withheld).not.toMatch(/SEARCH_KEY|MY_MAX_TOKENS|OPENAI_API_KEY/);
    expect(statuses).toEqual([401, 401]);
  });

  test('the first look brings the rules, the last reply the outcome, and there is time to write a log', () => {
    const { looks, replies, after } = JSON.parse(project.read('bare', 'logs', 'agent', 'slow.1.log'));
    const [view, rules] = looks[0].content.map(({ text }: { text: string }) => text);
    expect(rules).toContain(`Success condition: ${PLANT_ROW.success}`);
    expect(looks[0].structuredContent).toMatchObject({ text: view, instructions: rules, done: false });
    expect(looks[1].content).toEqual([{ type: 'text', text: view }]);
    expect(replies[0].structuredContent).toMatchObject({ ok: true, done: false, outcome: null });
    const { text } = replies[4].content[0];
    expect(text).toMatch(/\nOutcome: verified\.\nThe episode is over\.$/);
    const result = { done: true, outcome: 'verified', ending: 'verified', score: null };
    expect(replies[4].structuredContent).toEqual({ ok: true, text, ...result });
    expect(after).toMatchObject({ content: [{ text: 'The episode is over.' }], structuredContent: result });
  });

  test('the view is free, and bad and concurrent calls all count', () => {
    const { view, bad } = reportOf('bare', 'probe');
    expect(view.content[0].text).toContain('Calls left: 12.');
    expect(bad).toMatchObject([{ isError: true }, { isError: true }]);
    const classes = { invalid: 2, effective: 5 };
    expect(episodeOf('bare', 'probe')).toMatchObject({ outcome: 'verified', calls: 7, classes });
  });
});

test('an agent that stays is ended after its grace, and keeps its result', async () => {
  const run = await project.bench(runOf('stayed', ['linger'], '--agent-grace', '1'));
  expect(run.code, run.stderr).toBe(0);
  expect(episodeOf('stayed', 'linger')).toMatchObject({ ending: 'gave_up', detail: null });
  await expectGone(reportOf('stayed', 'linger').pids);
});

test.each([
  ['NO_SUCH_NAME,OPENAI_API_KEY', /named NO_SUCH_NAME.*OPENAI_API_KEY is set for each episode/s],
  [`A_KEY=${KEY}`, /takes only a name/],
  [KEY, /no variable/],
])('--agent-env %s is refused, and no value is printed', async (given, message) => {
  const { code, stderr } = await project.bench(runOf('refused', ['claim'], '--agent-env', given));
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toContain(KEY);
});

test('a hang fails the episode, and its whole tree is ended', async () => {
  const run = await project.bench(runOf('hung', ['hang'], '--agent-timeout', '8'));
  expect(run.code, run.stderr).toBe(0);
  expect(episodeOf('hung', 'hang')).toMatchObject({
    outcome: 'failed',
    detail: expect.stringContaining('hung'),
  });
  await expectGone(reportOf('hung', 'hang').pids);
});

test.skipIf(process.platform === 'win32')('Ctrl-C leaves the episode unscored, and no process', async () => {
  const { child, finished } = project.start(runOf('stopped', ['hang']));
  const { pids } = await vi.waitFor(() => reportOf('stopped', 'hang'), 90_000);
  child.kill('SIGINT');
  expect((await finished).code).toBe(3);
  expect(episodeOf('stopped', 'hang')).toMatchObject({ outcome: 'unscored', cause: 'interrupted' });
  await expectGone(pids);
});

test("the meter streams and hands back the agent's own bad request, and an outage is unscored", async () => {
  await using endpoint = await startEndpoint(({ body }) => {
    const asked = body.messages[0]?.content;
    if (asked === 'stream') return toolCallReply('plant', PLANT, { cost: 0.03 });
    return errorReply(asked === 'malformed' ? 400 : 503);
  });
  const config = project.write('quick.yaml', { defaults: { retries: 1, retryDelayMs: 1 } });
  const flags = ['--models', 'm', '--base-url', endpoint.url, '--config', config, '--concurrency', '1'];
  expect((await project.bench(runOf('meter', ['stream', 'ask'], ...flags))).code).toBe(3);
  const { refusal, reply } = reportOf('meter', 'stream', 'agent:m');
  expect(refusal).toBe(400);
  expect(reply.choices[0].message.tool_calls[0].function).toMatchObject({ arguments: JSON.stringify(PLANT) });
  expect(reply.usage.prompt_tokens).toBe(100);
  const messages = [{ role: 'user', content: 'stream' }];
  expect(endpoint.requests[1]?.body).toEqual({ model: 'm', messages, max_tokens: 50 });
  expect(episodeOf('meter', 'stream')).toMatchObject({ outcome: 'verified', requests: 2, costUsd: 0.03 });
  expect(episodeOf('meter', 'ask')).toMatchObject({ outcome: 'unscored', cause: 'provider', requests: 2 });
});

test("an agent can lower the model's cap on a reply, and cannot raise it", async () => {
  await using endpoint = await startEndpoint(() => textReply('Plant.', { cost: 0.01 }));
  const config = project.write('capped.yaml', { defaults: { maxTokens: 300 } });
  const flags = ['--models', 'm', '--base-url', endpoint.url, '--config', config];
  expect((await project.bench(runOf('greedy', ['greedy'], ...flags))).code).toBe(0);
  expect(reportOf('greedy', 'greedy', 'agent:m').statuses).toEqual([200, 200, 200, 200, 400]);
  const messages = [{ role: 'user', content: 'greedy' }];
  expect(endpoint.requests.map(({ body }) => body)).toEqual(
    [300, 300, 300, 20].map((max_tokens) => ({ model: 'm', messages, max_tokens })),
  );
});

test('the cap leaves an episode unscored, and a resume prints the command and pays for nothing twice', async () => {
  await using endpoint = await startEndpoint(() => textReply('Plant.', { cost: 1 }));
  const flags = ['--models', 'm', '--base-url', endpoint.url, '--max-cost', '2'];
  expect((await project.bench(runOf('capped', ['ask'], ...flags))).code).toBe(3);
  expect(episodeOf('capped', 'ask')).toMatchObject({ outcome: 'unscored', cause: 'budget', costUsd: 2 });
  const resumed = await project.bench(['run', '--resume', 'capped', '--max-cost', '9']);
  expect(resumed.stderr).toContain(AGENT);
  expect(episodeOf('capped', 'ask')).toMatchObject({ outcome: 'verified', costUsd: 3 });
  expect(endpoint.requests).toHaveLength(3);
  // Three replies and five calls: an outside agent's need not pair.
  const verified = await project.bench(['verify', 'capped']);
  expect(verified.code, verified.stdout).toBe(0);
});
