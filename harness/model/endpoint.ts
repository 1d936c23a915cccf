import { z } from 'zod';

/** US dollars per million tokens. */
export const Price = z.strictObject({
  input: z.number().nonnegative(),
  output: z.number().nonnegative(),
  cachedInput: z.number().nonnegative().optional(),
  cacheWrite: z.number().nonnegative().optional(),
});
export type Price = z.infer<typeof Price>;

/** OpenAI's chat completions and Responses APIs, and Anthropic's Messages API. */
export const Api = z.enum(['chat', 'responses', 'messages']);
export type Api = z.infer<typeof Api>;

/** How a model is asked. Null leaves a parameter out of the request, or lifts a limit. */
export const RequestSettings = z.object({
  api: Api,
  maxTokens: z.int().positive().nullable(),
  maxTokensParameter: z.enum(['max_tokens', 'max_completion_tokens']),
  temperature: z.number().min(0).max(2).nullable(),
  /** An effort or, on OpenRouter and the Messages API, a budget in tokens. */
  reasoning: z
    .union([z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']), z.int().positive()])
    .nullable(),
  toolChoice: z.enum(['auto', 'required']),
  /** The one OpenRouter provider that may answer. */
  provider: z.string().min(1).nullable(),
  extraBody: z.record(z.string(), z.json()),
  timeoutSeconds: z.number().positive().max(86_400),
  retries: z.int().min(0).max(100),
  retryDelayMs: z.number().min(0).max(60_000),
  concurrency: z.int().positive().nullable(),
  requestsPerMinute: z.number().min(0.01).nullable(),
});
export type RequestSettings = z.infer<typeof RequestSettings>;

/** The settings that every kind of model accepts; docs/models.md gives the reasons. */
export const DEFAULT_SETTINGS: RequestSettings = {
  api: 'chat',
  maxTokens: 8192,
  maxTokensParameter: 'max_tokens',
  temperature: null,
  reasoning: null,
  toolChoice: 'auto',
  provider: null,
  extraBody: {},
  timeoutSeconds: 600,
  retries: 6,
  retryDelayMs: 1000,
  concurrency: null,
  requestsPerMinute: null,
};

/** Whether an endpoint takes OpenRouter's own fields. */
export const EndpointKind = z.enum(['openai', 'openrouter']);

/** One model at one address. It holds the key, so it is never stored. */
export interface Endpoint extends RequestSettings {
  readonly baseUrl: string;
  readonly kind: z.infer<typeof EndpointKind>;
  /** The model's id at this endpoint. */
  readonly id: string;
  readonly apiKey: string | null;
  /** The variable that the key is read from, to name in messages. */
  readonly apiKeyEnv: string | null;
  readonly price: Price | null;
}

/** All that building a request needs. */
export type KeylessEndpoint = Omit<Endpoint, 'apiKey'>;
