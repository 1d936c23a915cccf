import type { ToolSpec } from '../contract/session/tool.js';
import { findIgnoringCase } from './arguments.js';

/** A template's own token: `<|channel|>`, `<｜tool▁sep｜>`, `<tool_call>`, `[TOOL_CALLS]`. */
const TOKEN = /<[^<>]{1,40}>|\[\/?[A-Z_]{1,20}\]/;
/** A namespace, as OpenAI's, Kimi's and Gemini's templates have, and the words before a name in others. */
const PREFIX = /^(?:to=|call:|function=)?(?:(?:functions?|tools?|default_api)[.:/])?/i;
/** The call's index as Kimi writes it, empty brackets, or a token that was cut short. */
const SUFFIX = /(:\d+|\(\)|<.*)$/s;
const MAX_LENGTH = 200;

/** The tool that a name stands for, once the pieces of a chat template are taken off it. */
export function findTool(
  name: string,
  tools: readonly ToolSpec[],
  repairs: Set<string>,
): ToolSpec | undefined {
  const exact = tools.find((tool) => tool.name === name);
  if (exact) return exact;
  // DeepSeek puts the call's type before the name, and gpt-oss its role.
  const pieces = name.slice(0, MAX_LENGTH).split(TOKEN);
  const first =
    pieces.map((piece) => piece.trim()).find((piece) => !/^(function|assistant|)$/.test(piece)) ?? '';
  const bare = first.replace(PREFIX, '').replace(SUFFIX, '').trim();
  const found = findIgnoringCase(
    bare,
    tools.map((tool) => tool.name),
  );
  if (found === undefined) return undefined;
  if (bare !== name) repairs.add('polluted_name');
  if (bare !== found) repairs.add('name_case');
  return tools.find((tool) => tool.name === found);
}
