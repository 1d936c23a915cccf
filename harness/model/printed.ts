// Calls that a model printed in its family's own format, and that its server failed to pick up.
import type { Call } from './adapter.js';
import { isRecord, parseJson } from './json.js';
import { leadingGroup, readLiteral } from './literals.js';

/** Only the first call is played, and no tool has this many arguments. A model may repeat a token for pages. */
const MAX_PIECES = 64;

/** What follows each `marker`, up to the next. Every reader here is linear, whatever the text. */
function after(text: string, marker: string | RegExp): string[] {
  return text.split(marker, MAX_PIECES).slice(1);
}

function between(text: string, open: string, close: string): string[] {
  return after(text, open)
    .filter((piece) => piece.includes(close))
    .map((piece) => piece.slice(0, piece.indexOf(close)));
}

/** Splits at the first `separator`. Without one, all of it is the first part. */
function cut(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text.trim(), ''] : [text.slice(0, at).trim(), text.slice(at + separator.length).trim()];
}

/** The JSON that `text` starts with, fenced or not. Otherwise the text, for the reply parser to refuse. */
function leadingJson(text: string): string {
  const bare = text.trimStart().replace(/^```(?:json)?\s*/i, '');
  return leadingGroup(bare) ?? bare.trim();
}

/** Unless a token marks it as a call, JSON that has a name and no arguments may be anything. */
function jsonCalls(text: string, isMarked: boolean): Call[] {
  const value = parseJson(text);
  return [isRecord(value) && value.tool_calls ? value.tool_calls : value].flat().flatMap((item) => {
    const call = isRecord(item) && isRecord(item.function) ? item.function : item;
    const name = isRecord(call) && (call.name ?? call.tool_name);
    if (!isRecord(call) || typeof name !== 'string') return [];
    const args = call.arguments ?? call.parameters;
    return args === undefined && !isMarked ? [] : [{ name, arguments: args }];
  });
}

/** `[name(key=value), ...]`, or one such call with no list around it. */
function pythonCalls(text: string): Call[] {
  const calls: Call[] = [];
  let rest = text
    .trim()
    .replace(/^\[(.*)\]$|^print\((.*)\)$/s, '$1$2')
    .trim();
  while (rest) {
    const name = /^[\w.]{1,80}(?=\()/.exec(rest)?.[0];
    const group = name && leadingGroup(rest.slice(name.length));
    const args = group && readLiteral(`{${group.slice(1, -1)}}`);
    if (!name || !group || !isRecord(args)) return [];
    calls.push({ name, arguments: args });
    rest = rest.slice(name.length + group.length).replace(/^\s*,?\s*/, '');
  }
  return calls;
}

const attribute = (tag: string): string => /^\s*name=["']([^"']*)/.exec(tag)?.[1] ?? '';

/** Tokens that a list of calls or one call follows, in JSON or as Python. */
const OPENERS = new RegExp(
  [
    '<tool_calls?>', // Hermes, Qwen, Hunyuan, Jamba
    '<\\|tool_call\\|>', // Granite, Phi-4
    '\\bfunctools(?=\\[)', // Phi-4-mini
    '\\[TOOL_CALLS\\]', // Mistral, to its seventh tokenizer
    '<TOOLCALL>', // Nemotron
    '<\\|python_(?:tag|start)\\|>', // Llama
    '<\\|tool_call_start\\|>', // LFM
    '<\\|START_ACTION\\|>', // Command
    '<\\|action_start\\|> ?<\\|plugin\\|>', // InternLM
    '<function_calls?>', // OLMo, Granite 20B
    '<longcat_tool_call>',
    '\\[TOOL_REQUEST\\]', // LM Studio's own, for a model with no template
    '```tool_(?:code|call)', // Gemma 3, Gemini
  ].join('|'),
);

/** Each reads one format. The first that finds a call applies. */
const FORMATS: Readonly<Record<string, (text: string) => Call[]>> = {
  'nothing but the call': (text) => {
    const bare = text.replace(/^```(?:json|python)?|```$/gi, '').trim();
    // Without the list, a line of prose such as "wait()" would be a call.
    return [...jsonCalls(bare, false), ...(bare.startsWith('[') ? pythonCalls(bare) : [])];
  },
  'a token, then JSON or Python': (text) =>
    after(text, OPENERS).flatMap((piece) => {
      const calls = jsonCalls(leadingJson(piece), true);
      return calls.length > 0 ? calls : pythonCalls(piece.split(/<[/|]|```/)[0] ?? '');
    }),
  'Qwen3-Coder, Llama 3.1, Seed': (text) =>
    between(text, '<function=', '</function>').map((piece) => {
      const [name, inner] = cut(piece, '>');
      const parameters = between(inner, '<parameter=', '</parameter>').map((one) => cut(one, '>'));
      return { name, arguments: parameters.length > 0 ? Object.fromEntries(parameters) : inner };
    }),
  GLM: (text) =>
    between(text, '<tool_call>', '</tool_call>').flatMap((piece) => {
      const [name] = cut(piece, '<arg_key>');
      const pairs = between(piece, '<arg_key>', '</arg_value>').map((pair) => [
        cut(pair, '</arg_key>')[0],
        cut(pair, '<arg_value>')[1],
      ]);
      return /^[\w.]+$/.test(name) ? [{ name, arguments: Object.fromEntries(pairs) }] : [];
    }),
  'MiniMax, Claude, DeepSeek V3.2': (text) =>
    between(text.replace(/(<\/?)[|｜]+DSML[|｜]+ ?/g, '$1'), '<invoke', '</invoke>').map((piece) => {
      const parameters = between(piece, '<parameter', '</parameter>').map((one) => [
        attribute(one),
        cut(one, '>')[1],
      ]);
      return { name: attribute(piece), arguments: Object.fromEntries(parameters) };
    }),
  'Mistral, from its eleventh tokenizer': (text) =>
    after(text, '[TOOL_CALLS]').flatMap((piece) => {
      const [head, name] = /^\s*([\w.]+)(?:\[CALL_ID\]\w*)?(?:\[ARGS\]|(?=\{))/.exec(piece) ?? [];
      return head ? [{ name, arguments: leadingJson(piece.slice(head.length)) }] : [];
    }),
  Kimi: (text) =>
    between(text, '<|tool_call_begin|>', '<|tool_call_end|>').map((piece) => {
      const [name, args] = cut(piece, '<|tool_call_argument_begin|>');
      return { name: name.replace(/^functions\.|:\d+$/g, ''), arguments: args };
    }),
  'DeepSeek V3, R1 and V3.1': (text) =>
    between(text, '<｜tool▁call▁begin｜>', '<｜tool▁call▁end｜>').map((piece) => {
      const parts = cut(piece, '<｜tool▁sep｜>');
      const [name, args] = parts[0] === 'function' ? cut(parts[1], '\n') : parts;
      return { name, arguments: leadingJson(args) };
    }),
  'gpt-oss': (text) =>
    after(text, 'to=functions.').flatMap((piece) => {
      const [head, args] = cut(piece, '<|message|>');
      return args ? [{ name: /^\w*/.exec(head)?.[0], arguments: leadingJson(args) }] : [];
    }),
  'Gemma 4, FunctionGemma': (text) =>
    after(text, /(?:<\|tool_call>|<start_function_call>)\s*call:/).map((piece) => {
      const [name, rest] = cut(piece.split(/<tool_call\|>|<end_function_call>/)[0] ?? '', '{');
      return { name, arguments: readLiteral(`{${rest}`) ?? rest };
    }),
};

/** Where each family's thinking opens and closes. */
const THINKING = [
  ['<think>', '</think>'],
  ['[THINK]', '[/THINK]'],
  ['<seed:think>', '</seed:think>'],
  ['<|channel>thought', '<channel|>'],
  ['<|START_THINKING|>', '<|END_THINKING|>'],
] as const;

/**
 * One rule for all models: outside its thinking, the text either marks a call as some family's template does,
 * or is nothing but the call. A call that prose merely mentions is not one.
 */
export function printedCalls(content: string): Call[] {
  const text = THINKING.reduce(
    (rest, [open, close]) => rest.split(close).at(-1)?.split(open)[0] ?? '',
    content,
  ).trim();
  for (const read of Object.values(FORMATS)) {
    const calls = read(text);
    if (calls.length > 0) return calls;
  }
  return [];
}
