import type { z } from 'zod';
import type { Decision, INVALID_KINDS } from '../contract/session/decision.js';
import { checkArgs, type ToolSpec } from '../contract/session/tool.js';
import { decodeArguments, findIgnoringCase, repairValue } from './arguments.js';
import { type Call, type Choice, completionOf, reportsBadOutput } from './completion.js';
import { clip, isRecord } from './json.js';
import { printedCalls } from './printed.js';
import { wireTool } from './schema.js';
import type { Answer } from './types.js';

const NAME_PREFIX = /^(functions?|tools?|default_api)[.:/]/i;
/** Control tokens, and the call's index as Kimi writes it. */
const NAME_SUFFIX = /<\|.*|:\d+$/s;
const MAX_ISSUES = 3;

function findTool(name: string, tools: readonly ToolSpec[], repairs: Set<string>): ToolSpec | undefined {
  const exact = tools.find((tool) => tool.name === name);
  if (exact) return exact;
  const bare = name.trim().replace(NAME_PREFIX, '').replace(NAME_SUFFIX, '').trim();
  const found = findIgnoringCase(
    bare,
    tools.map((tool) => tool.name),
  );
  if (found === undefined) return undefined;
  if (bare !== name) repairs.add('polluted_name');
  if (bare !== found) repairs.add('name_case');
  return tools.find((tool) => tool.name === found);
}

function callsOf({ message }: Choice, repairs: Set<string>): Call[] {
  if (message?.tool_calls?.length) return message.tool_calls.map((call) => call.function ?? {});
  if (message?.function_call?.name) {
    repairs.add('legacy_call');
    return [message.function_call];
  }
  const content = message?.content ?? '';
  const parts =
    typeof content === 'string' ? [content] : content.map((part) => (part.type === 'text' ? part.text : ''));
  const printed = printedCalls(parts.join(''));
  if (printed.length > 0) repairs.add('printed_call');
  // A call printed as text always has its arguments as an object, so that is not counted as a second repair.
  return printed.map((call) =>
    isRecord(call.arguments) ? { ...call, arguments: JSON.stringify(call.arguments) } : call,
  );
}

function describeIssues({ issues }: z.ZodError): string {
  const lines = issues.slice(0, MAX_ISSUES).map(({ path, message }) => {
    const problem = clip(
      message.replace(/^Invalid input: /, '').replace('received undefined', 'but it is missing'),
      120,
    );
    return path.length > 0 ? `${clip(path.join('.'), 40)}: ${problem}` : problem;
  });
  return lines.join('; ') + (issues.length > MAX_ISSUES ? `; and ${issues.length - MAX_ISSUES} more` : '');
}

/** Turns a reply into one valid call, or says why there is none. The same rules apply to every model. */
export function parseReply(answer: Answer, tools: readonly ToolSpec[]): Decision {
  const repairs = new Set<string>();
  const invalid = (why: (typeof INVALID_KINDS)[number], message: string): Decision => ({
    kind: 'invalid',
    why,
    message,
    repairs: [...repairs],
  });
  const truncated = (): Decision =>
    invalid('truncated', 'The reply hit the token limit before its call was whole.');

  const completion = completionOf(answer);
  const choice = completion?.choices?.[0];
  if (!completion || !choice || reportsBadOutput(completion)) {
    return invalid('malformed', 'The reply could not be read as a tool call.');
  }

  const spare = (answer.maxTokens ?? Infinity) - (completion.usage?.completion_tokens ?? 0);
  const [call, ...others] = callsOf(choice, repairs);
  // Some servers close JSON that the token cap cut off, and report it as finished. So when a reply reaches the
  // cap, a call is trusted only if another call follows it.
  if (others.length === 0 && (choice.finish_reason === 'length' || spare === 0)) return truncated();
  // A token count above the cap may include reasoning that the cap does not limit. It counts as a cut-off only if
  // the call is also broken.
  if (!call)
    return spare < 0 ? truncated() : invalid('no_call', 'No tool was called. Reply with one tool call.');
  if (others.length > 0) repairs.add('several_calls');

  if (!call.name) return invalid('malformed', 'The call names no tool.');
  const tool = findTool(call.name, tools, repairs);
  if (!tool) return invalid('unknown_tool', `There is no tool "${clip(call.name, 40)}".`);

  const decoded = decodeArguments(call.arguments, repairs);
  if (!decoded) {
    return spare < 0
      ? truncated()
      : invalid('malformed', `The arguments of ${tool.name} are not a JSON object.`);
  }
  const args = checkArgs(tool.args, repairValue(decoded, wireTool(tool).function.parameters, repairs));
  if (!args.success)
    return invalid('bad_arguments', `Bad arguments for ${tool.name}: ${describeIssues(args.error)}.`);
  return { kind: 'call', tool: tool.name, args: args.data, repairs: [...repairs] };
}
