import { describe, expect, it } from 'vitest';
import { cutBody, errorReply, hang, type Reply, rawReply, startEndpoint } from './testing/endpoint.js';
import { ok, REQUEST, rig } from './testing/fixture.js';

const refusal = (status: number, error: unknown): Reply => rawReply({ error }, status);
const choice = (fields: object): Reply => rawReply({ choices: [fields] });
const TOMORROW = Date.now() + 86_400_000;

describe('a passing fault is recorded and retried', () => {
  const cases: [string, Reply, string, number | null][] = [
    ['HTTP 500', errorReply(500), 'HTTP 500: Something broke', 0],
    ['HTTP 408', errorReply(408), 'HTTP 408', 0],
    ['HTTP 429', errorReply(429), 'HTTP 429', 0],
    [
      'a 429 that speaks of quota by the minute',
      errorReply(429, 'You exceeded your current quota'),
      'quota',
      0,
    ],
    ['an HTML error page', rawReply('<h1>Bad gateway</h1>', 502), 'Bad gateway', 0],
    ['a 404 marked retryable', refusal(404, { availability: { retryable: true } }), 'HTTP 404', 0],
    [
      'a 402 for money in flight',
      refusal(402, { metadata: { limit_source: 'openrouter_in_flight_budget' } }),
      'HTTP 402',
      0,
    ],
    [
      'an error inside HTTP 200',
      refusal(200, { code: 502, message: 'Provider error', metadata: { raw: 'overloaded' } }),
      'overloaded',
      null,
    ],
    [
      'an error inside the choice',
      choice({ finish_reason: 'error', error: { code: 502, message: 'lost' }, message: { content: 'I' } }),
      'lost',
      null,
    ],
    [
      'an error finish with no reason',
      choice({ finish_reason: 'error', message: { content: null } }),
      '"error"',
      null,
    ],
    ['no output and no finish', choice({ finish_reason: null, message: { content: '' } }), 'no output', null],
    ['null choices', rawReply({ choices: null }), 'no choices', null],
    ['empty choices', rawReply({ choices: [] }), 'no choices', null],
    ['a blank body', rawReply('\n   \n   \n'), 'blank body', null],
    ['HTML under HTTP 200', rawReply('<html>Sign in</html>'), 'no JSON', null],
    ['JSON that ends early', rawReply('{"choices":[{"mess'), 'no JSON', null],
    ['a cut body', cutBody(), 'cut off', null],
    ['a dropped connection', (response) => response.destroy(), 'no reply', null],
    ['a body over the limit', rawReply(' '.repeat(9 * 2 ** 20)), 'over 8 MB', null],
  ];
  it.each(cases)('%s', async (_, reply, cause, costUsd) => {
    const { ask, attempts } = await rig([reply, ok], { price: { input: 1, output: 1 } });
    const answer = await ask();
    expect(attempts).toMatchObject([
      { attempt: 1, accepted: false, error: expect.stringContaining(cause), costUsd, usage: null },
      { attempt: 2, accepted: true, ...answer },
    ]);
    expect(attempts[0]?.body.length).toBeLessThan(10_000);
  });
});

describe('a fatal fault stops the model at once, with the cause', () => {
  const dailyCap = {
    code: 429,
    message: 'daily cap',
    metadata: { headers: { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset': String(TOMORROW) } },
  };
  const cases: [string, Reply, RegExp][] = [
    ['a refused key', errorReply(401, 'No auth'), /refused the key \(HTTP 401: No auth\)\. Check TEST_KEY/],
    [
      'a refused key as a 400 in a list',
      rawReply([{ error: { message: 'API key not valid' } }], 400),
      /refused the key/,
    ],
    ['an unknown model', refusal(404, { code: 'model_not_found' }), /does not know the model "tiny"/],
    ['an unknown model as a 400', errorReply(400, 'tiny is not a valid model ID'), /does not know the model/],
    [
      'an unknown model, unwrapped',
      rawReply({ object: 'error', message: 'The model `tiny` does not exist.' }, 404),
      /does not know/,
    ],
    ['a wrong path', rawReply('Not Found', 404), /base URL/],
    ['no credit', errorReply(402), /No credit/],
    ['no quota', refusal(429, { type: 'insufficient_quota' }), /No credit or quota/],
    [
      'a daily cap inside HTTP 200',
      refusal(200, dailyCap),
      new RegExp(`daily cap.*${new Date(TOMORROW).toISOString()}`),
    ],
    ['a daily cap with no reset time', errorReply(429, 'free-models-per-day'), /daily cap.*no reset time/],
    ['a wait of a day', errorReply(429, 'Slow down', { 'retry-after': '86400' }), /usage cap.*resets at/],
    [
      'tools with reasoning',
      refusal(400, { type: 'invalid_request_error', param: 'reasoning_effort', code: null }),
      /reasoning: none/,
    ],
    [
      'the wrong token parameter',
      errorReply(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead."),
      /maxTokensParameter: max_completion_tokens/,
    ],
    ['a refused temperature', refusal(400, { param: 'temperature' }), /Change temperature/],
    [
      'a refused tool choice',
      errorReply(404, "No endpoints found that support the provided 'tool_choice' value"),
      /toolChoice: auto/,
    ],
    [
      'a server without tools',
      errorReply(500, 'tools param requires --jinja flag'),
      /cannot call tools.*--jinja/,
    ],
    ['too small a context', errorReply(400, 'maximum context length is 4096 tokens'), /lower maxTokens/],
    [
      'an upstream rejection',
      refusal(400, { code: 400, metadata: { raw: 'missing thought_signature' } }),
      /rejected.*thought_signature/,
    ],
  ];
  it.each(cases)('%s', async (_, reply, cause) => {
    const { failure, client, server, attempts } = await rig([reply, ok], { concurrency: 1 });
    const [first, queued] = await Promise.all([failure(), failure()]);
    expect(first).toMatchObject({ fatal: true, message: expect.stringMatching(cause) });
    for (const error of [queued, await failure(), client.stopped]) expect(error).toBe(first);
    expect([server.requests.length, attempts.length]).toEqual([1, 1]);
  });

  it('a redirect, which is not followed', async () => {
    await using other = await startEndpoint(() => ok);
    const { failure } = await rig([rawReply('', 307, { location: `${other.url}/chat/completions` })]);
    expect(await failure()).toMatchObject({ fatal: true, message: expect.stringContaining('redirects') });
    expect(other.requests).toEqual([]);
  });

  it('wakes a call that is waiting to retry', async () => {
    const { failure, attempts } = await rig([
      errorReply(503, 'Busy', { 'retry-after': '3000' }),
      errorReply(401),
    ]);
    const waiting = failure();
    await expect.poll(() => attempts.length, { timeout: 20_000 }).toBe(1);
    expect(await failure()).toBe(await waiting);
  });
});

describe('a fault of one request loses only that call', () => {
  it.each<[string, Reply, number]>([
    ['retries run out', errorReply(500), 3],
    ['moderation', refusal(403, { message: 'No', metadata: { reasons: ['violence'] } }), 1],
    ['a content filter', choice({ finish_reason: 'content_filter', message: { content: null } }), 1],
    ['one request that is too long', errorReply(400, 'the request exceeds the available context size'), 1],
    ['an unexplained 400 to settings that have worked', errorReply(400, 'Provider returned error'), 3],
  ])('%s', async (_, reply, tries) => {
    const { ask, failure, client, attempts } = await rig([ok, ...Array<Reply>(tries).fill(reply), ok]);
    await ask();
    expect((await failure()).fatal).toBe(false);
    expect(attempts).toHaveLength(1 + tries);
    await ask();
    expect(client.stopped).toBeUndefined();
  });

  it('a connection that was never made is free', async () => {
    const { failure, server, attempts } = await rig([ok]);
    await server.close();
    expect((await failure()).message).toMatch(/All 3 attempts failed.*no connection.*ECONNREFUSED/);
    expect(attempts).toMatchObject(Array(3).fill({ status: null, costUsd: 0 }));
  });
});

it('reads the reply that follows an early notice', async () => {
  const early: Reply = (response) =>
    response.writeEarlyHints({ link: '</a>; rel=preload' }, () => ok(response));
  expect((await (await rig([early])).ask()).status).toBe(200);
});

it('sends nothing with a key that no header can hold', async () => {
  const { failure, server } = await rig([ok], { apiKey: 'two\nlines of a key', retries: 0 });
  expect((await failure()).message).toContain('invalid authorization header');
  expect(server.requests).toEqual([]);
});

describe('the deadline', () => {
  const drip: Reply = (response) => {
    const timer = setInterval(() => response.write(' '), 10);
    response.on('close', () => clearInterval(timer));
  };
  it.each([
    ['a hang', hang()],
    ['a body that drips for ever', drip],
  ])('ends %s, at an unknown cost', async (_, reply) => {
    const { failure, attempts } = await rig([reply], { timeoutSeconds: 0.3, retries: 0 });
    expect((await failure()).message).toContain('timed out after 0.3 s');
    expect(attempts).toMatchObject([{ accepted: false, costUsd: null }]);
  });
});

it.each<[string, Reply, number]>([
  ['moderation', errorReply(403, 'Your input was flagged'), 403],
  ['a content filter', choice({ finish_reason: 'content_filter', message: { content: null } }), 200],
  ['a request that no provider serves', errorReply(404, 'No endpoints found that support image input'), 404],
])('an outside agent cannot void its episode by %s', async (_, reply, status) => {
  const { client } = await rig([ok, reply, ok]);
  const model = client.model({ before() {}, after() {} }, new AbortController().signal);
  const ask = async () => (await model({ ...REQUEST, relayed: { messages: [] } })).status;
  expect([await ask(), await ask(), await ask()]).toEqual([200, status, 200]);
});
