// What each API's adapter does, and the neutral reply that it reads.
import { z } from 'zod';
import type { Conversation } from './conversation.js';
import type { KeylessEndpoint } from './endpoint.js';
import type { SdkOptions, Send } from './sdk.js';

export interface Call {
  readonly id?: string | null | undefined;
  readonly name?: string | null | undefined;
  /** JSON text where all is well, but it may be anything. */
  readonly arguments?: unknown;
}

/** What the model produced, and why it ended. */
export interface Output {
  readonly text: string;
  readonly thinking: string;
  readonly calls: readonly Call[];
  /** The calls came in the chat API's older `function_call` field. */
  readonly legacy?: boolean;
  /** The finish reason as the server spelled it, and then its upstream provider's, if it gives one. */
  readonly finishes: readonly string[];
  /** The assistant's turn as it arrived, for an API that wants it back as it was. */
  readonly original?: unknown;
}

/** A response's body in no API's own terms. */
export interface Completion {
  readonly id?: string | null | undefined;
  readonly provider?: string | null | undefined;
  readonly error?: unknown;
  /** Absent if the body has no place for it, as an error's has not. */
  readonly output?: Output | undefined;
  /** As it arrived. `readBill` knows each vendor's fields. */
  readonly usage?: unknown;
  /** The cached tokens are beside the count of input tokens, not part of it. */
  readonly cacheIsApart?: boolean;
}

export type Body = Record<string, unknown>;

export interface Adapter {
  /** After the base URL. */
  readonly route: string;
  /** The part of a request that the model's settings give. */
  settings(endpoint: KeylessEndpoint): Body;
  /** The rest of the request. */
  prompt(conversation: Conversation, endpoint: KeylessEndpoint): Body;
  /** Loads the vendor's SDK. */
  connect(options: SdkOptions): Promise<Send>;
  read(body: Body): Completion;
}

// Servers disagree on nearly every field, so one that is missing or of another type reads as absent.
export const lenient = <T extends z.ZodType>(schema: T) => schema.nullish().catch(undefined);
export const lenientText = lenient(z.string());

export function given(...texts: (string | null | undefined)[]): string[] {
  return texts.filter((text): text is string => Boolean(text));
}
