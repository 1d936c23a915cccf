// What some providers want in a request, beyond their API's own fields.
import type { KeylessEndpoint } from './endpoint.js';
import { isRecord } from './json.js';

/** OpenRouter's own fields, for any of its APIs. */
export function routingFields({ kind, provider, extraBody }: KeylessEndpoint): Record<string, unknown> {
  if (kind !== 'openrouter') return {};
  return {
    // Otherwise OpenRouter cuts the middle out of a prompt to fit a small context.
    plugins: extraBody.plugins ?? [{ id: 'context-compression', enabled: false }],
    provider: {
      // Otherwise OpenRouter may route to a provider that ignores a setting.
      require_parameters: true,
      ...(isRecord(extraBody.provider) && extraBody.provider),
      ...(provider !== null && { order: [provider], allow_fallbacks: false }),
    },
  };
}

interface CacheMark {
  readonly baseUrl: RegExp;
  readonly id: RegExp;
  /** Goes on the system prompt's text. */
  readonly mark: object;
  /** Goes in the body. */
  readonly fields?: object;
}

/** On OpenAI's two APIs, the models that cache a prefix only where it is marked. The rest find it by themselves. */
const CACHE_MARKS: readonly CacheMark[] = [
  {
    baseUrl: /^https:\/\/openrouter\.ai\//,
    id: /^anthropic\//,
    mark: { cache_control: { type: 'ephemeral' } },
  },
  {
    // From GPT-5.6, an unmarked request pays to cache its view as well, which no later request repeats.
    baseUrl: /^https:\/\/api\.openai\.com\//,
    id: /^gpt-(5\.([6-9]|\d\d)|[6-9])/,
    mark: { prompt_cache_breakpoint: { mode: 'explicit' } },
    fields: { prompt_cache_options: { mode: 'explicit' } },
  },
];

export function cacheMark({ baseUrl, id }: KeylessEndpoint): CacheMark | undefined {
  return CACHE_MARKS.find((row) => row.id.test(id) && row.baseUrl.test(baseUrl));
}
