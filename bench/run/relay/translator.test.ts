import { describe, expect, it } from 'vitest';
import type { Body } from '../../../harness/model/adapter.js';
import { readCompletion } from '../../../harness/model/completion.js';
import { Api } from '../../../harness/model/endpoint.js';
import { finishOf } from '../../../harness/model/finish.js';
import { BODIES } from '../../../harness/model/testing/wire.js';
import { readUsage } from '../../../harness/model/usage.js';
import { resolveModel } from '../config/model.js';
import { Config } from '../config/schema.js';
import { Translator, Untranslatable } from './translator.js';

const settings = (api: Api) =>
  resolveModel('m', { config: Config.parse({ defaults: { api } }), baseUrl: 'http://localhost/v1' });
const schema = { type: 'object', properties: {} };
const look = { name: 'look', description: 'See.' };
const url = 'data:image/png;base64,iVBO';
const CACHE = { cache_control: { type: 'ephemeral' } };

/** One conversation, as a client of each API writes it. */
const REQUESTS: Record<Api, Body> = {
  chat: {
    temperature: 0,
    tools: [{ type: 'function', function: { ...look, parameters: schema } }],
    tool_choice: { type: 'function', function: { name: 'look' } },
    parallel_tool_calls: false,
    response_format: { type: 'json_schema', json_schema: { name: 'output', schema } },
    messages: [
      { role: 'system', content: 'Play.' },
      { role: 'user', content: 'Day 1.' },
      {
        role: 'assistant',
        content: 'Looking.',
        tool_calls: ['a', 'b'].map((id) => ({
          id,
          type: 'function',
          function: { name: 'look', arguments: '{}' },
        })),
      },
      { role: 'tool', tool_call_id: 'a', content: 'A farm.' },
      { role: 'tool', tool_call_id: 'b', content: 'Rain.' },
      { role: 'user', content: [{ type: 'image_url', image_url: { url } }] },
    ],
  },
  responses: {
    temperature: 0,
    store: false,
    instructions: 'Play.',
    tools: [{ type: 'function', ...look, parameters: schema, strict: false }],
    tool_choice: { type: 'function', name: 'look' },
    parallel_tool_calls: false,
    text: { format: { type: 'json_schema', name: 'output', schema, strict: false } },
    input: [
      { role: 'user', content: 'Day 1.' },
      { role: 'assistant', content: 'Looking.' },
      ...['a', 'b'].map((call_id) => ({ type: 'function_call', call_id, name: 'look', arguments: '{}' })),
      { type: 'function_call_output', call_id: 'a', output: 'A farm.' },
      { type: 'function_call_output', call_id: 'b', output: 'Rain.' },
      { role: 'user', content: [{ type: 'input_image', image_url: url, detail: 'auto' }] },
    ],
  },
  messages: {
    temperature: 0,
    ...CACHE,
    system: [{ type: 'text', text: 'Play.', ...CACHE }],
    tools: [{ ...look, input_schema: schema }],
    tool_choice: { type: 'tool', name: 'look', disable_parallel_tool_use: true },
    output_config: { format: { type: 'json_schema', schema } },
    messages: [
      { role: 'user', content: [{ type: 'text', text: 'Day 1.' }] },
      {
        role: 'assistant',
        content: [
          { type: 'text', text: 'Looking.' },
          ...['a', 'b'].map((id) => ({ type: 'tool_use', id, name: 'look', input: {} })),
        ],
      },
      {
        role: 'user',
        content: [
          { type: 'tool_result', tool_use_id: 'a', content: 'A farm.' },
          { type: 'tool_result', tool_use_id: 'b', content: 'Rain.' },
          { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'iVBO' } },
        ],
      },
    ],
  },
};

const said = (api: Api, billing = {}): string =>
  JSON.stringify(BODIES[api]({ call: { name: 'look', args: {} } }, billing));

describe.each(
  Api.options.flatMap((from) => Api.options.filter((to) => to !== from).map((to) => [from, to] as const)),
)('from %s to %s', (from, to) => {
  const { body, back } = new Translator().translate(from, REQUESTS[from], settings(to));

  it('a request says the same', () => expect(body).toEqual(REQUESTS[to]));

  it('a reply says the same', () => {
    const reply = readCompletion(back(said(to, { cached: 60 }))) ?? {};
    expect(reply.output?.calls).toMatchObject([{ name: 'look', arguments: '{}' }]);
    expect(readUsage(reply)).toEqual({ input: 100, cachedInput: 60, output: 10, reasoning: 0 });
    const { output } =
      readCompletion(
        back(said(to).replace(/"(tool_calls|completed|tool_use)",("usage|"message|"error)/, '"length",$2')),
      ) ?? {};
    expect(output && finishOf(output)).toBe('cut');
  });
});

it("a picture in a tool's result follows all the results", () => {
  const input = [...(REQUESTS.responses.input as object[]).slice(0, 6)];
  const output = [
    { type: 'input_text', text: 'A farm.' },
    { type: 'input_image', image_url: url },
  ];
  input[4] = { type: 'function_call_output', call_id: 'a', output };
  const { body } = new Translator().translate(
    'responses',
    { ...REQUESTS.responses, input },
    settings('chat'),
  );
  expect(body).toEqual(REQUESTS.chat);
});

it("previous_response_id is answered from the episode's history, and signed thinking goes back as it came", () => {
  const translator = new Translator();
  const first = JSON.parse(
    translator.translate('responses', { input: 'Day 1.' }, settings('messages')).back(said('messages')),
  );
  const input = [{ type: 'function_call_output', call_id: first.output[0].call_id, output: 'A farm.' }];
  const { body } = translator.translate(
    'responses',
    { previous_response_id: first.id, input },
    settings('messages'),
  );
  expect(body.messages).toMatchObject([
    { role: 'user' },
    { role: 'assistant', content: JSON.parse(said('messages')).content },
    { role: 'user', content: [{ tool_use_id: 'toolu_1' }] },
  ]);
});

it('a server that repeats an id gives the agent a new one each time', () => {
  const { back } = new Translator().translate('messages', REQUESTS.messages, settings('chat'));
  expect(new Set([1, 2, 3].map(() => JSON.parse(back(said('chat'))).content[0].id)).size).toBe(3);
});

it.each<[Api, Body, Api, string]>([
  ['responses', { input: 'Hi', previous_response_id: 'elsewhere' }, 'chat', 'previous_response_id'],
  [
    'responses',
    { input: [{ role: 'user', content: [{ type: 'input_file' }] }] },
    'chat',
    'input.0.content.0.type',
  ],
  ['messages', { messages: [], tools: [{ type: 'bash_20250124', name: 'bash' }] }, 'chat', 'tools.0.type'],
  ['chat', { messages: [], stop: 'END' }, 'responses', 'stop sequences'],
])('what has no translation is named: %s %j', (from, request, to, what) => {
  const translate = () => new Translator().translate(from, request, settings(to));
  expect(translate).toThrow(Untranslatable);
  expect(translate).toThrow(what);
});
