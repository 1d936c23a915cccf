import { describe, expect, it } from 'vitest';
import { fetchPrices } from './prices.js';
import { errorReply, type Reply, rawReply, startEndpoint, toolCallReply } from './testing/endpoint.js';
import { KEY, ok, rig } from './testing/fixture.js';

const price = { input: 2, output: 10, cachedInput: 0.5 };
const choices = [{ finish_reason: 'stop', message: { content: 'ok' } }];
const using = (usage: unknown): Reply => rawReply({ id: 'gen 1', choices, usage });
const tokens = { prompt_tokens: 1000, completion_tokens: 10 };
const cached = { ...tokens, prompt_tokens_details: { cached_tokens: 800 } };
const upstream = { cost_details: { upstream_inference_cost: 0.02 } };
const reasoning = {
  prompt_tokens: 30,
  completion_tokens_details: { reasoning_tokens: 60 },
  total_tokens: 100,
};

describe('the cost of an attempt', () => {
  it.each<[string, object, number]>([
    ['the billed figure beats the price', { ...tokens, cost: 0.5 }, 0.5],
    ['a billed zero is zero', { ...tokens, cost: 0 }, 0],
    ['a negative figure is no figure', { ...tokens, cost: -1 }, 0.0021],
    ['tokens times the price', { ...tokens, prompt_tokens_details: null }, 0.0021],
    ['cached tokens count once', cached, 0.0009],
    [
      "DeepSeek's cache hits",
      { ...tokens, prompt_cache_hit_tokens: 800, prompt_tokens_details: { cached_tokens: 0 } },
      0.0009,
    ],
    ["Moonshot's cache hits", { ...tokens, cached_tokens: 800 }, 0.0009],
    ["Mistral's cache hits", { ...tokens, num_cached_tokens: 800 }, 0.0009],
    ["Anthropic's, inside the prompt", { ...tokens, cache_read_input_tokens: 800 }, 0.0009],
    [
      "Anthropic's, beside the prompt",
      { ...tokens, prompt_tokens: 200, cache_read_input_tokens: 800 },
      0.0009,
    ],
    [
      'cache writes cost a quarter more',
      { ...tokens, prompt_tokens_details: { cache_write_tokens: 800 } },
      0.0025,
    ],
    [
      "Anthropic's compaction, which its totals leave out",
      {
        ...tokens,
        iterations: [
          { type: 'compaction', input_tokens: 150_000, output_tokens: 3000 },
          { type: 'message', input_tokens: 1000, output_tokens: 10 },
        ],
      },
      0.3321,
    ],
    ["xAI's ticks", { ...tokens, cost_in_usd_ticks: 5e9 }, 0.5],
    ["Perplexity's total", { ...tokens, cost: { total_cost: 0.5 } }, 0.5],
    ["DeepInfra's figure", { ...tokens, estimated_cost: 0.5 }, 0.5],
    ['own key: the fee plus upstream', { cost: 0.001, is_byok: true, ...upstream }, 0.021],
    ['own key with no upstream figure', { ...tokens, cost: 0, is_byok: true }, 0.0021],
    ['upstream is not added otherwise', { cost: 0.02, is_byok: false, ...upstream }, 0.02],
    ['reasoning outside the completion', { ...reasoning, completion_tokens: 10 }, 0.00076],
    ['reasoning inside the completion', { ...reasoning, completion_tokens: 70 }, 0.00076],
    [
      'reasoning that only the total shows',
      { prompt_tokens: 30, completion_tokens: 10, total_tokens: 100 },
      0.00076,
    ],
  ])('%s', async (_, usage, cost) => {
    const { ask, attempts } = await rig([using(usage)], { price });
    await ask();
    expect(attempts[0]?.costUsd).toBeCloseTo(cost, 12);
  });

  it.each<[string, Reply, typeof price | null]>([
    ['no usage', using(undefined), price],
    ['usage of zeros', using({ prompt_tokens: 0, completion_tokens: 0 }), price],
    ['no price', using(tokens), null],
    ['own key with only the fee', using({ ...tokens, cost: 0, is_byok: true }), null],
    ['output that the server could not parse', rawReply({ error: { code: 'tool_use_failed' } }, 400), price],
  ])('is unknown with %s, and the answer is kept', async (_, reply, known) => {
    const { ask, attempts, server } = await rig([reply], { price: known });
    await ask();
    expect(attempts).toMatchObject([{ accepted: true, costUsd: null }]);
    expect(server.requests).toHaveLength(1);
  });

  it.each([
    ['0.25', 0.25],
    ['0.0', 0.0021],
    ['None', 0.0021],
  ])("with LiteLLM's header at %s is %d", async (billed, cost) => {
    const reply = rawReply({ choices, usage: tokens }, 200, { 'x-litellm-response-cost': billed });
    const { ask, attempts } = await rig([reply], { price });
    await ask();
    expect(attempts[0]?.costUsd).toBeCloseTo(cost, 12);
  });

  it("prices Anthropic's two kinds of cache write apart", async () => {
    const usage = {
      input_tokens: 0,
      output_tokens: 0,
      cache_creation_input_tokens: 300,
      cache_creation: { ephemeral_1h_input_tokens: 100 },
    };
    const { ask, attempts } = await rig([rawReply({ content: [], stop_reason: 'end_turn', usage })], {
      api: 'messages',
      price: { ...price, cacheWrite: 3 },
    });
    await ask();
    expect(attempts[0]?.costUsd).toBeCloseTo((200 * 3 + 100 * 4) / 1e6, 12);
  });

  it('is zero for a free model that counts no tokens', async () => {
    const { ask, attempts } = await rig([using(undefined)], { price: { input: 0, output: 0 } });
    await ask();
    expect(attempts).toMatchObject([{ usage: null, costUsd: 0 }]);
  });

  it('comes with the tokens and the provider, for failures too', async () => {
    const billedFailure = rawReply({ error: { message: 'lost' }, usage: { ...cached, cost: 0.25 } }, 502);
    const { ask, attempts } = await rig([
      billedFailure,
      toolCallReply('status', {}, { cost: 0.5, provider: 'Groq' }),
    ]);
    await ask();
    expect(attempts).toMatchObject([
      { accepted: false, costUsd: 0.25, usage: { input: 1000, cachedInput: 800, output: 10, reasoning: 0 } },
      { accepted: true, costUsd: 0.5, provider: 'Groq' },
    ]);
  });
});

describe("OpenRouter's generation look-up", () => {
  it('fills in missing usage, even if the record lags', async () => {
    const data = {
      total_cost: 0.03,
      native_tokens_prompt: 7,
      native_tokens_completion: 3,
      provider_name: 'Groq',
    };
    const { ask, attempts, server } = await rig([using(null), errorReply(404), rawReply({ data })], {
      kind: 'openrouter',
    });
    await ask();
    expect(attempts).toMatchObject([{ costUsd: 0.03, usage: { input: 7, output: 3 }, provider: 'Groq' }]);
    expect(server.requests[2]).toMatchObject({ method: 'GET', path: '/v1/generation?id=gen%201' });
  });

  it('may fail without harm', async () => {
    const { ask, attempts, client } = await rig([using(null), errorReply(401), ok], { kind: 'openrouter' });
    await ask();
    expect(attempts).toMatchObject([{ accepted: true, costUsd: null }]);
    expect(client.stopped).toBeUndefined();
  });
});

describe('fetchPrices', () => {
  it('keeps the known prices and skips the rest', async () => {
    const data = [
      {
        id: 'paid',
        pricing: { prompt: '0.0000003', completion: '0.000015', input_cache_read: '0.00000003' },
      },
      { id: 'free', pricing: { prompt: '0', completion: 0, input_cache_read: '-1' } },
      { id: 'router', pricing: { prompt: '-1', completion: '-1' } },
      { id: 'blank', pricing: { prompt: '', completion: '0' } },
      { id: 'words', pricing: { prompt: 'varies', completion: '0' } },
      { id: 'none' },
      null,
    ];
    await using server = await startEndpoint(() => rawReply({ data }));
    expect(Object.fromEntries(await fetchPrices({ baseUrl: server.url, apiKey: KEY }))).toEqual({
      paid: { input: 0.3, output: 15, cachedInput: 0.03 },
      free: { input: 0, output: 0 },
    });
    expect(server.requests[0]?.path).toBe('/v1/models');
  });

  it('knows none if the list cannot be had', async () => {
    const server = await startEndpoint(() => errorReply(500));
    expect((await fetchPrices({ baseUrl: server.url, apiKey: null })).size).toBe(0);
    await server.close();
    expect((await fetchPrices({ baseUrl: server.url, apiKey: null })).size).toBe(0);
  });
});
