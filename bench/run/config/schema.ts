import { z } from 'zod';
import { HarnessSettings } from '../../../harness/agent/actor/settings.js';
import { EndpointKind, Price, RequestSettings } from '../../../harness/model/endpoint.js';
import { NightlySettings } from './nightly.js';
import { baseUrlProblem } from './url.js';

/** Body fields that `extraBody` may not set, with the setting to use instead where there is one. */
const RESERVED_FIELDS: Readonly<Record<string, string | null>> = {
  model: 'id',
  max_tokens: 'maxTokens',
  max_completion_tokens: 'maxTokens',
  temperature: 'temperature',
  tool_choice: 'toolChoice',
  reasoning_effort: 'reasoning',
  messages: null,
  tools: null,
  stream: null,
  n: null,
};

export const BaseUrl = z.string().superRefine((text, context) => {
  const problem = baseUrlProblem(text);
  if (problem) context.addIssue({ code: 'custom', message: `"baseUrl" ${problem}` });
});

const ExtraBody = RequestSettings.shape.extraBody.superRefine((body, context) => {
  for (const [field, setting] of Object.entries(RESERVED_FIELDS)) {
    if (!Object.hasOwn(body, field)) continue;
    const advice = setting ? `Use the setting "${setting}".` : 'The benchmark depends on it.';
    context.addIssue({
      code: 'custom',
      path: [field],
      message: `"extraBody" cannot set "${field}". ${advice}`,
    });
  }
});

/** What `defaults`, an endpoint and a model may each set. The most specific wins. */
const Settings = z
  .strictObject({ ...RequestSettings.shape, extraBody: ExtraBody, price: Price.nullable() })
  .partial();
export type Settings = z.infer<typeof Settings>;

const EndpointEntry = Settings.extend({
  baseUrl: BaseUrl,
  kind: EndpointKind.optional(),
  apiKeyEnv: z.string().optional(),
});
export type EndpointEntry = z.infer<typeof EndpointEntry>;

/** What the file's `harness`, and a model's, may set. */
const HarnessEntry = HarnessSettings.extend({
  /** A file, relative to the config. Null gives a model the built-in instructions again. */
  instructions: z.string().min(1).nullable(),
  /** As `--director`, which overrides it. */
  director: z.string().min(1),
}).partial();
export type HarnessEntry = z.infer<typeof HarnessEntry>;

const ModelEntry = Settings.extend({
  endpoint: z.string().optional(),
  id: z.string().min(1).optional(),
  harness: HarnessEntry.optional(),
});

/** `bench.config.yaml`. */
export const Config = z.strictObject({
  /** For editors. */
  $schema: z.string().optional(),
  version: z.literal(1).optional(),
  defaults: Settings.default({}),
  harness: HarnessEntry.optional(),
  endpoints: z.record(z.string(), EndpointEntry).default({}),
  models: z.record(z.string(), ModelEntry.default({})).default({}),
  nightly: NightlySettings.optional(),
});
export type Config = z.infer<typeof Config>;

/** The endpoint of a model that names none. An entry of this name replaces the built-in one. */
export const DEFAULT_ENDPOINT = 'openrouter';
