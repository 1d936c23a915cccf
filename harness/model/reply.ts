import type { z } from 'zod';
import type { Decision, INVALID_KINDS } from '../contract/session/decision.js';
import { checkArgs, type ToolSpec } from '../contract/session/tool.js';
import type { Call, Output } from './adapter.js';
import { decodeArguments, repairValue } from './arguments.js';
import { completionOf } from './completion.js';
import { finishOf, reportsBadOutput } from './finish.js';
import { clip, isRecord } from './json.js';
import { findTool } from './names.js';
import { printedCalls } from './printed.js';
import { wireTool } from './schema.js';
import type { Answer } from './types.js';
import { figure } from './usage.js';

const MAX_ISSUES = 3;

function callsOf({ calls, legacy, text }: Output, repairs: Set<string>): readonly Call[] {
  if (legacy) repairs.add('legacy_call');
  if (calls.length > 0) return calls;
  const printed = printedCalls(text);
  if (printed.length > 0) repairs.add('printed_call');
  // A call printed as text may have its arguments as an object, so that is not counted as a second repair.
  return printed.map((call) =>
    isRecord(call.arguments) ? { ...call, arguments: JSON.stringify(call.arguments) } : call,
  );
}

function notAnObject({ name }: ToolSpec): string {
  return `The arguments of ${name} are not a JSON object.`;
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
  const output = completion?.output;
  if (!completion || !output || reportsBadOutput(completion)) {
    return invalid('malformed', 'The reply could not be read as a tool call.');
  }

  const spare = (answer.maxTokens ?? Infinity) - (figure(completion.usage, 'output') ?? 0);
  const [call, ...others] = callsOf(output, repairs);
  // Some servers close JSON that the token cap cut off, and report it as finished. So when a reply reaches the
  // cap, a call is trusted only if another call follows it.
  if (others.length === 0 && (finishOf(output) === 'cut' || spare === 0)) return truncated();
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
    return spare < 0 ? truncated() : invalid('malformed', notAnObject(tool));
  }
  const args = checkArgs(tool.args, repairValue(decoded, wireTool(tool).function.parameters, repairs));
  if (!args.success)
    return invalid('bad_arguments', `Bad arguments for ${tool.name}: ${describeIssues(args.error)}.`);
  return { kind: 'call', tool: tool.name, args: args.data, repairs: [...repairs] };
}

/**
 * A call that came from outside, over MCP or from a program, with the repairs that a reply's call gets.
 * The referee then refuses an unknown tool or bad arguments.
 */
export function repairCall(name: string, args: unknown, tools: readonly ToolSpec[]): Decision {
  const repairs = new Set<string>();
  const tool = findTool(name, tools, repairs);
  // Here an object is the usual form, and leaving it out is allowed.
  const decoded = isRecord(args) ? args : args === undefined ? {} : decodeArguments(args, repairs);
  if (!tool) return { kind: 'call', tool: name, args: decoded ?? {}, repairs: [] };
  if (!decoded)
    return { kind: 'invalid', why: 'malformed', message: notAnObject(tool), repairs: [...repairs] };
  const repaired = repairValue(decoded, wireTool(tool).function.parameters, repairs);
  return {
    kind: 'call',
    tool: tool.name,
    args: isRecord(repaired) ? repaired : decoded,
    repairs: [...repairs],
  };
}
