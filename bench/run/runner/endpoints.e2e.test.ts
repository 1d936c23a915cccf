import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { errorReply, hang, rawReply, startEndpoint } from '../../../harness/model/testing/endpoint.js';
import { Project } from '../../testing/cli.js';
import { FEE, plant, printedCommand, runArgs, writeSuite } from './testing/support.js';

test('a refused key, an unknown model and a daily cap each stop one model at once, and no key strays', async () => {
  using project = new Project();
  writeSuite(project, 4);
  const env = {
    GATE_KEY: 'gate-secret-123456',
    OTHER_KEY: 'other-secret-123456',
    OPENAI_API_KEY: 'unused-secret-123456',
  };
  let mended = false;
  await using gateway = await startEndpoint((request) => {
    if (request.method === 'GET')
      return rawReply({ data: [{ id: 'pinned', pricing: { prompt: '0.000002', completion: '0' } }] });
    if (request.body.model === 'typo' && !mended) return errorReply(400, 'typo is not a valid model ID');
    if (request.body.model === 'capped' && !mended)
      return errorReply(429, 'Rate limit exceeded: free-models-per-day');
    return plant(request, { cost: FEE, provider: 'Groq' }, 5);
  });
  await using other = await startEndpoint((request) =>
    mended ? plant(request, { cost: FEE }, 5) : errorReply(401, `Bad key: ${request.headers.authorization}`),
  );
  await using keyless = await startEndpoint((request) => plant(request, { cost: FEE }, 5));
  project.write('providers.yaml', {
    endpoints: {
      gateway: { baseUrl: gateway.url, kind: 'openrouter', apiKeyEnv: 'GATE_KEY' },
      other: { baseUrl: other.url, apiKeyEnv: 'OTHER_KEY' },
      keyless: { baseUrl: keyless.url },
    },
    models: {
      pinned: { endpoint: 'gateway', provider: 'groq' },
      typo: { endpoint: 'gateway' },
      capped: { endpoint: 'gateway' },
      refused: { endpoint: 'other' },
      local: { endpoint: 'keyless' },
    },
  });
  const args = runArgs(keyless.url, 'pinned,typo,capped,refused,local', 'run', '--concurrency', '1');
  const first = await project.bench([...args, '--config', 'providers.yaml'], { env });

  expect(first.code).toBe(3);
  const stopped = { requests: 1, unscored: 1, unplayed: 3, completionRate: null, costUsd: 0 };
  expect(project.summary('run').models).toMatchObject([
    { verified: 4, providers: ['Groq'] },
    stopped,
    stopped,
    stopped,
    { verified: 4 },
  ]);
  expect(first.stderr).toMatch(/typo is stopped: .* does not know the model/);
  expect(first.stderr).toMatch(/capped is stopped: The daily cap/);
  expect(first.stderr).toMatch(/refused is stopped: .* refused the key.*OTHER_KEY/);
  expect(gateway.requests.find(({ body }) => body.model === 'pinned')?.body.provider).toMatchObject({
    order: ['groq'],
    allow_fallbacks: false,
  });
  expect(JSON.parse(project.read('run', 'run.json')).settings.models[0].endpoint).toMatchObject({
    provider: 'groq',
    price: { input: 2, output: 0 },
  });

  mended = true;
  const keyMissing = await project.bench(printedCommand(first.stderr));
  expect(keyMissing.code).toBe(2);
  expect(keyMissing.stderr).toContain('set GATE_KEY');
  expect((await project.bench(printedCommand(first.stderr), { env })).code).toBe(0);

  const keysAt = ({ requests }: typeof gateway): Set<unknown> =>
    new Set(requests.filter(({ method }) => method === 'POST').map(({ headers }) => headers.authorization));
  expect([gateway, other, keyless].map(keysAt)).toEqual([
    new Set([`Bearer ${env.GATE_KEY}`]),
    new Set([`Bearer ${env.OTHER_KEY}`]),
    new Set([undefined]),
  ]);
  const written = readdirSync(project.dir, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(project.path(file)).isFile())
    .map((file) => project.read(file))
    .join('\n');
  expect(written).toContain('Bearer [key]');
  expect(written + first.stdout + first.stderr).not.toContain('secret-123456');
});

test('limits.seconds leaves an episode unscored, and a resume goes on from its last reply', async () => {
  using project = new Project();
  writeSuite(project, 1, { limits: { seconds: 2 } });
  await using endpoint = await startEndpoint((request) => (request.index === 2 ? hang() : plant(request)));
  expect((await project.bench(runArgs(endpoint.url, 'a', 'run'))).code).toBe(3);
  expect(project.episodes('run')).toMatchObject([
    { outcome: 'unscored', cause: 'time_limit', unpricedCalls: 1 },
  ]);
  expect((await project.bench(['run', '--resume', 'run'])).code).toBe(0);
  expect(project.episodes('run')).toMatchObject([{ outcome: 'verified', calls: 5, requests: 6 }]);
});

test("a resume takes pacing from today's config, and never what is asked", async () => {
  using project = new Project();
  writeSuite(project, 1);
  project.write('bench.config.yaml', { defaults: { retries: 0, temperature: 0 } });
  await using endpoint = await startEndpoint((request) =>
    request.index < 3 ? errorReply(500) : plant(request),
  );
  expect((await project.bench(runArgs(endpoint.url, 'a', 'run'))).code).toBe(3);
  project.write('bench.config.yaml', { defaults: { retries: 2, retryDelayMs: 1, temperature: 1 } });
  expect((await project.bench(['run', '--resume', 'run'])).code).toBe(0);
  expect(new Set(endpoint.requests.map(({ body }) => body.temperature))).toEqual(new Set([0]));
});

test('a model that has never answered says why it is tried again, once', async () => {
  using project = new Project();
  writeSuite(project, 2);
  await using page = await startEndpoint(() => rawReply('<html>Sign in</html>'));
  project.write('quick.yaml', { models: { lost: { retries: 2, retryDelayMs: 1 } } });
  const { code, stderr } = await project.bench(runArgs(page.url, 'lost', 'run', '--config', 'quick.yaml'));
  expect(code).toBe(3);
  expect(stderr.match(/lost has not answered yet.*HTTP 200 with no JSON/g)).toHaveLength(1);
});

test("a config's own model plays under a name that became a baseline's after 0.1.0", async () => {
  using project = new Project();
  writeSuite(project, 1);
  await using endpoint = await startEndpoint((request) => plant(request, { cost: FEE }, 5));
  project.write('bench.config.yaml', { models: { parrot: { id: 'bird' } } });
  await project.bench(runArgs(endpoint.url, 'parrot', 'run'));
  expect(project.episodes('run')).toMatchObject([{ model: 'parrot', outcome: 'verified', costUsd: FEE }]);
});
