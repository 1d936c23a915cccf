// The meter's side of each API: it reads an agent's request, and writes the reply that the agent's client expects.
import { z } from 'zod';
import type { Body } from '../../../harness/model/adapter.js';
import type { Usage } from '../../../harness/model/attempt.js';
import type { Conversation, Part, PastCall, Turn } from '../../../harness/model/conversation.js';
import type { Finish } from '../../../harness/model/finish.js';
import type { WireSchema, WireTool } from '../../../harness/model/schema.js';

/** A reply that came in another API. */
export interface Translated {
  readonly id: string;
  readonly model: string;
  readonly text: string;
  readonly calls: readonly PastCall[];
  readonly finish: Finish | undefined;
  readonly usage: Usage;
}

export interface Front {
  /** What any request must have, whichever API it goes on in. */
  readonly request: z.ZodType<Body>;
  /** Throws a `ZodError` for what other APIs have no place for. */
  conversation(request: Body): Conversation;
  reply(reply: Translated): object;
  /** A whole reply as the server-sent events that a streaming client expects. */
  events(reply: unknown, request: Body): string;
}

export const Schema = z.record(z.string(), z.unknown());

/** For a field that only its own API has. */
export const Absent = z.null('no other API has it').optional();

export function toolOf(tool: {
  name: string;
  description?: string | null | undefined;
  parameters?: Record<string, unknown> | null | undefined;
}): WireTool {
  const parameters = (tool.parameters ?? { type: 'object', properties: {} }) as WireSchema;
  return { type: 'function', function: { name: tool.name, description: tool.description ?? '', parameters } };
}

/** Content that is a string or a list of parts. */
export function contentOf(part: z.ZodType<Part>): z.ZodType<Part[]> {
  return z.preprocess(
    (content) => (typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? [])),
    z.array(part),
  );
}

export function textOf(parts: readonly Part[]): string {
  return parts.flatMap((part) => ('text' in part ? [part.text] : [])).join('\n');
}

/** The chat API has no place for a picture in a tool's result, so it follows as the user's. */
export function resultTurns(callId: string, parts: readonly Part[]): Turn[] {
  const pictures = parts.filter((part) => 'imageUrl' in part);
  const result: Turn = { role: 'tool', callId, text: textOf(parts) };
  return pictures.length > 0 ? [result, { role: 'user', parts: pictures }] : [result];
}

/** Events that are named for their `type`, as the Responses and Messages APIs send them. */
export function namedEvents(events: readonly { readonly type: string }[]): string {
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
}
