import type { Adapter, Body, Completion } from './adapter.js';
import { CHAT } from './chat.js';
import { isRecord, parseJson } from './json.js';
import { MESSAGES } from './messages.js';
import { RESPONSES } from './responses.js';
import type { Answer } from './types.js';

/** Each API keeps its output in a field of its own, so a stored reply can be read without its run's settings. */
function adapterOf(body: Body): Adapter {
  if (body.choices) return CHAT;
  if (Array.isArray(body.output) || body.object === 'response') return RESPONSES;
  return Array.isArray(body.content) || body.type === 'message' ? MESSAGES : CHAT;
}

/** An error that is not in the `error` field. */
function strayError(body: Body): unknown {
  // Older vLLM, and Mistral.
  if (body.object === 'error') return body;
  // MiniMax, under HTTP 200.
  const { status_code, status_msg } = isRecord(body.base_resp)
    ? body.base_resp
    : { status_code: 0, status_msg: '' };
  return status_code ? { code: status_code, message: status_msg } : undefined;
}

/** What can be read of a response body in any of the APIs, or undefined if it is not a JSON object. */
export function readCompletion(text: string): Completion | undefined {
  const value = parseJson(text);
  // Google's endpoint wraps its errors in a list.
  const body: unknown = Array.isArray(value) ? value[0] : value;
  if (!isRecord(body)) return undefined;
  const completion = adapterOf(body).read(body);
  const error = strayError(body);
  return error ? { ...completion, error } : completion;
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

/** A minimal chat completion with one call, so that a script can answer as a model does. */
export function toolCallAnswer(name: string, args: unknown, text = ''): Answer {
  const call = { name, arguments: JSON.stringify(args) };
  const message = { ...(text && { content: text }), tool_calls: [{ type: 'function', function: call }] };
  const body = JSON.stringify({ choices: [{ finish_reason: 'tool_calls', message }] });
  const output = { text, thinking: '', calls: [call], finishes: ['tool_calls'] };
  return withCompletion({ status: 200, body, maxTokens: null }, { output });
}
