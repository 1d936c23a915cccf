// Replies as each vendor's reference gives them. None is made by the product's own code.
import type { Api } from '../endpoint.js';

export interface Said {
  readonly text?: string;
  readonly call?: { readonly name: string; readonly args: unknown };
}

export interface Billing {
  /** All the prompt's tokens: 100 unless given. */
  readonly input?: number;
  /** How many of those were read from the cache, and how many written to it. */
  readonly cached?: number;
  readonly written?: number;
  /** Completion tokens: 10 unless given. */
  readonly output?: number;
  /** US dollars. Left out of the reply unless given. */
  readonly cost?: number;
  readonly provider?: string;
}

export function apiOf(path = ''): Api {
  return path.endsWith('/responses') ? 'responses' : path.endsWith('/messages') ? 'messages' : 'chat';
}

export const BODIES: Record<Api, (said: Said, billing: Billing) => object> = {
  chat({ text = null, call }, { input = 100, cached, written, output = 10, cost, provider }) {
    const tool_calls = call && [
      { id: 'call_1', type: 'function', function: { name: call.name, arguments: JSON.stringify(call.args) } },
    ];
    const message = { role: 'assistant', content: text, tool_calls };
    const prompt_tokens_details = cached && { cached_tokens: cached, cache_write_tokens: written };
    return {
      provider,
      choices: [{ finish_reason: call ? 'tool_calls' : 'stop', message }],
      usage: {
        prompt_tokens: input,
        prompt_tokens_details,
        completion_tokens: output,
        total_tokens: input + output,
        cost,
      },
    };
  },
  responses: ({ text, call }, { input = 100, cached = 0, written = 0, output = 10, cost }) => ({
    id: 'resp_1',
    object: 'response',
    status: 'completed',
    error: null,
    incomplete_details: null,
    output: [
      { type: 'reasoning', id: 'rs_1', summary: [{ type: 'summary_text', text: 'Hm.' }] },
      call
        ? {
            type: 'function_call',
            id: 'fc_1',
            call_id: 'call_1',
            name: call.name,
            arguments: JSON.stringify(call.args),
          }
        : {
            type: 'message',
            id: 'msg_1',
            role: 'assistant',
            content: [{ type: 'output_text', text, annotations: [] }],
          },
    ],
    usage: {
      input_tokens: input,
      input_tokens_details: { cached_tokens: cached, cache_write_tokens: written },
      output_tokens: output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: input + output,
      cost,
    },
  }),
  messages: ({ text, call }, { input = 100, cached = 0, written = 0, output = 10, cost }) => ({
    id: 'msg_1',
    type: 'message',
    role: 'assistant',
    content: [
      { type: 'thinking', thinking: 'Hm.', signature: 'signed' },
      call ? { type: 'tool_use', id: 'toolu_1', name: call.name, input: call.args } : { type: 'text', text },
    ],
    stop_reason: call ? 'tool_use' : 'end_turn',
    usage: {
      input_tokens: input - cached - written,
      cache_read_input_tokens: cached,
      cache_creation_input_tokens: written,
      output_tokens: output,
      cost,
    },
  }),
};

type Content = string | { text?: string }[] | undefined;

export function textsOf(body: Record<string, unknown>): string[] {
  const messages = (body.messages ?? body.input) as { content: Content }[];
  return [
    body.system as Content,
    body.instructions as Content,
    ...messages.map(({ content }) => content),
  ].flatMap((content) =>
    Array.isArray(content) ? content.flatMap(({ text }) => text ?? []) : (content ?? []),
  );
}
