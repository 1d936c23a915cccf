import { z } from 'zod';
import type { Exchange } from './http.js';
import { clip, isRecord } from './json.js';

const optional = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);

const ReportedError = z.object({
  code: z.unknown().optional(),
  type: optional(z.string()),
  param: optional(z.string()),
  message: optional(z.string()),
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

function readRetryAt(headers: Record<string, unknown>, now: number): number | undefined {
  const byName = new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), String(value)]));
  const after = byName.get('retry-after') ?? '';
  const reset = byName.get('x-ratelimit-remaining') === '0' ? Number(byName.get('x-ratelimit-reset')) : 0;
  const times = [
    now + Number(byName.get('retry-after-ms')),
    /^\d+(\.\d+)?$/.test(after) ? now + Number(after) * 1000 : Date.parse(after),
    reset < 1e11 ? reset * 1000 : reset,
  ];
  return times.find((time) => time > now && !Number.isNaN(new Date(time).getTime()));
}

export function readRefusal({ status, headers, body }: Exchange, reported: unknown, now: number): Refusal {
  const error = ReportedError.parse(isRecord(reported) ? reported : { message: reported });
  const { raw, error_type, limit_source, reasons } = error.metadata ?? {};
  // OpenRouter's own message is often just "Provider returned error", with the reason in `raw`.
  const upstream = typeof raw === 'string' ? raw : JSON.stringify(raw);
  const words = [error.message, upstream].filter(Boolean).join(': ') || body;
  const inner = Number(error.code);
  const succeeded = status === null || status < 300;
  const code = succeeded ? (inner >= 400 && inner < 600 ? inner : 502) : status;
  const labels = [error.code, error.type, error.param, error_type, limit_source, reasons && 'moderation'];
  const heading = succeeded ? `an error inside HTTP ${status}` : `HTTP ${status}`;
  return {
    code,
    text: clip(`${labels.filter((label) => typeof label === 'string').join(' ')} ${words}`, 2000),
    summary: words.trim() ? `${heading}: ${clip(words, 300)}` : heading,
    retryable: error.availability?.retryable === true || limit_source === 'openrouter_in_flight_budget',
    retryAt: readRetryAt({ ...headers, ...error.metadata?.headers }, now),
  };
}
