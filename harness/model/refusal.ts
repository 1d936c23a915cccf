import { z } from 'zod';
import { impliedStatus } from './causes.js';
import type { Exchange } from './http.js';
import { clip, isRecord } from './json.js';
import { readRetryAt } from './wait.js';

const optional = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);

const ReportedError = z.object({
  code: z.unknown().optional(),
  type: optional(z.string()),
  param: optional(z.string()),
  message: optional(z.string()),
  details: z.unknown().optional(),
  availability: optional(z.object({ retryable: z.boolean() })),
  metadata: optional(
    z.object({
      raw: z.unknown().optional(),
      error_type: optional(z.string()),
      limit_source: optional(z.string()),
      reasons: optional(z.array(z.string())),
      headers: optional(z.record(z.string(), z.unknown())),
    }),
  ),
});

/** An error from an endpoint, whichever way it was worded. */
export interface Refusal {
  /** The HTTP status, or for an error inside a 200, the code that it carries. */
  readonly code: number;
  /** Every descriptive field, for rules to search. */
  readonly text: string;
  /** The status and the endpoint's own words, for people. */
  readonly summary: string;
  /** The endpoint says that a later try may work. */
  readonly retryable: boolean;
  /** When the endpoint wants the next request, in epoch milliseconds. */
  readonly retryAt: number | undefined;
}

export function readRefusal({ status, headers, body }: Exchange, reported: unknown, now: number): Refusal {
  const error = ReportedError.parse(isRecord(reported) ? reported : { message: reported });
  const { raw, error_type, limit_source, reasons } = error.metadata ?? {};
  // OpenRouter's own message is often just "Provider returned error", with the reason in `raw`.
  const upstream = typeof raw === 'string' ? raw : JSON.stringify(raw);
  const words = [error.message, upstream].filter(Boolean).join(': ') || body;
  const labels = [error.code, error.type, error.param, error_type, limit_source, reasons && 'moderation'];
  // Google names the quota in `details`, and Anthropic the error's own code.
  const details = JSON.stringify(error.details) ?? '';
  const text = clip(
    `${labels.filter((label) => typeof label === 'string').join(' ')} ${words} ${details}`,
    4000,
  );
  const inner = Number(error.code);
  const succeeded = status === null || status < 300;
  const heading = succeeded ? `an error inside HTTP ${status}` : `HTTP ${status}`;
  return {
    code: succeeded ? (inner >= 400 && inner < 600 ? inner : impliedStatus(text)) : status,
    text,
    summary: words.trim() ? `${heading}: ${clip(words, 300)}` : heading,
    retryable: error.availability?.retryable === true || limit_source === 'openrouter_in_flight_budget',
    // A reply under HTTP 200 may echo the prompt, whose words are not the endpoint's.
    retryAt: readRetryAt(
      { ...headers, ...error.metadata?.headers },
      succeeded ? JSON.stringify(reported) : body,
      now,
    ),
  };
}
