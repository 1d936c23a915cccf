import { z } from 'zod';
import type { Completion } from './adapter.js';
import type { Attempt, Usage } from './attempt.js';
import type { Price } from './endpoint.js';
import type { Exchange } from './http.js';
import { isRecord, parseJson } from './json.js';
import { billedCount, figure, readUsage } from './usage.js';

export type Bill = Pick<Attempt, 'usage' | 'costUsd' | 'provider' | 'headerCostUsd'>;

/** What Anthropic and OpenAI both charge for a cache write, as a multiple of the price of input. */
const WRITE_PREMIUM = 1.25;
/** Anthropic's, for a write that it keeps for an hour. */
const LONG_WRITE_PREMIUM = 2;
const TICKS_PER_DOLLAR = 1e10;
/** Headers in which a gateway gives the bill, in US dollars. */
const COST_HEADERS = ['x-litellm-response-cost'];

/** What these tokens cost in US dollars. Without a cache price, cached tokens cost the same as others. */
function priceUsage(
  { input, cachedInput, cacheWrite = 0, output }: Usage,
  long: number,
  price: Price,
): number {
  const read = cachedInput * (price.cachedInput ?? price.input);
  const written =
    (cacheWrite - long) * (price.cacheWrite ?? price.input * WRITE_PREMIUM) +
    long * price.input * LONG_WRITE_PREMIUM;
  return ((input - cachedInput - cacheWrite) * price.input + read + written + output * price.output) / 1e6;
}

/** A gateway says zero for a model whose price it does not know, so only more than zero is a bill. */
export function headerCost(headers: Exchange['headers']): number | undefined {
  return COST_HEADERS.map((name) => Number(headers[name])).find((usd) => usd > 0 && Number.isFinite(usd));
}

/** The billed figure where the response gives one, else tokens times a known price, else unknown. */
export function readBill(completion: Completion = {}, price: Price | null, headerCostUsd?: number): Bill {
  const { usage: reported, provider } = completion;
  const usage = readUsage(completion);
  const long = Math.min(billedCount(reported, 'longCacheWrite'), usage?.cacheWrite ?? 0);
  const computed = usage && price ? priceUsage(usage, long, price) : null;
  const ticks = figure(reported, 'ticks');
  const billed = figure(reported, 'dollars') ?? (ticks === undefined ? undefined : ticks / TICKS_PER_DOLLAR);
  let costUsd = billed ?? computed;
  if (isRecord(reported) && reported.is_byok === true) {
    // With the user's own provider key, the bill is only OpenRouter's fee.
    const upstream = figure(reported, 'upstreamDollars') ?? computed;
    costUsd = upstream === null ? null : upstream + (billed ?? 0);
  }
  return {
    usage,
    costUsd: headerCostUsd ?? costUsd,
    ...(headerCostUsd !== undefined && { headerCostUsd }),
    ...(provider ? { provider } : {}),
  };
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
  const usage = {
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
