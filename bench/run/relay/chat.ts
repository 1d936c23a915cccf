import type { ChatCompletion } from 'openai/resources/chat/completions';
import { z } from 'zod';
import type { Turn } from '../../../harness/model/conversation.js';
import { isRecord } from '../../../harness/model/json.js';
import { Absent, contentOf, type Front, resultTurns, Schema, textOf, toolOf } from './front.js';

/** Each further choice would be another reply's worth of tokens. */
const One = z.literal(1, 'The meter serves one choice a request').nullish();

const content = contentOf(
  z
    .discriminatedUnion('type', [
      z.object({ type: z.literal('text'), text: z.string() }),
      z.object({ type: z.literal('image_url'), image_url: z.object({ url: z.string() }) }),
    ])
    .transform((part) => (part.type === 'text' ? { text: part.text } : { imageUrl: part.image_url.url })),
);

const Call = z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) });

const Message = z.discriminatedUnion('role', [
  z.object({ role: z.enum(['system', 'developer']), content }),
  z.object({ role: z.literal('user'), content }),
  z.object({
    role: z.literal('assistant'),
    content: content.optional(),
    tool_calls: z.array(Call).nullish(),
  }),
  z.object({ role: z.literal('tool'), content, tool_call_id: z.string() }),
]);

const Portable = z.object({
  messages: z.array(Message),
  tools: z
    .array(
      z.object({
        type: z.literal('function'),
        function: z.object({
          name: z.string(),
          description: z.string().nullish(),
          parameters: Schema.nullish(),
        }),
      }),
    )
    .nullish(),
  tool_choice: z
    .union([z.enum(['auto', 'required', 'none']), z.object({ function: z.object({ name: z.string() }) })])
    .nullish(),
  parallel_tool_calls: z.boolean().nullish(),
  response_format: z
    .object({ type: z.enum(['text', 'json_schema']), json_schema: z.object({ schema: Schema }).optional() })
    .nullish(),
  functions: Absent,
});

function turnsOf(message: z.infer<typeof Message>): Turn[] {
  if (message.role === 'tool') return resultTurns(message.tool_call_id, message.content);
  if (message.role === 'user') return [{ role: 'user', parts: message.content }];
  if (message.role !== 'assistant') return [];
  const calls = (message.tool_calls ?? []).map((call) => ({ id: call.id, ...call.function }));
  return [{ role: 'assistant', text: textOf(message.content ?? []), calls }];
}

const Sent = z.looseObject({ tool_calls: z.array(z.looseObject({})).nullish().catch(undefined) });
const Reply = z
  .looseObject({ choices: z.array(z.looseObject({ message: Sent.catch({}) })).catch([]) })
  .catch({ choices: [] });

const FINISHES = { cut: 'length', context: 'length', filter: 'content_filter' } as const;

export const CHAT: Front = {
  request: z.looseObject({ messages: z.array(z.looseObject({})).min(1), n: One, best_of: One }),

  conversation(request) {
    const {
      messages,
      tools,
      tool_choice: choice,
      parallel_tool_calls,
      response_format,
    } = Portable.parse(request);
    return {
      system: textOf(
        messages.flatMap((one) => (one.role === 'system' || one.role === 'developer' ? one.content : [])),
      ),
      tools: (tools ?? []).map((tool) => toolOf(tool.function)),
      turns: messages.flatMap(turnsOf),
      toolChoice:
        !choice || choice === 'auto' ? undefined : typeof choice === 'string' ? choice : choice.function,
      oneCallAtATime: parallel_tool_calls === false,
      outputSchema: response_format?.json_schema?.schema,
    };
  },

  reply({ id, model, text, calls, finish, usage }): ChatCompletion {
    const tool_calls = calls.map(({ id, ...call }) => ({ id, type: 'function' as const, function: call }));
    const ended =
      finish === 'cut' || finish === 'context' || finish === 'filter' ? FINISHES[finish] : undefined;
    return {
      id,
      object: 'chat.completion',
      created: 0,
      model,
      choices: [
        {
          index: 0,
          logprobs: null,
          finish_reason: ended ?? (calls.length > 0 ? 'tool_calls' : 'stop'),
          message: {
            role: 'assistant',
            refusal: null,
            ...(calls.length > 0 ? { content: text || null, tool_calls } : { content: text }),
          },
        },
      ],
      usage: {
        prompt_tokens: usage.input,
        completion_tokens: usage.output,
        total_tokens: usage.input + usage.output,
        prompt_tokens_details: { cached_tokens: usage.cachedInput },
        completion_tokens_details: { reasoning_tokens: usage.reasoning },
      },
    };
  },

  events(reply, { stream_options }) {
    const { choices, usage, ...head } = Reply.parse(reply);
    const parts = choices.flatMap(({ message, finish_reason, logprobs }, index) => {
      const tool_calls = message.tool_calls?.map((call, place) => ({ ...call, index: place }));
      return [
        { choices: [{ index, delta: { ...message, tool_calls }, logprobs, finish_reason: null }] },
        { choices: [{ index, delta: {}, finish_reason: finish_reason ?? 'stop' }] },
      ];
    });
    const withUsage = isRecord(stream_options) && stream_options.include_usage === true;
    // Some clients skip a chunk that has no id, and some servers send none.
    const chunks = [...parts, ...(withUsage ? [{ choices: [], usage }] : [])].map((part) =>
      JSON.stringify({ id: 'chatcmpl-metered', ...head, object: 'chat.completion.chunk', ...part }),
    );
    return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
  },
};
