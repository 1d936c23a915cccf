import type { Response, ResponseOutputItem } from 'openai/resources/responses/responses';
import { z } from 'zod';
import type { Turn } from '../../../harness/model/conversation.js';
import { isRecord } from '../../../harness/model/json.js';
import { Absent, contentOf, type Front, namedEvents, resultTurns, Schema, textOf, toolOf } from './front.js';

const content = contentOf(
  z
    .discriminatedUnion('type', [
      z.object({ type: z.literal(['text', 'input_text', 'output_text']), text: z.string() }),
      z.object({ type: z.literal('input_image'), image_url: z.string() }),
    ])
    .transform((part) => (part.type === 'input_image' ? { imageUrl: part.image_url } : { text: part.text })),
);

const Item = z.preprocess(
  (item) => (isRecord(item) ? { type: 'message', ...item } : item),
  z.discriminatedUnion('type', [
    z.object({
      type: z.literal('message'),
      role: z.enum(['system', 'developer', 'user', 'assistant']),
      content,
    }),
    z.object({
      type: z.literal('function_call'),
      call_id: z.string(),
      name: z.string(),
      arguments: z.string(),
    }),
    z.object({ type: z.literal('function_call_output'), call_id: z.string(), output: content }),
    z.object({ type: z.literal('reasoning') }),
  ]),
);

const Portable = z.object({
  instructions: z.string().nullish(),
  input: z.preprocess(
    (input) => (typeof input === 'string' ? [{ role: 'user', content: input }] : input),
    z.array(Item),
  ),
  tools: z
    .array(
      z.object({
        type: z.literal('function', 'only function tools are in every API'),
        name: z.string(),
        description: z.string().nullish(),
        parameters: Schema.nullish(),
      }),
    )
    .nullish(),
  tool_choice: z.union([z.enum(['auto', 'required', 'none']), z.object({ name: z.string() })]).nullish(),
  parallel_tool_calls: z.boolean().nullish(),
  text: z
    .object({
      format: z.object({ type: z.enum(['text', 'json_schema']), schema: Schema.optional() }).nullish(),
    })
    .nullish(),
  conversation: Absent,
  prompt: Absent,
});

function turnsOf(item: z.infer<typeof Item>): Turn[] {
  if (item.type === 'function_call_output') return resultTurns(item.call_id, item.output);
  if (item.type === 'function_call')
    return [
      {
        role: 'assistant',
        text: '',
        calls: [{ id: item.call_id, name: item.name, arguments: item.arguments }],
      },
    ];
  if (item.type !== 'message') return [];
  if (item.role === 'user') return [{ role: 'user', parts: item.content }];
  return item.role === 'assistant' ? [{ role: 'assistant', text: textOf(item.content), calls: [] }] : [];
}

const Items = z.array(z.looseObject({})).catch([]);
const Reply = z.looseObject({ output: Items }).catch({ output: [] });
type Event = { type: string } & Record<string, unknown>;

/** A client builds each item from its deltas, so the item begins without what they hold. */
function itemEvents(item: Record<string, unknown>, output_index: number): Event[] {
  const at = { item_id: item.id, output_index };
  const event = (name: string, fields: object): Event => ({ type: `response.${name}`, ...at, ...fields });
  const around = (blank: object, inner: Event[]): Event[] => [
    { type: 'response.output_item.added', output_index, item: { ...item, ...blank } },
    ...inner,
    { type: 'response.output_item.done', output_index, item },
  ];
  if (item.type === 'function_call') {
    return around({ arguments: '', status: 'in_progress' }, [
      event('function_call_arguments.delta', { delta: item.arguments }),
      event('function_call_arguments.done', { name: item.name, arguments: item.arguments }),
    ]);
  }
  if (item.type !== 'message') return around({}, []);
  const parts = Items.parse(item.content).flatMap((part, content_index) => {
    const [name, field] = part.type === 'refusal' ? ['refusal', 'refusal'] : ['output_text', 'text'];
    return [
      event('content_part.added', { content_index, part: { ...part, [field]: '' } }),
      event(`${name}.delta`, { content_index, delta: part[field], logprobs: [] }),
      event(`${name}.done`, { content_index, [field]: part[field], logprobs: [] }),
      event('content_part.done', { content_index, part }),
    ];
  });
  return around({ content: [], status: 'in_progress' }, parts);
}

export const RESPONSES: Front = {
  request: z.looseObject({ input: z.union([z.string(), z.array(z.looseObject({}))]).optional() }),

  conversation(request) {
    const { instructions, input, tools, tool_choice, parallel_tool_calls, text } = Portable.parse(request);
    const told = input.flatMap((item) =>
      item.type === 'message' && (item.role === 'system' || item.role === 'developer') ? item.content : [],
    );
    return {
      system: textOf([...(instructions ? [{ text: instructions }] : []), ...told]),
      tools: (tools ?? []).map(toolOf),
      turns: input.flatMap(turnsOf),
      toolChoice: !tool_choice || tool_choice === 'auto' ? undefined : tool_choice,
      oneCallAtATime: parallel_tool_calls === false,
      outputSchema: text?.format?.schema,
    };
  },

  reply({ id, model, text, calls, finish, usage }): Omit<Response, 'output_text'> {
    const status = 'completed';
    const output: ResponseOutputItem[] = calls.map(({ id, ...call }) => ({
      type: 'function_call',
      id: `fc_${id}`,
      call_id: id,
      status,
      ...call,
    }));
    if (text || calls.length === 0) {
      const content = [{ type: 'output_text' as const, text, annotations: [] }];
      output.unshift({ type: 'message', id: `msg_${id}`, role: 'assistant', status, content });
    }
    const isCut = finish === 'cut' || finish === 'context';
    const reason = isCut ? 'max_output_tokens' : finish === 'filter' ? 'content_filter' : undefined;
    return {
      id,
      object: 'response',
      created_at: 0,
      model,
      status: reason ? 'incomplete' : status,
      incomplete_details: reason ? { reason } : null,
      error: null,
      output,
      instructions: null,
      metadata: null,
      parallel_tool_calls: true,
      temperature: null,
      top_p: null,
      tool_choice: 'auto',
      tools: [],
      usage: {
        input_tokens: usage.input,
        input_tokens_details: { cached_tokens: usage.cachedInput, cache_write_tokens: usage.cacheWrite ?? 0 },
        output_tokens: usage.output,
        output_tokens_details: { reasoning_tokens: usage.reasoning },
        total_tokens: usage.input + usage.output,
      },
    };
  },

  events(reply) {
    const response = Reply.parse(reply);
    const begun = { ...response, status: 'in_progress', output: [], usage: null, incomplete_details: null };
    const events = [
      { type: 'response.created', response: begun },
      { type: 'response.in_progress', response: begun },
      ...response.output.flatMap(itemEvents),
      { type: response.status === 'incomplete' ? 'response.incomplete' : 'response.completed', response },
    ];
    return namedEvents(events.map((event, sequence_number) => ({ ...event, sequence_number })));
  },
};
