import { describe, expect, it, vi } from 'vitest';
import { readCompletion } from './completion.js';
import { Api, DEFAULT_SETTINGS, type Endpoint } from './endpoint.js';
import { parseReply } from './reply.js';
import { requestBody } from './request.js';
import { wireTools } from './schema.js';
import {
  cutBody,
  errorReply,
  hang,
  rawReply,
  startEndpoint,
  textReply,
  toolCallReply,
} from './testing/endpoint.js';
import { KEY, ok, REQUEST, rig, TOOLS } from './testing/fixture.js';

const FUNCTIONS = wireTools(TOOLS).map((tool) => tool.function);
const CACHE = { cache_control: { type: 'ephemeral' } };

async function sent(settings: Partial<Endpoint>, request = REQUEST) {
  const { ask, server } = await rig([ok], settings);
  await ask({ request });
  const [received] = server.requests;
  if (!received) throw new Error('Nothing was sent.');
  return received;
}

describe('the request', () => {
  it('to the Responses API is not stored, and leaves optional arguments optional', async () => {
    const { path, body } = await sent({
      api: 'responses',
      reasoning: 'high',
      toolChoice: 'required',
      temperature: 0,
    });
    expect([path, body]).toEqual([
      '/v1/responses',
      {
        model: 'tiny',
        max_output_tokens: 8192,
        temperature: 0,
        reasoning: { effort: 'high' },
        store: false,
        instructions: 'Play.',
        tools: FUNCTIONS.map((tool) => ({ type: 'function', ...tool, strict: false })),
        tool_choice: 'required',
        input: [{ role: 'user', content: 'Day 1.' }],
      },
    ]);
  });

  it('to the Messages API marks its prefix for the cache', async () => {
    const { path, body, headers } = await sent({ api: 'messages', toolChoice: 'required', temperature: 0 });
    expect([path, headers['anthropic-version'], body]).toEqual([
      '/v1/messages',
      '2023-06-01',
      {
        model: 'tiny',
        max_tokens: 8192,
        temperature: 0,
        system: [{ type: 'text', text: 'Play.', ...CACHE }],
        tools: FUNCTIONS.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
        tool_choice: { type: 'any' },
        messages: [{ role: 'user', content: [{ type: 'text', text: 'Day 1.' }] }],
      },
    ]);
  });

  it.each([
    ['none', { thinking: { type: 'disabled' } }],
    [2000, { thinking: { type: 'enabled', budget_tokens: 2000 } }],
    ['max', { thinking: { type: 'adaptive' }, output_config: { effort: 'max' } }],
  ] as const)('to the Messages API carries reasoning: %s', async (reasoning, fields) => {
    expect((await sent({ api: 'messages', reasoning })).body).toMatchObject(fields);
  });

  it.each([
    ['chat', { type: 'image_url', image_url: { url: 'data:image/png;base64,iVBO' } }],
    ['responses', { type: 'input_image', image_url: 'data:image/png;base64,iVBO', detail: 'auto' }],
    ['messages', { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'iVBO' } }],
  ] as const)('to %s has the picture after the text', async (api, part) => {
    const { text } = await sent({ api }, { ...REQUEST, picture: new Uint8Array([0x89, 0x50, 0x4e]) });
    expect(text).toContain(`"text":"Day 1."},${JSON.stringify(part)}]`);
  });

  it.each([
    ['chat', 'https://openrouter.ai/api/v1', 'anthropic/claude', 'cache_control'],
    ['chat', 'https://api.openai.com/v1', 'gpt-5.6', 'prompt_cache_breakpoint'],
    ['responses', 'https://api.openai.com/v1', 'gpt-5.6', 'prompt_cache_breakpoint'],
    ['responses', 'https://api.openai.com/v1', 'gpt-5.5', undefined],
    ['chat', 'http://localhost/v1', 'gpt-5.6', undefined],
  ] as const)('to %s at %s for %s has the cache mark %s', (api, baseUrl, id, mark) => {
    const endpoint = {
      ...DEFAULT_SETTINGS,
      api,
      baseUrl,
      id,
      kind: 'openai',
      apiKey: null,
      apiKeyEnv: null,
      price: null,
    } as const;
    expect(/"text":"Play\.","(\w+)"/.exec(JSON.stringify(requestBody(endpoint, REQUEST)))?.[1]).toBe(mark);
  });

  it("gives the SDK's notice about a model once, as a warning", async () => {
    using printed = vi.spyOn(console, 'warn');
    const { ask, warnings } = await rig([ok], { api: 'messages', id: 'claude-opus-4-6', reasoning: 2000 });
    await ask();
    await ask();
    expect([warnings, printed.mock.calls]).toEqual([[expect.stringContaining('deprecated')], []]);
  });
});

describe.each(Api.options)('on %s', (api) => {
  it('a call, its tokens and its cost read the same', async () => {
    const reply = toolCallReply('pick', { n: 2 }, { input: 1000, cached: 700, written: 200 });
    const { ask, attempts, server } = await rig([reply], {
      api,
      price: { input: 2, output: 10, cachedInput: 0.5 },
    });
    expect(parseReply({ ...(await ask()) }, TOOLS)).toEqual({
      kind: 'call',
      tool: 'pick',
      args: { n: 2 },
      repairs: [],
    });
    expect(attempts[0]?.usage).toEqual({
      input: 1000,
      cachedInput: 700,
      cacheWrite: 200,
      output: 10,
      reasoning: 0,
    });
    expect(attempts[0]?.costUsd).toBeCloseTo((100 * 2 + 700 * 0.5 + 200 * 2.5 + 10 * 10) / 1e6, 12);
    expect(server.requests[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
  });

  it('text, and a reply at the cap, are no call', async () => {
    const { ask } = await rig([textReply('Done!'), toolCallReply('pick', { n: 2 }, { output: 64 })], {
      api,
      maxTokens: 64,
    });
    const [prose, cut] = [await ask(), await ask()];
    expect(readCompletion(prose.body)?.output).toMatchObject({
      text: 'Done!',
      thinking: api === 'chat' ? '' : 'Hm.',
    });
    expect([prose, cut].map((answer) => parseReply(answer, TOOLS))).toMatchObject([
      { why: 'no_call' },
      { why: 'truncated' },
    ]);
  });

  it('each failed attempt is kept as it came, and only we try again', async () => {
    const replies = [errorReply(529, 'Overloaded'), cutBody(), rawReply('<html>'), hang(), ok];
    const { ask, attempts, server } = await rig(replies, { api, retries: 4, timeoutSeconds: 1 });
    await ask();
    expect(attempts.map(({ status, body }) => [status, body.slice(0, 18)]).slice(0, 4)).toEqual([
      [529, '{"error":{"code":5'],
      [200, '{"choices":[{"mess'],
      [200, '<html>'],
      [null, ''],
    ]);
    expect(server.requests).toHaveLength(5);
  });

  it('a redirect takes the key nowhere', async () => {
    await using other = await startEndpoint(() => ok);
    const { failure } = await rig([rawReply('', 307, { location: other.url })], { api });
    expect([(await failure()).message, other.requests]).toEqual([expect.stringContaining('redirects'), []]);
  });
});
