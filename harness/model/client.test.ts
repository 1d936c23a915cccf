import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Api } from './endpoint.js';
import { ProviderError } from './provider-error.js';
import { wireTools } from './schema.js';
import { cutBody, errorReply, hang, rawReply, startEndpoint, textReply } from './testing/endpoint.js';
import { KEY, ok, REQUEST, rig, TOOLS } from './testing/fixture.js';

afterEach(() => vi.unstubAllEnvs());
const PATIENT = { timeout: 20_000 };

describe('the request', () => {
  it('is stateless, and sends only what every server accepts', async () => {
    const { ask, server } = await rig([ok]);
    await ask();
    await ask();
    const [first, second] = server.requests;
    expect(first).toMatchObject({ method: 'POST', path: '/v1/chat/completions', text: second?.text });
    expect(first?.body).toEqual({
      model: 'tiny',
      max_tokens: 8192,
      tools: wireTools(TOOLS),
      messages: [
        { role: 'system', content: 'Play.' },
        { role: 'user', content: 'Day 1.' },
      ],
    });
  });

  it('carries each setting, unchanged by a retry', async () => {
    const { ask, server } = await rig([errorReply(500), ok], {
      maxTokens: 5,
      maxTokensParameter: 'max_completion_tokens',
      temperature: 0,
      reasoning: 'low',
      toolChoice: 'required',
      extraBody: { seed: 7 },
    });
    await ask();
    const [first, second] = server.requests;
    expect(first?.body).toMatchObject({
      max_completion_tokens: 5,
      temperature: 0,
      reasoning_effort: 'low',
      tool_choice: 'required',
      seed: 7,
    });
    expect(first?.body).not.toHaveProperty('max_tokens');
    expect(second?.text).toBe(first?.text);
  });

  it("pins a provider in OpenRouter's terms", async () => {
    const extraBody = { provider: { zdr: true } };
    const { ask, server } = await rig([ok], {
      kind: 'openrouter',
      provider: 'groq',
      reasoning: 500,
      extraBody,
    });
    await ask();
    expect(server.requests[0]?.body).toMatchObject({
      reasoning: { max_tokens: 500 },
      plugins: [{ id: 'context-compression', enabled: false }],
      provider: { order: ['groq'], allow_fallbacks: false, require_parameters: true, zdr: true },
    });
  });
});

describe('keys', () => {
  it.each(Api.options)('takes nothing from the environment on %s', async (api) => {
    await using other = await startEndpoint(() => ok);
    for (const vendor of ['OPENAI', 'ANTHROPIC']) {
      for (const name of ['API_KEY', 'AUTH_TOKEN', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'])
        vi.stubEnv(`${vendor}_${name}`, 'from-env');
      vi.stubEnv(
        `${vendor}_CUSTOM_HEADERS`,
        ['x-extra', 'authorization', 'anthropic-beta', 'anthropic-version']
          .map((name) => `${name}: from-env`)
          .join('\n'),
      );
      vi.stubEnv(`${vendor}_BASE_URL`, other.url);
    }
    const { ask, server } = await rig([ok], { api, apiKey: null });
    await ask();
    expect(JSON.stringify(server.requests)).not.toMatch(/from-env|authorization/);
    expect(other.requests).toEqual([]);
  });

  it.each([KEY, 'hush'])('scrubs an echo of %s', async (apiKey) => {
    const echo = rawReply(`{"error":{"message":"Bad key ${apiKey} or ${apiKey.replace('/', '\\/')}"}}`, 401);
    const { failure, attempts, server } = await rig([echo], { apiKey });
    expect((await failure()).message).toContain('Bad key [key] or [key]');
    expect(JSON.stringify(attempts)).not.toContain(apiKey.slice(-10));
    expect(server.requests[0]?.headers.authorization).toBe(`Bearer ${apiKey}`);
  });

  it('leaves a reply alone when the key is a placeholder word', async () => {
    const { ask } = await rig([textReply('There are none left.')], { apiKey: 'none' });
    expect((await ask()).body).toContain('There are none left.');
  });
});

describe('hooks', () => {
  it('bracket each attempt, and settle it before the next is admitted', async () => {
    const { ask, server } = await rig([errorReply(500), ok], { concurrency: 1 });
    const log: string[] = [];
    const traced = (name: string): Promise<unknown> =>
      ask({
        before: async (request, attempt) => {
          expect(request).toBe(REQUEST);
          await sleep(5);
          log.push(`${name}${attempt} before, ${server.requests.length} sent`);
        },
        after: async ({ attempt }) => {
          await sleep(5);
          log.push(`${name}${attempt} after`);
        },
      });
    await Promise.all([traced('a'), traced('b')]);
    expect(log).toEqual([
      'a1 before, 0 sent',
      'a1 after',
      'b1 before, 1 sent',
      'b1 after',
      'a2 before, 2 sent',
      'a2 after',
    ]);
  });

  it.each([
    ['before', 0],
    ['after', 1],
  ])('pass an error from %s through, and free the slot', async (hook, sent) => {
    const { ask, server, attempts } = await rig([ok], { concurrency: 1 });
    const error = new Error('over the cap');
    await expect(ask({ [hook]: () => Promise.reject(error) })).rejects.toBe(error);
    expect([server.requests.length, attempts.length]).toEqual([sent, sent]);
    await ask();
  });
});

describe('an abort', () => {
  const reason = new Error('Ctrl-C');

  it('records the attempt in flight at an unknown cost, and none for the queue', async () => {
    const { ask, server, attempts } = await rig([hang()], { concurrency: 1, retries: 0 });
    const controller = new AbortController();
    const calls = Promise.allSettled([
      ask({ signal: controller.signal }),
      ask({ signal: controller.signal }),
    ]);
    await expect.poll(() => server.requests.length, PATIENT).toBe(1);
    controller.abort(reason);
    expect(await calls).toEqual(Array(2).fill({ status: 'rejected', reason }));
    expect(attempts).toMatchObject([{ accepted: false, error: 'no reply: aborted', costUsd: null }]);
  });

  it('during `before` sends nothing and costs nothing', async () => {
    const { ask, server, attempts } = await rig([ok]);
    const controller = new AbortController();
    await expect(ask({ signal: controller.signal, before: () => controller.abort(reason) })).rejects.toBe(
      reason,
    );
    expect(attempts).toMatchObject([{ accepted: false, costUsd: 0 }]);
    expect(server.requests).toEqual([]);
  });

  it('ends a wait for Retry-After', async () => {
    const { ask, attempts } = await rig([errorReply(429, 'Wait', { 'retry-after': '3000' }), ok]);
    const controller = new AbortController();
    const after = (): void => void setTimeout(() => controller.abort(reason), 50);
    await expect(ask({ signal: controller.signal, after })).rejects.toBe(reason);
    expect(attempts).toHaveLength(1);
  });
});

describe('health', () => {
  it('stops a dead endpoint', async () => {
    const { failure, server } = await rig([errorReply(503)], { retries: 6 });
    const errors = [await failure(), await failure(), await failure(), await failure()];
    expect(errors.map(({ fatal }) => fatal)).toEqual([false, false, true, true]);
    expect(errors[2]?.message).toMatch(/fails every call.*HTTP 503/);
    expect(server.requests).toHaveLength(21);
  });

  it('never stops for 30% of requests failing, even with no retries and the errors first', async () => {
    const draws = fc.sample(fc.noBias(fc.nat(9)), { seed: 1, numRuns: 300 });
    const faults = [errorReply(429), errorReply(500), cutBody()];
    const { ask, client, attempts } = await rig(({ index }) => faults[draws[index] ?? 9] ?? sleep(20, ok), {
      retries: 0,
    });
    const results = await Promise.allSettled(draws.map(() => ask()));
    const lost = results.filter(
      (result) => result.status === 'rejected' && result.reason instanceof ProviderError,
    );
    expect(lost).toHaveLength(draws.filter((draw) => draw < 3).length);
    expect(lost.length).toBeGreaterThan(60);
    expect(attempts).toHaveLength(300);
    expect(client.stopped).toBeUndefined();
  });
});

it('gets every call through a server that takes two at a time', async () => {
  let active = 0;
  const { ask, attempts } = await rig(
    async () => {
      if (active >= 2) return errorReply(429);
      active++;
      await sleep(10);
      active--;
      return ok;
    },
    { retries: 6 },
  );
  await Promise.all(Array.from({ length: 24 }, () => ask()));
  expect(attempts.filter(({ accepted }) => accepted)).toHaveLength(24);
});
