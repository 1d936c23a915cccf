// Where each vendor puts its counts and its bill, within a reply's `usage`.
import type { Completion } from './adapter.js';
import type { Usage } from './attempt.js';
import { isRecord } from './json.js';

const paths = (...dotted: string[]): string[][] => dotted.map((path) => path.split('.'));

const FIELDS = {
  input: paths('prompt_tokens', 'input_tokens'),
  output: paths('completion_tokens', 'output_tokens'),
  total: paths('total_tokens'),
  reasoning: paths(
    'completion_tokens_details.reasoning_tokens',
    'output_tokens_details.reasoning_tokens',
    'output_tokens_details.thinking_tokens', // Anthropic
    'reasoning_tokens', // SGLang, Together
  ),
  cacheRead: paths(
    'prompt_tokens_details.cached_tokens',
    'input_tokens_details.cached_tokens',
    'cache_read_input_tokens', // Anthropic, and gateways to it
    'prompt_cache_hit_tokens', // DeepSeek
    'cached_tokens', // Moonshot, Together
    'num_cached_tokens', // Mistral
  ),
  cacheWrite: paths(
    'prompt_tokens_details.cache_write_tokens',
    'input_tokens_details.cache_write_tokens',
    'cache_creation_input_tokens', // Anthropic, and gateways to it
    'prompt_tokens_details.cache_creation_tokens', // LiteLLM
    'prompt_tokens_details.cache_creation_input_tokens', // Alibaba
  ),
  /** The part of the writes that Anthropic keeps for an hour. */
  longCacheWrite: paths('cache_creation.ephemeral_1h_input_tokens'),
  dollars: paths(
    'cost', // OpenRouter, Vercel
    'cost.total_cost', // Perplexity
    'estimated_cost', // DeepInfra
  ),
  /** xAI's unit: ten billion to the dollar. */
  ticks: paths('cost_in_usd_ticks'),
  /** With the user's own provider key at OpenRouter, what that provider charges. */
  upstreamDollars: paths('cost_details.upstream_inference_cost'),
};

/** The first that is above zero, since a gateway may fill the usual field with a zero beside the vendor's own. */
export function figure(usage: unknown, name: keyof typeof FIELDS): number | undefined {
  let zero: 0 | undefined;
  for (const path of FIELDS[name]) {
    let value = usage;
    for (const step of path) value = isRecord(value) ? value[step] : undefined;
    if (typeof value === 'number' && value > 0 && Number.isFinite(value)) return value;
    if (value === 0) zero = 0;
  }
  return zero;
}

/** A count with what Anthropic bills for compacting the context, which it lists apart and leaves out of its totals. */
export function billedCount(usage: unknown, name: keyof typeof FIELDS): number {
  const steps: unknown[] = isRecord(usage) && Array.isArray(usage.iterations) ? usage.iterations : [];
  return steps
    .filter((step) => isRecord(step) && step.type === 'compaction')
    .reduce<number>((sum, step) => sum + (figure(step, name) ?? 0), figure(usage, name) ?? 0);
}

export function readUsage({ usage, cacheIsApart }: Completion): Usage | null {
  if (figure(usage, 'input') === undefined || figure(usage, 'output') === undefined) return null;
  const counted = billedCount(usage, 'input');
  const completion = billedCount(usage, 'output');
  const read = billedCount(usage, 'cacheRead');
  const written = billedCount(usage, 'cacheWrite');
  // A gateway to Anthropic may pass its counts on as they were, which shows when the parts exceed the whole.
  const input = cacheIsApart || read + written > counted ? counted + read + written : counted;
  // No prompt is empty, so a server that reports zero is not counting.
  if (input === 0) return null;
  // Some servers leave reasoning out of the output, which only the total shows.
  const leftOut = Math.max((figure(usage, 'total') ?? 0) - input - completion, 0);
  const reasoning = figure(usage, 'reasoning') ?? leftOut;
  return {
    input,
    cachedInput: read,
    ...(written > 0 && { cacheWrite: written }),
    output: completion + Math.min(reasoning, leftOut),
    reasoning,
  };
}
