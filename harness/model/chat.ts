// OpenAI's chat completions API, which most other servers speak too.
import type {
  ChatCompletionCreateParamsNonStreaming as Params,
  ChatCompletionMessageParam as Sent,
} from 'openai/resources/chat/completions';
import { z } from 'zod';
import { type Adapter, given, lenient, lenientText, type Output } from './adapter.js';
import { plainText, type Turn } from './conversation.js';
import { cacheMark, routingFields } from './dialects.js';
import type { KeylessEndpoint } from './endpoint.js';
import { isRecord } from './json.js';
import { openAi } from './sdk.js';

const Call = z.object({ name: lenientText, arguments: z.unknown().optional() });

const Choice = z.object({
  finish_reason: lenientText,
  // The provider's own reason, from OpenRouter and from LiteLLM, which calls any that it does not know a stop.
  native_finish_reason: lenientText,
  provider_specific_fields: lenient(z.object({ native_finish_reason: lenientText })),
  message: lenient(
    z.object({
      content: lenient(z.union([z.string(), z.array(z.object({ type: lenientText, text: lenientText }))])),
      refusal: lenientText,
      reasoning: lenientText,
      reasoning_content: lenientText,
      tool_calls: lenient(z.array(z.object({ id: lenientText, function: lenient(Call) }).catch({}))),
      function_call: lenient(Call),
    }),
  ),
  error: z.unknown().optional(),
});

const Reply = z.object({ id: lenientText, provider: lenientText, choices: lenient(z.array(Choice)) });

/** The fields of a reply's message that a request may hold. Some servers refuse any other. */
const REPLAYED = ['content', 'tool_calls', 'reasoning_content', 'reasoning_details'];

function outputOf(choice: z.infer<typeof Choice>, raw: unknown): Output {
  const { content, refusal, reasoning, reasoning_content, tool_calls, function_call } = choice.message ?? {};
  const legacy = !tool_calls?.length && Boolean(function_call?.name);
  const text = Array.isArray(content)
    ? content.map((part) => (part.type === 'text' ? part.text : '')).join('')
    : content;
  return {
    text: text || refusal || '',
    thinking: reasoning ?? reasoning_content ?? '',
    calls: legacy
      ? [{ ...function_call }]
      : (tool_calls ?? []).map((call) => ({ id: call.id, ...call.function })),
    legacy,
    finishes: given(
      choice.finish_reason,
      choice.native_finish_reason ?? choice.provider_specific_fields?.native_finish_reason,
    ),
    original: isRecord(raw) ? raw.message : undefined,
  };
}

function messageOf(turn: Turn): Sent {
  if (turn.role === 'tool') return { role: 'tool', tool_call_id: turn.callId, content: turn.text };
  if (turn.role === 'user') {
    const content =
      plainText(turn.parts) ??
      turn.parts.map((part) =>
        'text' in part
          ? { type: 'text' as const, text: part.text }
          : { type: 'image_url' as const, image_url: { url: part.imageUrl } },
      );
    return { role: 'user', content };
  }
  const { text, calls, original } = turn;
  const replayed = Object.entries(isRecord(original) ? original : {}).filter(
    ([field, value]) => REPLAYED.includes(field) && value !== null,
  );
  return {
    role: 'assistant',
    content: text || (calls.length > 0 ? null : ''),
    ...(calls.length > 0 && {
      tool_calls: calls.map(({ id, ...call }) => ({ id, type: 'function' as const, function: call })),
    }),
    ...Object.fromEntries(replayed),
  };
}

function reasoningFields({ kind, reasoning }: KeylessEndpoint): object {
  if (reasoning === null) return {};
  if (typeof reasoning === 'number') return { reasoning: { max_tokens: reasoning } };
  return kind === 'openrouter' ? { reasoning: { effort: reasoning } } : { reasoning_effort: reasoning };
}

export const CHAT: Adapter = {
  route: '/chat/completions',

  settings(endpoint) {
    const { maxTokens, maxTokensParameter, temperature, extraBody } = endpoint;
    return {
      ...(maxTokens !== null && { [maxTokensParameter]: maxTokens }),
      ...(temperature !== null && { temperature }),
      ...extraBody,
      ...reasoningFields(endpoint),
      ...routingFields(endpoint),
    };
  },

  prompt({ system, tools, turns, toolChoice, oneCallAtATime, outputSchema, stateless }, endpoint) {
    const cache = stateless ? cacheMark(endpoint) : undefined;
    const content = cache ? [{ type: 'text' as const, text: system, ...cache.mark }] : system;
    return {
      ...cache?.fields,
      ...(tools.length > 0 && {
        tools: [...tools],
        ...(toolChoice && {
          tool_choice:
            typeof toolChoice === 'string' ? toolChoice : { type: 'function', function: toolChoice },
        }),
        ...(oneCallAtATime && { parallel_tool_calls: false }),
      }),
      ...(outputSchema && {
        response_format: { type: 'json_schema', json_schema: { name: 'output', schema: outputSchema } },
      }),
      messages: [...(system ? [{ role: 'system' as const, content }] : []), ...turns.map(messageOf)],
    } satisfies Omit<Params, 'model'>;
  },

  async connect(options) {
    const { chat } = await openAi(options);
    return (body, how) => chat.completions.create(body as unknown as Params, how).asResponse();
  },

  read(body) {
    const { id, provider, choices } = Reply.parse(body);
    const choice = choices?.[0];
    return {
      id,
      provider,
      error: body.error || choice?.error,
      output: choice && outputOf(choice, Array.isArray(body.choices) && body.choices[0]),
      usage: body.usage,
    };
  },
};
