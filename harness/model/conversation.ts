// A request in no API's own terms. The built-in agent's has one turn; an outside agent's may have many.
import type { WireTool } from './schema.js';

export type Part = { readonly text: string } | { readonly imageUrl: string };

export interface PastCall {
  readonly id: string;
  readonly name: string;
  /** JSON text. */
  readonly arguments: string;
}

export interface AssistantTurn {
  readonly role: 'assistant';
  readonly text: string;
  readonly calls: readonly PastCall[];
  /** The turn as this endpoint sent it, with the signed reasoning that some providers want back. */
  readonly original?: unknown;
}

export type Turn =
  | { readonly role: 'user'; readonly parts: readonly Part[] }
  | AssistantTurn
  | { readonly role: 'tool'; readonly callId: string; readonly text: string };

export interface Conversation {
  readonly system: string;
  readonly tools: readonly WireTool[];
  readonly turns: readonly Turn[];
  /** Absent, the model chooses, which is what every server does when it is not told. */
  readonly toolChoice?: 'required' | 'none' | { readonly name: string } | undefined;
  readonly oneCallAtATime?: boolean | undefined;
  /** The JSON Schema that the reply's text must fit. */
  readonly outputSchema?: Record<string, unknown> | undefined;
  /** Only the tools and the system prompt recur in later requests, so only they are worth caching. */
  readonly stateless?: boolean;
}

/** The text of parts that hold no picture. Servers without vision often take nothing but a string. */
export function plainText(parts: readonly Part[]): string | undefined {
  return parts.every((part) => 'text' in part) ? parts.map((part) => part.text).join('\n') : undefined;
}
