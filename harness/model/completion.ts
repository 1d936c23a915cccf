import { z } from 'zod';
import { isRecord, parseJson } from './json.js';
import type { Answer } from './types.js';

// Servers disagree on nearly every field, so one that is missing or of another type reads as absent.
const lenient = <T extends z.ZodType>(schema: T) => schema.nullish().catch(undefined);
const text = lenient(z.string());
const amount = lenient(z.number().nonnegative());

const Call = z.object({ name: text, arguments: z.unknown().optional() });
export type Call = z.infer<typeof Call>;

const Message = z.object({
  content: lenient(z.union([z.string(), z.array(z.object({ type: text, text }))])),
  tool_calls: lenient(z.array(z.object({ function: lenient(Call) }).catch({}))),
  function_call: lenient(Call),
});

const Choice = z.object({
  finish_reason: text,
  native_finish_reason: text,
  message: lenient(Message),
  error: z.unknown().optional(),
});
export type Choice = z.infer<typeof Choice>;

const Completion = z.object({
  id: text,
  provider: text,
  error: z.unknown().optional(),
  choices: lenient(z.array(Choice)),
  usage: lenient(
    z.object({
      prompt_tokens: amount,
      completion_tokens: amount,
      total_tokens: amount,
      prompt_tokens_details: lenient(z.object({ cached_tokens: amount })),
      completion_tokens_details: lenient(z.object({ reasoning_tokens: amount })),
      cost: amount,
      is_byok: lenient(z.boolean()),
      cost_details: lenient(z.object({ upstream_inference_cost: amount })),
    }),
  ),
});
export type Completion = z.infer<typeof Completion>;

/** What can be read of a response body, or undefined if it is not a JSON object. */
export function readCompletion(body: string): Completion | undefined {
  const value = parseJson(body);
  // Google's endpoint wraps its errors in a list, and older vLLM puts their fields at the top.
  const top: unknown = Array.isArray(value) ? value[0] : value;
  if (!isRecord(top)) return undefined;
  return Completion.parse(top.object === 'error' ? { error: top } : top);
}

const completions = new WeakMap<Answer, Completion>();

/** Spares the reply parser a second reading of a body that the client has read. */
export function withCompletion(answer: Answer, completion: Completion | undefined): Answer {
  if (completion) completions.set(answer, completion);
  return answer;
}

export function completionOf(answer: Answer): Completion | undefined {
  return completions.get(answer) ?? readCompletion(answer.body);
}

const BAD_FINISH = /malformed_function_call|malformed_tool_call|unexpected_tool_call/i;
const BAD_OUTPUT =
  /tool_use_failed|failed_generation|output_parse_failed|error parsing tool call|failed to parse (tool call|input at pos)|model produced output that does not match/i;

/** Whether the server says that the model wrote a call that it could not parse, under any HTTP status. */
export function reportsBadOutput({ error, choices }: Completion): boolean {
  const choice = choices?.[0];
  if (BAD_FINISH.test(`${choice?.finish_reason} ${choice?.native_finish_reason}`)) return true;
  const reported = error ?? choice?.error;
  return Boolean(reported) && BAD_OUTPUT.test(JSON.stringify(reported));
}

/** A minimal chat completion with one call, so that a script can answer as a model does. */
export function toolCallAnswer(name: string, args: unknown): Answer {
  const call = { type: 'function', function: { name, arguments: JSON.stringify(args) } };
  const choices = [{ finish_reason: 'tool_calls', message: { tool_calls: [call] } }];
  return withCompletion({ status: 200, body: JSON.stringify({ choices }), maxTokens: null }, { choices });
}
