// Anthropic's Messages API.
import type {
  ContentBlockParam as Block,
  MessageParam,
  MessageCreateParamsNonStreaming as Params,
  ToolChoice,
} from '@anthropic-ai/sdk/resources/messages';
import { z } from 'zod';
import { type Adapter, given, lenient, lenientText } from './adapter.js';
import type { Conversation, Part, Turn } from './conversation.js';
import { routingFields } from './dialects.js';
import type { KeylessEndpoint } from './endpoint.js';
import { isRecord, parseJson } from './json.js';

/** The SDK asks for a later version, which refuses `temperature` and which not every server of this API has. */
export const COMMON_VERSION = '2023-06-01';
const CACHE = { cache_control: { type: 'ephemeral' } } as const;

const ReplyBlock = z.object({
  type: lenientText,
  id: lenientText,
  name: lenientText,
  input: z.unknown().optional(),
  text: lenientText,
  thinking: lenientText,
});

const Reply = z.object({
  id: lenientText,
  provider: lenientText,
  stop_reason: lenientText,
  content: lenient(z.array(ReplyBlock.catch({}))),
});

function blockOf(part: Part): Block {
  if ('text' in part) return { type: 'text', text: part.text };
  const [head, type] = /^data:(image\/\w+);base64,/.exec(part.imageUrl) ?? [];
  if (!head) return { type: 'image', source: { type: 'url', url: part.imageUrl } };
  const data = part.imageUrl.slice(head.length);
  return { type: 'image', source: { type: 'base64', media_type: type as 'image/png', data } };
}

function blocksOf(turn: Turn): Block[] {
  if (turn.role === 'tool') return [{ type: 'tool_result', tool_use_id: turn.callId, content: turn.text }];
  // The API refuses a text block that is blank.
  if (turn.role === 'user')
    return turn.parts.filter((part) => !('text' in part) || part.text.trim()).map(blockOf);
  if (Array.isArray(turn.original)) return turn.original;
  return [
    ...(turn.text.trim() ? [blockOf(turn)] : []),
    ...turn.calls.map(({ id, name, arguments: text }): Block => {
      const input = parseJson(text);
      return { type: 'tool_use', id, name, input: isRecord(input) ? input : {} };
    }),
  ];
}

/** The results of a turn's calls must all be in the one message that follows it. */
function messagesOf(turns: readonly Turn[]): MessageParam[] {
  const messages: { role: 'user' | 'assistant'; content: Block[] }[] = [];
  for (const turn of turns) {
    const role = turn.role === 'assistant' ? 'assistant' : 'user';
    const content = blocksOf(turn);
    const last = messages.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) messages.push({ role, content: [...content] });
  }
  return messages as MessageParam[];
}

function choiceOf({ toolChoice, oneCallAtATime }: Conversation): ToolChoice {
  if (toolChoice === 'none') return { type: 'none' };
  const single = oneCallAtATime && { disable_parallel_tool_use: true };
  if (typeof toolChoice === 'object') return { type: 'tool', ...toolChoice, ...single };
  return { type: toolChoice ? 'any' : 'auto', ...single };
}

function thinkingOf({ reasoning }: KeylessEndpoint): Pick<Params, 'thinking' | 'output_config'> {
  if (reasoning === null) return {};
  if (reasoning === 'none') return { thinking: { type: 'disabled' } };
  if (typeof reasoning === 'number') return { thinking: { type: 'enabled', budget_tokens: reasoning } };
  // The config refuses `minimal`, which this API does not have.
  return { thinking: { type: 'adaptive' }, output_config: { effort: reasoning as 'low' } };
}

/** The SDK prints a notice about an old model with every request. */
function withNoticesTo<T>(notice: (message: string) => void, work: () => T): T {
  const { warn } = console;
  console.warn = (message) => notice(String(message));
  try {
    return work();
  } finally {
    console.warn = warn;
  }
}

export const MESSAGES: Adapter = {
  route: '/messages',

  settings(endpoint) {
    const { maxTokens, temperature, extraBody } = endpoint;
    return {
      max_tokens: maxTokens,
      ...(temperature !== null && { temperature }),
      ...extraBody,
      ...thinkingOf(endpoint),
      ...routingFields(endpoint),
    };
  },

  prompt(conversation, endpoint) {
    const { system, tools, turns, toolChoice, oneCallAtATime, outputSchema, stateless } = conversation;
    return {
      // The tools come before the system prompt, so its mark covers both. A mark on the request covers all of it.
      ...(!stateless && CACHE),
      ...(system && { system: [{ type: 'text', text: system, ...CACHE }] }),
      ...(tools.length > 0 && {
        tools: tools.map(({ function: { name, description, parameters } }) => ({
          name,
          description,
          input_schema: { ...parameters, type: 'object' as const },
        })),
        ...((toolChoice || oneCallAtATime) && { tool_choice: choiceOf(conversation) }),
      }),
      ...(outputSchema && {
        output_config: {
          ...thinkingOf(endpoint).output_config,
          format: { type: 'json_schema', schema: outputSchema },
        },
      }),
      messages: messagesOf(turns),
    } satisfies Omit<Params, 'model' | 'max_tokens'>;
  },

  async connect(options) {
    const { Anthropic } = await import('@anthropic-ai/sdk');
    // The SDK adds the `/v1` itself.
    const baseURL = options.baseURL.replace(/\/v1$/, '');
    const { messages } = new Anthropic({ ...options, baseURL, openTelemetry: false });
    return ({ betas, ...body }, how, notice) => {
      const headers = {
        'anthropic-beta': Array.isArray(betas) ? betas.join() : null,
        'anthropic-version': COMMON_VERSION,
      };
      return withNoticesTo(notice, () =>
        messages.create(body as unknown as Params, { ...how, headers }).asResponse(),
      );
    };
  },

  read(body) {
    const { id, provider, stop_reason, content } = Reply.parse(body);
    const blocks = content ?? [];
    return {
      id,
      provider,
      error: body.error,
      output: {
        text: blocks.map((block) => (block.type === 'text' ? block.text : '')).join(''),
        thinking: given(...blocks.map((block) => block.thinking)).join('\n\n'),
        calls: blocks
          .filter(({ type }) => type === 'tool_use')
          // An object is how this API sends arguments, so it is no repair.
          .map(({ id, name, input }) => ({
            id,
            name,
            arguments: isRecord(input) ? JSON.stringify(input) : input,
          })),
        finishes: given(stop_reason),
        original: body.content,
      },
      usage: body.usage,
      cacheIsApart: true,
    };
  },
};
