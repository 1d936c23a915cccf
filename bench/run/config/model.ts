import { z } from 'zod';
import { matchName } from '../../../harness/contract/text/nearest.js';
import {
  Api,
  DEFAULT_SETTINGS,
  type Endpoint,
  EndpointKind,
  Price,
  RequestSettings,
} from '../../../harness/model/endpoint.js';
import { InputError, Problems } from '../../base/problems.js';
import { BaseUrl, type Config, DEFAULT_ENDPOINT, type EndpointEntry, type Settings } from './schema.js';
import { baseUrlProblem, normaliseBaseUrl, readBaseUrl } from './url.js';

const OPENROUTER: EndpointEntry = {
  baseUrl: 'https://openrouter.ai/api/v1',
  apiKeyEnv: 'OPENROUTER_API_KEY',
};
const ANTHROPIC_URL = 'https://api.anthropic.com/v1';
const MIN_THINKING_TOKENS = 1024;
const FREE_ROUTE_PER_MINUTE = 20;
/** OpenAI's reasoning models refuse `max_tokens`, while Ollama reads nothing else. */
const OPENAI_HOST = /(^|\.)(api\.openai\.com|openai\.azure\.com)$/;

/** All that is needed to call a model again, but for the key. A run stores it. */
export const ModelSettings = z.object({
  /** What results call the model. */
  name: z.string().min(1),
  id: z.string().min(1),
  baseUrl: BaseUrl,
  kind: EndpointKind,
  apiKeyEnv: z.string().nullable(),
  apiKeyRequired: z.boolean(),
  price: Price.nullable(),
  ...RequestSettings.shape,
  /** Release 0.1.0 had only the one. */
  api: Api.default('chat'),
});
export type ModelSettings = z.infer<typeof ModelSettings>;

export interface Sources {
  readonly config: Config;
  /** The `--base-url` flag. */
  readonly baseUrl?: string | undefined;
}

function lookUp<T>(name: string, entries: Record<string, T>): [string, T] | undefined {
  return Object.entries(entries).find(([known]) => matchName(name, [known]) !== undefined);
}

/** `api` is the one that the model's settings give, if they give one. */
export function chooseEndpoint(
  named: string | undefined,
  { config, baseUrl }: Sources,
  api?: Api,
): EndpointEntry & { apiKeyRequired: boolean } {
  const problem = baseUrl === undefined ? undefined : baseUrlProblem(baseUrl);
  if (problem) throw new InputError(`--base-url ${problem}`);
  if (named === undefined && baseUrl !== undefined) {
    const read = readBaseUrl(baseUrl);
    const isAnthropic = [read.api, api].includes('messages') && read.baseUrl === ANTHROPIC_URL;
    return {
      baseUrl,
      apiKeyEnv: isAnthropic ? 'ANTHROPIC_API_KEY' : 'OPENAI_API_KEY',
      apiKeyRequired: false,
    };
  }
  const entry = lookUp(named ?? DEFAULT_ENDPOINT, config.endpoints)?.[1] ?? OPENROUTER;
  const isOpenRouter = normaliseBaseUrl(entry.baseUrl) === OPENROUTER.baseUrl;
  const apiKeyEnv = entry.apiKeyEnv ?? (isOpenRouter ? OPENROUTER.apiKeyEnv : undefined);
  return { ...entry, apiKeyEnv, apiKeyRequired: apiKeyEnv !== undefined };
}

/** What the Messages API would refuse. */
function messagesProblem({ maxTokens, reasoning, extraBody }: ModelSettings): string | undefined {
  if (maxTokens === null) return 'needs a number for "maxTokens".';
  if (reasoning === 'minimal') return 'has no "reasoning: minimal". Use "low".';
  if (typeof reasoning === 'number' && (reasoning < MIN_THINKING_TOKENS || reasoning >= maxTokens))
    return `takes "reasoning" from ${MIN_THINKING_TOKENS} tokens to less than "maxTokens", which is ${maxTokens}.`;
  if (reasoning !== null && (extraBody.thinking !== undefined || extraBody.output_config !== undefined))
    return 'gets its "thinking" and "output_config" from "reasoning", and "extraBody" sets one too. Keep one.';
  return undefined;
}

/** Refuses a setting that would be sent and then ignored or refused. */
function checkHonoured(settings: ModelSettings): void {
  const { name, api, kind, provider, reasoning, extraBody } = settings;
  const problems = new Problems();
  const advice = 'Remove it, or give the model an endpoint with "kind: openrouter".';
  if (kind !== 'openrouter' && provider !== null) {
    problems.add(`${name}: only OpenRouter can pin a "provider". ${advice}`);
  }
  if (kind !== 'openrouter' && api !== 'messages' && typeof reasoning === 'number') {
    problems.add(
      `${name}: only OpenRouter and the Messages API take "reasoning" as a number of tokens. Give an effort, such as "low".`,
    );
  }
  const ofMessages = api === 'messages' && messagesProblem(settings);
  if (ofMessages) problems.add(`${name}: the Messages API ${ofMessages}`);
  if (reasoning !== null && extraBody.reasoning !== undefined) {
    problems.add(`${name}: "reasoning" is set both as a setting and in "extraBody". Keep one.`);
  }
  problems.throwIfAny();
}

/** Where a name from `--models` goes, and how it is asked. */
export function resolveModel(given: string, sources: Sources): ModelSettings {
  const { config } = sources;
  const [name, model] = lookUp(given, config.models) ?? [given.trim(), undefined];
  if (name.trim() === '') throw new InputError('A model name is empty.');
  const endpoint = chooseEndpoint(model?.endpoint, sources, model?.api ?? config.defaults.api);
  const id = model?.id ?? name;
  const { baseUrl, api } = readBaseUrl(endpoint.baseUrl);
  const { hostname } = new URL(baseUrl);
  const kind = endpoint.kind ?? (/(^|\.)openrouter\.ai$/.test(hostname) ? 'openrouter' : 'openai');
  const implied: Settings = {
    ...DEFAULT_SETTINGS,
    price: null,
    ...(OPENAI_HOST.test(hostname) && { maxTokensParameter: 'max_completion_tokens' }),
    ...(kind === 'openrouter' && /:free$/i.test(id) && { requestsPerMinute: FREE_ROUTE_PER_MINUTE }),
  };
  const settings = ModelSettings.parse({
    ...implied,
    ...config.defaults,
    ...(api && { api }),
    ...endpoint,
    ...model,
    extraBody: { ...config.defaults.extraBody, ...endpoint.extraBody, ...model?.extraBody },
    name,
    id,
    kind,
    baseUrl,
    apiKeyEnv: endpoint.apiKeyEnv ?? null,
  });
  checkHonoured(settings);
  return settings;
}

/** Joins stored settings to their key. */
export function toEndpoint(settings: ModelSettings, env: NodeJS.ProcessEnv): Endpoint {
  const { name, apiKeyRequired, ...endpoint } = settings;
  const { apiKeyEnv, baseUrl } = endpoint;
  const apiKey = (apiKeyEnv !== null && env[apiKeyEnv]?.trim()) || null;
  if (apiKey === null && apiKeyRequired) {
    const other = baseUrl === OPENROUTER.baseUrl ? ' For another server, pass --base-url.' : '';
    throw new InputError(
      `The model "${name}" needs a key for ${new URL(baseUrl).host}: set ${apiKeyEnv}.${other}`,
    );
  }
  if (apiKey !== null && /[^ -~]/.test(apiKey)) {
    throw new InputError(
      `${apiKeyEnv} holds a line break or another character that no key has. Set it again.`,
    );
  }
  return { ...endpoint, apiKey };
}
