import type { Answer } from '../../../harness/model/types.js';

interface Call {
  readonly name: string;
  readonly args: Record<string, unknown>;
}

function answer(message: object): Answer {
  return { status: 200, body: JSON.stringify({ choices: [{ message }] }), maxTokens: null };
}

function calling(name: string, ...args: unknown[]): Answer {
  return answer({ tool_calls: args.map((one) => ({ function: { name, arguments: one } })) });
}

const json = JSON.stringify;
const printed = ({ name, args }: Call): string => json({ name, arguments: args });
const textOf = (value: unknown): string => (typeof value === 'string' ? value : json(value));

function respelled(args: Call['args'], respell: (key: string, value: unknown) => [string, unknown]): string {
  return json(Object.fromEntries(Object.entries(args).map(([key, value]) => respell(key, value))));
}

/**
 * Each way of writing a call that the reply parser repairs. The last three cannot be shown on any call,
 * so they answer with one of their own.
 */
export const SHAPES: Readonly<Record<string, (call: Call) => Answer>> = {
  'object arguments': ({ name, args }) => calling(name, args),
  'double encoding': ({ name, args }) => calling(name, json(json(args))),
  'several calls': ({ name, args }) => calling(name, json(args), '{}'),
  'prefixed name': ({ name, args }) => calling(`functions.${name}:0`, json(args)),
  'upper-case name': ({ name, args }) => calling(name.toUpperCase(), json(args)),
  'upper-case keys': ({ name, args }) =>
    calling(
      name,
      respelled(args, (key, value) => [key.toUpperCase(), value]),
    ),
  'quoted lists': ({ name, args }) =>
    calling(
      name,
      respelled(args, (key, value) => [key, textOf(value)]),
    ),
  'quoted numbers': ({ name, args }) => calling(name, json(args).replace(/:(\d+)/g, ':"$1"')),
  'legacy call': ({ name, args }) => answer({ function_call: { name, arguments: json(args) } }),
  'printed JSON': (call) => answer({ content: printed(call) }),
  'fenced JSON': (call) => answer({ content: `<think>Well.</think>\`\`\`json\n${printed(call)}\n\`\`\`` }),
  'tool_call tag': (call) => answer({ content: `Here: <tool_call>${printed(call)}</tool_call>` }),
  'function tag': ({ name, args }) => {
    const parameters = Object.entries(args).map(
      ([key, value]) => `<parameter=${key}>${textOf(value)}</parameter>`,
    );
    return answer({ content: `<function=${name}>${parameters.join('')}</function>` });
  },
  'empty arguments': () => calling('inspect', ''),
  'null for an option': () => calling('inspect', json({ x: null, y: null })),
  'upper-case choice': () => calling('stop', json({ status: 'GIVE_UP' })),
};
