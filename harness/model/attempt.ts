import { z } from 'zod';
import type { ModelRequest } from './types.js';

/** Tokens. `cachedInput` and `cacheWrite` are parts of `input`, and `reasoning` is part of `output`. */
export const Usage = z.object({
  input: z.number().nonnegative(),
  cachedInput: z.number().nonnegative(),
  cacheWrite: z.number().nonnegative().optional(),
  output: z.number().nonnegative(),
  reasoning: z.number().nonnegative(),
});
export type Usage = z.infer<typeof Usage>;

/** One HTTP request for a model's reply, as traces keep it. */
export const Attempt = z.object({
  /** Counts from 1 within a call. */
  attempt: z.int().positive(),
  /** Null if no response began. */
  status: z.int().nullable(),
  body: z.string(),
  maxTokens: z.int().nullable(),
  /** Whether `status`, `body` and `maxTokens` are the call's `Answer`. */
  accepted: z.boolean(),
  error: z.string().optional(),
  ms: z.number().nonnegative(),
  usage: Usage.nullable(),
  /** Null is unknown, which is not zero. */
  costUsd: z.number().nonnegative().nullable(),
  /** The bill, where it came in a header and so is not in `body`. */
  headerCostUsd: z.number().nonnegative().optional(),
  provider: z.string().optional(),
});
export type Attempt = z.infer<typeof Attempt>;

/** What either hook throws passes through the call untouched. */
export interface AttemptHooks {
  /** Awaited after any queueing, just before an attempt is sent. It may throw to prevent that. */
  before(request: ModelRequest, attempt: number): void | Promise<void>;
  /** Awaited once for every `before` that returned, whatever became of the attempt, before its reply is used. */
  after(attempt: Attempt): void | Promise<void>;
}
