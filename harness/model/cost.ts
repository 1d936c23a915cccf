import { z } from 'zod';
import type { Attempt, Usage } from './attempt.js';
import type { Completion } from './completion.js';
import type { Price } from './endpoint.js';
import { parseJson } from './json.js';

export type Bill = Pick<Attempt, 'usage' | 'costUsd' | 'provider'>;
type Reported = NonNullable<Completion['usage']>;

function readUsage(reported: Reported): Usage | null {
  const { prompt_tokens: input, completion_tokens: completion, total_tokens: total } = reported;
  // No prompt is empty, so a server that reports zero is not counting.
  if (!input || typeof completion !== 'number') return null;
  // Some servers leave reasoning out of `completion_tokens`, which only the total shows.
  const leftOut = Math.max((total ?? 0) - input - completion, 0);
  const reasoning = reported.completion_tokens_details?.reasoning_tokens ?? leftOut;
  return {
    input,
    cachedInput: Math.min(reported.prompt_tokens_details?.cached_tokens ?? 0, input),
    output: completion + Math.min(reasoning, leftOut),
    reasoning,
  };
}

/** What these tokens cost in US dollars. Without a cache price, cached tokens cost the same as others. */
function priceUsage({ input, cachedInput, output }: Usage, price: Price): number {
  const cached = cachedInput * (price.cachedInput ?? price.input);
  return ((input - cachedInput) * price.input + cached + output * price.output) / 1e6;
}

/** The billed figure where the reply gives one, else tokens times a known price, else unknown. */
export function readBill(completion: Completion | undefined, price: Price | null): Bill {
  const reported: Reported = completion?.usage ?? {};
  const usage = readUsage(reported);
  const computed = usage && price ? priceUsage(usage, price) : null;
  let costUsd = reported.cost ?? computed;
  if (reported.is_byok) {
    // With the user's own provider key, `cost` is only OpenRouter's fee.
    const upstream = reported.cost_details?.upstream_inference_cost ?? computed;
    costUsd = upstream === null ? null : upstream + (reported.cost ?? 0);
  }
  return { usage, costUsd, ...(completion?.provider ? { provider: completion.provider } : {}) };
}

const count = z.number().nonnegative().nullish().catch(undefined);
const Generation = z.object({
  data: z.object({
    total_cost: z.number().nonnegative(),
    upstream_inference_cost: count,
    is_byok: z.boolean().nullish(),
    provider_name: z.string().nullish(),
    native_tokens_prompt: count,
    native_tokens_cached: count,
    native_tokens_completion: count,
    native_tokens_reasoning: count,
  }),
});

/** The bill in a reply of OpenRouter's `/generation`, if it holds one. */
export function readGeneration(body: string, price: Price | null): Bill | undefined {
  const data = Generation.safeParse(parseJson(body)).data?.data;
  if (!data) return undefined;
  const usage: Reported = {
    prompt_tokens: data.native_tokens_prompt,
    prompt_tokens_details: { cached_tokens: data.native_tokens_cached },
    completion_tokens: data.native_tokens_completion,
    completion_tokens_details: { reasoning_tokens: data.native_tokens_reasoning },
    cost: data.total_cost,
    is_byok: data.is_byok,
    cost_details: { upstream_inference_cost: data.upstream_inference_cost },
  };
  return readBill({ provider: data.provider_name, usage }, price);
}
