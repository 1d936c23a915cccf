// Why a reply ended, in every vendor's spelling.
import type { Completion, Output } from './adapter.js';

/** The first three are the model's own doing, and the next three the provider's. */
export type Finish = 'whole' | 'cut' | 'malformed' | 'outage' | 'filter' | 'context' | 'unknown';

const SPELLINGS: Readonly<Record<Exclude<Finish, 'unknown'>, readonly string[]>> = {
  malformed: [
    'malformed_function_call', // Gemini
    'unexpected_tool_call',
    'too_many_tool_calls',
    'malformed_tool_call',
    'malformed_tool_use', // Bedrock
    'malformed_model_output',
    'schema_enforcement_failed', // Anthropic
  ],
  context: [
    'model_context_window_exceeded', // Anthropic, Bedrock, Z.ai
    'context_length_exceeded',
    'context_window_exceeded',
    'model_length', // Mistral
    'error_limit', // Cohere
  ],
  filter: [
    'content_filter', // OpenAI
    'refusal', // Anthropic's classifiers
    'sensitive', // Z.ai
    'content_filtered', // Bedrock
    'guardrail_intervened',
    'error_toxic', // Cohere
    'safety', // Gemini
    'recitation',
    'language',
    'blocklist',
    'prohibited_content',
    'spii',
    'image_safety',
    'image_prohibited_content',
    'image_recitation',
    'model_armor',
  ],
  outage: [
    'error',
    'network_error', // Z.ai
    'insufficient_system_resource', // DeepSeek
    'abort', // vLLM, SGLang
    'aborted',
    'timeout', // Cohere
    'user_cancel',
    'server_error',
    'failed', // The Responses API's statuses
    'cancelled',
    'queued',
    'in_progress',
  ],
  cut: ['length', 'max_tokens', 'max_output_tokens'],
  whole: [
    'stop',
    'tool_calls',
    'function_call',
    'completed', // The Responses API
    'end_turn', // Anthropic
    'tool_use',
    'stop_sequence',
    'pause_turn',
    'complete', // Cohere
    'tool_call',
    'eos', // Together, TGI
    'eos_token',
    'repetition', // vLLM ends a model that repeats itself
  ],
};

const KINDS = new Map(
  Object.entries(SPELLINGS).flatMap(([kind, names]) => names.map((name) => [name, kind as Finish] as const)),
);

/** Where a gateway and its provider each give a reason, the one that comes first here says more. */
const PRECEDENCE: readonly Finish[] = ['malformed', 'context', 'filter', 'outage', 'cut', 'unknown', 'whole'];

function kindOf(spelled: string): Finish {
  // Google's endpoint joins two, as in "content_filter: SAFETY".
  const names = spelled.toLowerCase().split(/: */);
  return names.map((name) => KINDS.get(name.trim().replace(/[ -]/g, '_'))).findLast(Boolean) ?? 'unknown';
}

/** Undefined if the server gave no reason. */
export function finishOf({ finishes }: Output): Finish | undefined {
  const kinds = finishes.map(kindOf);
  return PRECEDENCE.find((kind) => kinds.includes(kind));
}

const BAD_OUTPUT =
  /tool_use_failed|failed_generation|output_parse_failed|error parsing tool call|failed to parse (tool call|input at pos)|model produced output that does not match/i;

/** Whether the server says that the model wrote a call that it could not parse, under any HTTP status. */
export function reportsBadOutput({ error, output }: Completion): boolean {
  if (output && finishOf(output) === 'malformed') return true;
  return Boolean(error) && BAD_OUTPUT.test(JSON.stringify(error));
}
