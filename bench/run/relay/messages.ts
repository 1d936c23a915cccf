import type { StopReason } from '@anthropic-ai/sdk/resources/messages';
import { z } from 'zod';
import { decodeArguments } from '../../../harness/model/arguments.js';
import type { Part, Turn } from '../../../harness/model/conversation.js';
import type { Finish } from '../../../harness/model/finish.js';
import { isRecord } from '../../../harness/model/json.js';
import { Absent, contentOf, type Front, namedEvents, resultTurns, Schema, textOf, toolOf } from './front.js';

const Text = z.object({ type: z.literal('text'), text: z.string() });
const Image = z.object({
  type: z.literal('image'),
  source: z.discriminatedUnion('type', [
    z.object({ type: z.literal('base64'), media_type: z.string(), data: z.string() }),
    z.object({ type: z.literal('url'), url: z.string() }),
  ]),
});

function partOf(block: z.infer<typeof Text | typeof Image>): Part {
  if (block.type === 'text') return { text: block.text };
  const { source } = block;
  return { imageUrl: source.type === 'url' ? source.url : `data:${source.media_type};base64,${source.data}` };
}

const content = contentOf(z.discriminatedUnion('type', [Text, Image]).transform(partOf));

const Block = z.discriminatedUnion('type', [
  Text,
  Image,
  z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: Schema }),
  z.object({ type: z.literal('tool_result'), tool_use_id: z.string(), content: content.optional() }),
  z.object({ type: z.literal(['thinking', 'redacted_thinking']) }),
]);

const Message = z.object({
  role: z.enum(['user', 'assistant', 'system']),
  content: z.preprocess(
    (given) => (typeof given === 'string' ? [{ type: 'text', text: given }] : given),
    z.array(Block),
  ),
});

const Portable = z.object({
  system: content.optional(),
  messages: z.array(Message),
  tools: z
    .array(
      z.object({
        type: z.literal('custom', 'only tools with a schema are in every API').nullish(),
        name: z.string(),
        description: z.string().nullish(),
        input_schema: Schema,
      }),
    )
    .nullish(),
  tool_choice: z
    .object({
      type: z.enum(['auto', 'any', 'none', 'tool']),
      name: z.string().default(''),
      disable_parallel_tool_use: z.boolean().optional(),
    })
    .nullish(),
  output_config: z.object({ format: z.object({ schema: Schema }).nullish() }).nullish(),
  mcp_servers: Absent,
  container: Absent,
});

function turnsOf({ role, content: blocks }: z.infer<typeof Message>): Turn[] {
  const parts = blocks.flatMap((block) =>
    block.type === 'text' || block.type === 'image' ? [partOf(block)] : [],
  );
  if (role === 'assistant') {
    const calls = blocks.flatMap((block) =>
      block.type === 'tool_use'
        ? [{ id: block.id, name: block.name, arguments: JSON.stringify(block.input) }]
        : [],
    );
    return [{ role, text: textOf(parts), calls }];
  }
  const results = blocks.flatMap((block) =>
    block.type === 'tool_result' ? resultTurns(block.tool_use_id, block.content ?? []) : [],
  );
  return parts.length > 0 ? [...results, { role: 'user', parts }] : results;
}

const STOPS: Partial<Record<Finish, StopReason>> = {
  cut: 'max_tokens',
  context: 'model_context_window_exceeded',
  filter: 'refusal',
};

const Reply = z.looseObject({ content: z.array(z.looseObject({})).catch([]) }).catch({ content: [] });

/** A client builds each block from its deltas, so the block begins without what they hold. */
function split(block: Record<string, unknown>): [blank: object, deltas: object[]] {
  if (block.type === 'text') return [{ text: '' }, [{ type: 'text_delta', text: block.text }]];
  if ('input' in block)
    return [{ input: {} }, [{ type: 'input_json_delta', partial_json: JSON.stringify(block.input) }]];
  if (block.type !== 'thinking') return [{}, []];
  const { thinking, signature = '' } = block;
  return [
    { thinking: '', signature: '' },
    [
      { type: 'thinking_delta', thinking },
      { type: 'signature_delta', signature },
    ],
  ];
}

export const MESSAGES: Front = {
  request: z.looseObject({ messages: z.array(z.looseObject({})).min(1) }),

  conversation(request) {
    const { system, messages, tools, tool_choice: choice, output_config } = Portable.parse(request);
    const choices = {
      auto: undefined,
      any: 'required',
      none: 'none',
      tool: { name: choice?.name ?? '' },
    } as const;
    return {
      system: textOf(system ?? []),
      tools: (tools ?? []).map((tool) => toolOf({ ...tool, parameters: tool.input_schema })),
      turns: messages.flatMap(turnsOf),
      toolChoice: choices[choice?.type ?? 'auto'],
      oneCallAtATime: choice?.disable_parallel_tool_use,
      outputSchema: output_config?.format?.schema,
    };
  },

  reply({ id, model, text, calls, finish, usage }) {
    const uses = calls.map(({ id, name, arguments: json }) => {
      // This API has no way to say that arguments were not an object. The referee then refuses the empty ones.
      const input = decodeArguments(json, new Set()) ?? {};
      return { type: 'tool_use', id, name, input };
    });
    const { input, cachedInput, cacheWrite = 0, output } = usage;
    return {
      id,
      type: 'message',
      role: 'assistant',
      model,
      content: [...(text ? [{ type: 'text', text }] : []), ...uses],
      stop_reason: (finish && STOPS[finish]) ?? (uses.length > 0 ? 'tool_use' : 'end_turn'),
      stop_sequence: null,
      usage: {
        input_tokens: input - cachedInput - cacheWrite,
        cache_read_input_tokens: cachedInput,
        cache_creation_input_tokens: cacheWrite,
        output_tokens: output,
      },
    };
  },

  events(reply) {
    const { content: blocks, stop_reason, stop_sequence = null, stop_details, ...head } = Reply.parse(reply);
    const usage = isRecord(head.usage) ? head.usage : { input_tokens: 0, output_tokens: 0 };
    const message = { ...head, content: [], stop_reason: null, stop_sequence: null, usage };
    const events = [
      { type: 'message_start', message },
      ...blocks.flatMap((block, index) => {
        const [blank, deltas] = split(block);
        return [
          { type: 'content_block_start', index, content_block: { ...block, ...blank } },
          ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
          { type: 'content_block_stop', index },
        ];
      }),
      { type: 'message_delta', delta: { stop_reason, stop_sequence, stop_details }, usage },
      { type: 'message_stop' },
    ];
    return namedEvents(events);
  },
};
