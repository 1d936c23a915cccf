// Each provider's way of saying that it failed. The wordings follow its reference or a public bug report.
import { describe, expect, it } from 'vitest';
import { readCompletion } from './completion.js';
import { DEFAULT_SETTINGS, type Endpoint } from './endpoint.js';
import { rawReply } from './testing/endpoint.js';
import { ok, rig } from './testing/fixture.js';
import { triage } from './triage.js';

const NOW = 1_800_000_000_000;
const ENDPOINT: Endpoint = {
  ...DEFAULT_SETTINGS,
  baseUrl: 'http://localhost',
  kind: 'openai',
  id: 'tiny',
  apiKey: 'k',
  apiKeyEnv: 'K',
  price: null,
};

function judge(status: number, reply: unknown, hasAnswered = true) {
  const body = typeof reply === 'string' ? reply : JSON.stringify(reply);
  return triage({ status, headers: {}, body }, readCompletion(body), {
    endpoint: ENDPOINT,
    hasAnswered,
    now: NOW,
  });
}

const chat = (finish_reason: string, content = '', more = {}) => ({
  choices: [{ finish_reason, message: { content }, ...more }],
});
const response = (fields: object) => ({ object: 'response', output: [], ...fields });
const message = (stop_reason: string) => ({ type: 'message', content: [], stop_reason });
const error = (text: string, fields = {}) => ({ error: { message: text, ...fields } });

describe('a reply under HTTP 200', () => {
  it.each<[string, unknown, string | undefined]>([
    ["Z.ai's outage", chat('network_error', 'I will'), 'retry'],
    ["Cohere's outage", chat('TIMEOUT'), 'retry'],
    [
      'an outage that a gateway calls a stop',
      chat('stop', '', { native_finish_reason: 'network_error' }),
      'retry',
    ],
    [
      'an outage that LiteLLM calls a stop',
      chat('stop', '', {
        provider_specific_fields: { native_finish_reason: 'insufficient_system_resource' },
      }),
      'retry',
    ],
    [
      'a failed response',
      response({ status: 'failed', error: { code: 'server_error', message: 'No' } }),
      'retry',
    ],
    ['a cancelled response', response({ status: 'cancelled' }), 'retry'],
    ['an unknown reason with no output', chat('OTHER', '\n'), 'retry'],
    ["Z.ai's filter", chat('sensitive'), 'lose'],
    ["Bedrock's filter, with its own words", chat('guardrail_intervened', 'Sorry.'), 'lose'],
    ["Gemini's filter", chat('content_filter: PROHIBITED_CONTENT'), 'lose'],
    ["Anthropic's filter", message('refusal'), 'lose'],
    [
      'a filtered response',
      response({ status: 'incomplete', incomplete_details: { reason: 'content_filter' } }),
      'lose',
    ],
    ["Anthropic's full context", message('model_context_window_exceeded'), 'lose'],
    ["Mistral's full context", chat('model_length'), 'lose'],
    [
      'a cut before the first token',
      { ...chat('length'), usage: { prompt_tokens: 9, completion_tokens: 0 } },
      'lose',
    ],
    [
      'a full context as an error',
      response({ status: 'failed', error: { code: 'context_length_exceeded' } }),
      'lose',
    ],
    [
      "MiniMax's empty account",
      { choices: null, base_resp: { status_code: 1008, status_msg: 'insufficient balance' } },
      'stop',
    ],
    ["MiniMax's success", { ...chat('stop'), base_resp: { status_code: 0 } }, undefined],
    ['an unknown reason with output', chat('OTHER', 'Done.'), undefined],
    ['an empty reply that the model ended', message('end_turn'), undefined],
    [
      'a response cut at the cap',
      response({ status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } }),
      undefined,
    ],
    [
      'a cap spent on uncounted reasoning',
      { ...chat('length'), usage: { prompt_tokens: 9, completion_tokens: 0, total_tokens: 73 } },
      undefined,
    ],
    ["Gemini's malformed call", chat('function_call_filter: MALFORMED_FUNCTION_CALL'), undefined],
  ])('%s', (_, reply, action) => {
    expect(judge(200, reply)?.action).toBe(action);
  });

  it('with an unknown finish reason and no output warns once, though the retry succeeds', async () => {
    const odd = rawReply(chat('moon_phase'));
    const { ask, warnings } = await rig([odd, odd, ok]);
    await ask();
    expect(warnings).toEqual([expect.stringContaining('unknown finish reason "moon_phase"')]);
  });
});

const google = (quotaId: string) => [
  error('You exceeded your current quota. Please retry in 3.4s.', {
    details: [{ violations: [{ quotaId }] }, { retryDelay: '3s' }],
  }),
];

describe('a limit', () => {
  it.each<[string, number, unknown, RegExp]>([
    ["LiteLLM's budget", 400, error('Current cost: 2', { type: 'budget_exceeded' }), /spending limit/],
    [
      "Anthropic's own limit",
      400,
      error('You have reached your specified workspace API usage limits.'),
      /spending limit/,
    ],
    [
      "Anthropic's tier",
      429,
      error('No', { details: { error_code: 'enforced_spend_limit_reached' } }),
      /spending limit/,
    ],
    ["OpenRouter's key", 403, error('Key limit exceeded'), /spending limit/],
    [
      "xAI's credits",
      403,
      { error: 'Your team has either used all available credits or reached its limit' },
      /No credit/,
    ],
    ["Moonshot's account", 429, error('Suspended', { type: 'exceeded_current_quota_error' }), /No credit/],
    ["Kimi's week", 403, error("You've reached your weekly (7-day) usage limit."), /usage cap/],
    ["Z.ai's five hours", 429, error('已达到 5 小时的使用上限'), /usage cap/],
    [
      "Google's day, for all its short wait",
      429,
      google('GenerateRequestsPerDayPerProjectPerModel'),
      /daily cap/,
    ],
    [
      "Groq's day",
      429,
      error('Limit on tokens per day (TPD). Please try again in 1h2m3s.'),
      /daily cap.*T09:02:03/,
    ],
  ])('that waiting will not lift stops the model: %s', (_, status, reply, cause) => {
    expect(judge(status, reply)).toMatchObject({ action: 'stop', message: expect.stringMatching(cause) });
  });

  it.each<[string, unknown, number | undefined]>([
    ["Google's minute", google('GenerateRequestsPerMinutePerProjectPerModel'), 3400],
    ["OpenAI's minute", error('Rate limit reached on tokens per min (TPM). Please try again in 250ms.'), 250],
    [
      "Groq's day, which frees up by the second",
      error('Limit on tokens per day (TPD). Please try again in 1m20.5s.'),
      80_500,
    ],
    ["Azure's", error('Please retry after 6 seconds.'), 6000],
    [
      "an upstream's, quoted",
      error('Error', { metadata: { raw: JSON.stringify({ retryDelay: '7s' }) } }),
      7000,
    ],
    ['a field beside the error', { ...error('Slow down'), retry_after: 2 }, 2000],
    [
      "Alibaba's minute, in the words of a spent account",
      error('See /error-code#token-limit', { type: 'insufficient_quota' }),
      undefined,
    ],
    [
      'a minute whose message names the day too',
      error('Limited to 20 per minute and 1,000 per day'),
      undefined,
    ],
  ])('that passes is waited for: %s', (_, reply, waitMs) => {
    expect(judge(429, reply)).toMatchObject({
      action: 'retry',
      throttled: true,
      retryAt: waitMs && NOW + waitMs,
    });
  });
});

it.each<[string, number, unknown, RegExp]>([
  [
    'LM Studio',
    200,
    { error: 'Unexpected endpoint or method. (POST /chat/completions)' },
    /try http:\/\/localhost\/v1/,
  ],
  ["Z.ai's gateway", 200, { code: 500, msg: '404 NOT_FOUND', success: false }, /base URL/],
  ['a web page', 200, '<!DOCTYPE html><html>', /web page.*\/v1/],
  [
    'a model that has only the other API',
    404,
    error('This model is only supported in v1/responses'),
    /api: responses/,
  ],
])('the first failure at a wrong path says what to change: %s', (_, status, reply, advice) => {
  expect(judge(status, reply, false)?.message).toMatch(advice);
});
