import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sum } from '../../../harness/base/collections.js';
import { startEndpoint, textReply, toolCallReply } from '../../../harness/model/testing/endpoint.js';
import { packagePath } from '../../base/paths.js';
import { EnvServer } from '../../serve/env/server.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';

const project = new Project();
afterAll(() => project[Symbol.dispose]());

const plant = (from: number, to: number) => ({ item: 'Parsnip Seeds', tiles: ROW.slice(from, to) });
const CALLS = [plant(0, 2), plant(0, 2), plant(2, 5)];

async function exported(...args: string[]) {
  const { code, stdout, stderr } = await project.bench(['export', ...args]);
  expect(code, stderr).toBe(0);
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

beforeAll(async () => {
  const scenario = project.write('row.yaml', { ...PLANT_ROW, score: '10 * plantedCrops' });
  const left = { careless: [...CALLS], chatty: [undefined, plant(0, 5)] };
  await using endpoint = await startEndpoint(({ body }) => {
    const args = left[body.model as keyof typeof left].shift();
    return args ? toolCallReply('plant', args, { cost: 0 }) : textReply('Hello.', { cost: 0 });
  });
  const models = ['--models', 'careless,chatty,oracle,liar', '--base-url', endpoint.url];
  const run = await project.bench([
    'run',
    ...models,
    '--scenarios',
    scenario,
    '--trials',
    '1',
    '--out',
    'run',
  ]);
  expect(run.code, run.stderr).toBe(0);

  const server = new EnvServer();
  const options = { scenario: project.path(scenario) };
  const steps = CALLS.map((args) => ({ op: 'step', action: JSON.stringify({ tool: 'plant', args }) }));
  for (const request of [
    { op: 'open', protocol: 1, options, out: project.path('outside') },
    { op: 'reset' },
    ...steps,
  ])
    await server.answer(JSON.stringify(request));
  await server.close();
});

test('messages is a chat that ends with a call, and an outside agent that plays alike exports alike', async () => {
  const [[own], [outside]] = await Promise.all([
    exported('run', '--format', 'messages', '--models', 'careless'),
    exported('outside', '--format', 'messages'),
  ]);
  expect(outside).toEqual(own);
  const [system, ...rest] = own.messages;
  expect(system).toEqual({ role: 'system', content: expect.stringContaining(PLANT_ROW.objective) });
  expect(rest.map(({ role }: { role: string }) => role).join()).toBe(
    'user,assistant,tool,user,assistant,tool,user,assistant',
  );
  expect(JSON.parse(rest[7].tool_calls[0].function.arguments)).toEqual(CALLS[2]);
  expect(rest[2].tool_call_id).toBe(rest[1].tool_calls[0].id);
  expect(rest[6].content).toContain('Calls left: 10.');
  expect(own.tools).toContainEqual({
    type: 'function',
    function: expect.objectContaining({ name: 'plant' }),
  });
});

test('a chat for each call leaves out a reply that was no call', async () => {
  const chats = await exported('run', '--format', 'messages', '--per-call', '--models', 'careless,chatty');
  expect(chats.map(({ messages }) => messages.length)).toEqual([3, 3, 3, 3]);
});

test('steps has a flat row for each call, whose rewards add up to the score', async () => {
  const rows = await exported('run', '--format', 'steps', '--models', 'careless,chatty');
  expect(rows).toMatchObject([
    {
      model: 'careless',
      step: 1,
      tool: 'plant',
      ok: true,
      wasted: false,
      reward: 20,
      score: 20,
      done: false,
    },
    { step: 2, ok: false, wasted: true, reward: 0, args: JSON.stringify(CALLS[1]) },
    { step: 3, class: 'effective', reward: 30, score: 50, done: true, outcome: 'verified' },
    { model: 'chatty', step: 1, tool: null, args: null, class: 'invalid' },
    { step: 2, reward: 50 },
  ]);
  expect(rows.flatMap(Object.values).filter((value) => value !== null && typeof value === 'object')).toEqual(
    [],
  );
});

test.each([
  [['--outcome', 'failed'], ['liar']],
  [
    ['--min-score', '50'],
    ['careless', 'chatty', 'oracle'],
  ],
  [['--outcome', 'verified', '--max-wasted', '0'], ['oracle']],
])('%j keeps %j', async (flags, models) => {
  const rows = await exported('run', '--format', 'steps', ...flags);
  expect([...new Set(rows.map(({ model }) => model))]).toEqual(models);
});

test('a picture goes with its view', async () => {
  const flags = ['--observe', 'both', '--scenarios', 'row.yaml', '--trials', '1', '--out', 'seen'];
  await using endpoint = await startEndpoint(() => toolCallReply('plant', plant(0, 5), { cost: 0 }));
  await project.bench(['run', '--models', 'm', '--base-url', endpoint.url, ...flags]);
  const [{ messages }] = await exported('seen', '--format', 'messages');
  expect(messages[1].content).toMatchObject([{ type: 'text' }, { type: 'image_url' }]);
  expect(endpoint.requests.at(-1)?.text).toContain(messages[1].content[1].image_url.url);
});

test('all that is wrong is named, and nothing is printed', async () => {
  const run = await project.bench(['export', 'run', '--outcome', 'verifed', '--models', 'oracel']);
  expect(run).toMatchObject({ code: 2, stdout: '' });
  expect(run.stderr).toMatch(/--format is required.*"oracle".*"verified"/s);
});

test.each(['bundled', 'outside-agent'])('the %s run of release 0.1.0 exports every call', async (name) => {
  const dir = packagePath('fixtures', 'releases', '0.1.0', 'runs', name);
  const rows = await exported(dir, '--format', 'steps');
  const { models } = JSON.parse(readFileSync(join(dir, 'summary.json'), 'utf8'));
  expect(rows.length).toBe(sum<{ calls: number }>(models, ({ calls }) => calls));
  expect(rows.filter(({ view }) => !view.includes('Calls left'))).toEqual([]);
});
