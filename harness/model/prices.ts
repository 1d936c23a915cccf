import { z } from 'zod';
import type { Endpoint, Price } from './endpoint.js';
import { parseJson } from './json.js';
import { Transport } from './transport.js';

const TIMEOUT_MS = 15_000;

/** Dollars per token, usually as a string, to dollars per million. Routers say -1 for unknown. */
const perMillion = z
  .union([z.number(), z.string().trim().min(1).transform(Number)])
  .pipe(z.number().nonnegative())
  .transform((perToken) => Number((perToken * 1e6).toPrecision(12)));

const Entry = z.object({
  id: z.string(),
  pricing: z.object({
    prompt: perMillion,
    completion: perMillion,
    input_cache_read: perMillion.optional().catch(undefined),
    input_cache_write: perMillion.optional().catch(undefined),
  }),
});
const Listing = z.object({ data: z.array(Entry.optional().catch(undefined)) });

/** The known prices at OpenRouter's `/models`, by model id. Empty if the list cannot be had. */
export async function fetchPrices(
  { baseUrl, apiKey }: Pick<Endpoint, 'baseUrl' | 'apiKey'>,
  signal?: AbortSignal,
): Promise<Map<string, Price>> {
  const transport = new Transport(baseUrl, apiKey);
  const { body } = await transport
    .get('/models', { timeoutMs: TIMEOUT_MS, signal })
    .finally(() => transport.close());
  const prices = new Map<string, Price>();
  for (const entry of Listing.safeParse(parseJson(body)).data?.data ?? []) {
    if (!entry) continue;
    const {
      prompt: input,
      completion: output,
      input_cache_read: cachedInput,
      input_cache_write: cacheWrite,
    } = entry.pricing;
    prices.set(entry.id, {
      input,
      output,
      ...(cachedInput !== undefined && { cachedInput }),
      ...(cacheWrite ? { cacheWrite } : {}),
    });
  }
  return prices;
}
