// The line protocol between `bench env` and the Python package. docs/python.md describes it.
import { z } from 'zod';
import { isRecord, parseJson } from '../../../harness/model/json.js';
import { release } from '../../base/paths.js';
import { InputError } from '../../base/problems.js';
import type { Claim } from '../../env/env.js';

export const PROTOCOL = 1;
const MAX_ACTION_LENGTH = 100_000;

const Request = z.discriminatedUnion('op', [
  z.object({
    op: z.literal('open'),
    /** As `createEnv` takes them. */
    options: z.unknown(),
    /** The folder of the run in which episodes are stored, and the agent's name there. */
    out: z.string().min(1).optional(),
    name: z.string().trim().min(1).default('agent'),
  }),
  z.object({ op: z.literal('list'), paths: z.array(z.string()), tags: z.array(z.string()) }),
  z.object({ op: z.literal('reset'), seed: z.int().min(0).optional(), trial: z.int().min(1).optional() }),
  z.object({ op: z.literal('step'), action: z.string() }),
  z.object({ op: z.literal('picture') }),
  z.object({ op: z.literal('snapshot') }),
  z.object({ op: z.literal('restore'), snapshot: z.unknown() }),
  z.object({ op: z.literal('finish') }),
  z.object({ op: z.literal('close') }),
]);
export type Request = z.infer<typeof Request>;
export type RequestTo<Op extends Request['op']> = Extract<Request, { op: Op }>;

export function parseRequest(line: string): Request {
  const value = parseJson(line);
  if (isRecord(value) && (value.op === 'open' || value.op === 'list') && value.protocol !== PROTOCOL) {
    throw new InputError(
      `Release ${release()} of bench speaks protocol ${PROTOCOL}, and the Python package speaks another. Install both from the same release.`,
    );
  }
  const request = Request.safeParse(value);
  if (!request.success) throw new InputError(z.prettifyError(request.error));
  return request.data;
}

const Action = z.object({ tool: z.string(), args: z.unknown().optional() });

/** Any text is a decision. One that is no call is invalid, and counts against the limit. */
export function decisionOf(action: string): Claim {
  const tooLong = action.length > MAX_ACTION_LENGTH;
  const call = tooLong ? undefined : Action.safeParse(parseJson(action)).data;
  if (call) return { kind: 'call', tool: call.tool, args: call.args };
  const message = tooLong
    ? `An action has at most ${MAX_ACTION_LENGTH} characters.`
    : 'An action is the JSON text {"tool": NAME, "args": {...}}.';
  return { kind: 'invalid', why: 'malformed', message, repairs: [] };
}
