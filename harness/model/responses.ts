// OpenAI's Responses API.
import type {
  ResponseInputItem as Item,
  ResponseCreateParamsNonStreaming as Params,
} from 'openai/resources/responses/responses';
import { z } from 'zod';
import { type Adapter, given, lenient, lenientText } from './adapter.js';
import { plainText, type Turn } from './conversation.js';
import { cacheMark, routingFields } from './dialects.js';
import { openAi } from './sdk.js';

const Texts = lenient(z.array(z.object({ text: lenientText, refusal: lenientText }).catch({})));

const OutputItem = z.object({
  type: lenientText,
  call_id: lenientText,
  name: lenientText,
  arguments: z.unknown().optional(),
  content: Texts,
  summary: Texts,
});

const Reply = z.object({
  id: lenientText,
  provider: lenientText,
  status: lenientText,
  incomplete_details: lenient(z.object({ reason: lenientText })),
  output: lenient(z.array(OutputItem.catch({}))),
});

function textsOf(items: readonly z.infer<typeof OutputItem>[], type: string): string[] {
  return items
    .filter((item) => item.type === type)
    .flatMap(({ summary, content }) => [...(summary ?? []), ...(content ?? [])])
    .flatMap(({ text, refusal }) => given(text, refusal));
}

function itemsOf(turn: Turn): Item[] {
  if (turn.role === 'tool')
    return [{ type: 'function_call_output', call_id: turn.callId, output: turn.text }];
  if (turn.role === 'user') {
    const content =
      plainText(turn.parts) ??
      turn.parts.map((part) =>
        'text' in part
          ? { type: 'input_text' as const, text: part.text }
          : { type: 'input_image' as const, image_url: part.imageUrl, detail: 'auto' as const },
      );
    return [{ role: 'user', content }];
  }
  return [
    ...given(turn.text).map((content): Item => ({ role: 'assistant', content })),
    ...turn.calls.map(({ id, ...call }): Item => ({ type: 'function_call', call_id: id, ...call })),
  ];
}

export const RESPONSES: Adapter = {
  route: '/responses',

  settings(endpoint) {
    const { maxTokens, temperature, reasoning, extraBody } = endpoint;
    return {
      ...extraBody,
      ...({
        ...(maxTokens !== null && { max_output_tokens: maxTokens }),
        ...(temperature !== null && { temperature }),
        ...(typeof reasoning === 'string' && { reasoning: { effort: reasoning } }),
      } satisfies Params),
      ...(typeof reasoning === 'number' && { reasoning: { max_tokens: reasoning } }),
      ...routingFields(endpoint),
    };
  },

  prompt({ system, tools, turns, toolChoice, oneCallAtATime, outputSchema, stateless }, endpoint) {
    const cache = stateless ? cacheMark(endpoint) : undefined;
    // `instructions` has no place for a mark.
    const marked: Item[] = cache
      ? [{ role: 'system', content: [{ type: 'input_text', text: system, ...cache.mark }] }]
      : [];
    return {
      ...cache?.fields,
      // Each request is whole, so the provider need keep nothing.
      store: endpoint.extraBody.store === true,
      ...(system && !cache && { instructions: system }),
      ...(tools.length > 0 && {
        // Unless told otherwise, this API makes a schema strict, and so every optional argument required.
        tools: tools.map((tool) => ({ type: 'function' as const, ...tool.function, strict: false })),
        ...(toolChoice && {
          tool_choice: typeof toolChoice === 'string' ? toolChoice : { type: 'function', ...toolChoice },
        }),
        ...(oneCallAtATime && { parallel_tool_calls: false }),
      }),
      ...(outputSchema && {
        text: { format: { type: 'json_schema', name: 'output', schema: outputSchema, strict: false } },
      }),
      input: [...marked, ...turns.flatMap(itemsOf)],
    } satisfies Params;
  },

  async connect(options) {
    const { responses } = await openAi(options);
    return (body, how) => responses.create(body as Params, how).asResponse();
  },

  read(body) {
    const { id, provider, status, incomplete_details, output } = Reply.parse(body);
    const items = output ?? [];
    return {
      id,
      provider,
      error: body.error,
      output: {
        text: textsOf(items, 'message').join(''),
        thinking: textsOf(items, 'reasoning').join('\n\n'),
        calls: items
          .filter(({ type }) => type === 'function_call')
          .map((item) => ({ id: item.call_id, name: item.name, arguments: item.arguments })),
        finishes: given(incomplete_details?.reason || status),
      },
      usage: body.usage,
    };
  },
};
