import type { Call } from './completion.js';
import { isRecord, parseJson } from './json.js';

/** Each piece of `text` between `open` and the next `close`. Linear, whatever the text. */
function between(text: string, open: string, close: string): string[] {
  return text
    .split(open)
    .slice(1)
    .filter((piece) => piece.includes(close))
    .map((piece) => piece.slice(0, piece.indexOf(close)));
}

/** Splits `name>rest`, which is what follows `<function=` and `<parameter=`. */
function named(piece: string): [string, string] {
  const end = piece.indexOf('>');
  return [piece.slice(0, Math.max(end, 0)).trim(), piece.slice(end + 1).trim()];
}

function tagCalls(text: string): Call[] {
  return between(text, '<function=', '</function>').map((piece) => {
    const [name, inner] = named(piece);
    const parameters = between(inner, '<parameter=', '</parameter>').map(named);
    return { name, arguments: parameters.length > 0 ? Object.fromEntries(parameters) : inner };
  });
}

function jsonCalls(text: string): Call[] {
  return [parseJson(text)].flat().flatMap((item) => {
    const call = isRecord(item) && isRecord(item.function) ? item.function : item;
    if (!isRecord(call) || typeof call.name !== 'string') return [];
    const args = call.arguments ?? call.parameters;
    return args === undefined ? [] : [{ name: call.name, arguments: args }];
  });
}

/**
 * Calls that a model printed and its server failed to pick up. One rule for all models: outside its
 * thinking, the text either marks a call with `<tool_call>` or `<function=`, or is nothing but the call's
 * JSON, fenced or not. A call that prose merely mentions is not one.
 */
export function printedCalls(content: string): Call[] {
  const afterThinking = content.split('</think>').at(-1) ?? '';
  const text = (afterThinking.split('<think>')[0] ?? '').trim();
  const whole = jsonCalls(text.replace(/^```(?:json)?|```$/gi, ''));
  if (whole.length > 0) return whole;
  const marked = between(text, '<tool_call>', '</tool_call>').flatMap(jsonCalls);
  return marked.length > 0 ? marked : tagCalls(text);
}
