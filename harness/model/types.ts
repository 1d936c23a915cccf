import type { z } from 'zod';

/** What a model is told about a tool. */
export interface ToolSpec {
  readonly name: string;
  readonly description: string;
  readonly args: z.ZodObject;
}

/** One stateless request. `system` and `tools` are the prefix, byte-stable through an episode. */
export interface ModelRequest {
  readonly system: string;
  readonly tools: readonly ToolSpec[];
  readonly user: string;
  /** Someone else's request, sent in place of the rest. A refusal of its content is then its answer. */
  readonly relayed?: Readonly<Record<string, unknown>>;
}

/** A reply that is the model's own, good or bad, exactly as it arrived. */
export interface Answer {
  readonly status: number;
  readonly body: string;
  /** The cap that the request put on output tokens, to tell a reply that was cut off. */
  readonly maxTokens: number | null;
}

/** Anything that answers requests: an endpoint, a baseline, a recording. Throws if the provider broke. */
export type Model = (request: ModelRequest) => Promise<Answer>;

export const INVALID_KINDS = ['no_call', 'truncated', 'malformed', 'unknown_tool', 'bad_arguments'] as const;

/** What the reply parser made of an answer. `repairs` names each liberty that it took. */
export type Decision =
  | {
      readonly kind: 'call';
      readonly tool: string;
      /** Valid against the tool's schema. */
      readonly args: Record<string, unknown>;
      readonly repairs: readonly string[];
    }
  | {
      readonly kind: 'invalid';
      readonly why: (typeof INVALID_KINDS)[number];
      /** Short, and fit to show the model. */
      readonly message: string;
      readonly repairs: readonly string[];
    };
