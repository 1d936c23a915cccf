import type { Endpoint } from '../../../harness/model/endpoint.js';
import { COMMON_VERSION } from '../../../harness/model/messages.js';
import { Transport } from '../../../harness/model/transport.js';
import { InputError } from '../../base/problems.js';
import { loadConfig } from '../../run/config/load.js';
import { type ModelSettings, resolveModel, toEndpoint } from '../../run/config/model.js';
import { Config, DEFAULT_ENDPOINT } from '../../run/config/schema.js';
import { type Check, ok } from './check.js';

const TIMEOUT_MS = 10_000;

/**
 * Sends a request that costs nothing. OpenRouter lists its models without a key, so there it calls `/key`
 * instead.
 */
async function contact(name: string, { baseUrl, api, kind, apiKey, apiKeyEnv }: Endpoint): Promise<Check> {
  const transport = new Transport(baseUrl, apiKey);
  const models = api === 'messages' && !baseUrl.endsWith('/v1') ? '/v1/models' : '/models';
  const route = kind === 'openrouter' && apiKey ? '/key' : models;
  const headers: Record<string, string> = api === 'messages' ? { 'anthropic-version': COMMON_VERSION } : {};
  const { status, broken } = await transport
    .get(route, { timeoutMs: TIMEOUT_MS }, headers)
    .finally(() => transport.close());
  const failed = (problem: string, fix: string): Check => ({
    name,
    status: 'failed',
    detail: `${baseUrl} ${problem}`,
    fix,
  });
  if (status === null)
    return failed(`does not answer: ${broken}`, 'Check the address, and that the server is running.');
  if (status === 401 || status === 403) {
    const fix = apiKeyEnv
      ? `Set ${apiKeyEnv} to a key that it accepts.`
      : 'Give the endpoint an "apiKeyEnv".';
    return failed(`${apiKey ? 'refuses the key' : 'needs a key'} (HTTP ${status}).`, fix);
  }
  if (status >= 200 && status < 300) return ok(name, `${baseUrl} answers.`);
  const fix =
    status === 404
      ? 'Most base URLs end in /v1. A server that lists no models may still work.'
      : 'Check the address, or try again later.';
  return failed(`answers ${route} with HTTP ${status}.`, fix);
}

async function checkEndpoint(label: string, settings: ModelSettings): Promise<Check[]> {
  const { apiKeyEnv, apiKeyRequired, baseUrl } = settings;
  const key = `key ${apiKeyEnv}`;
  if (apiKeyRequired && apiKeyEnv && !process.env[apiKeyEnv]?.trim()) {
    const fix = `Set it to play the models at ${baseUrl}. The baselines need no key.`;
    return [{ name: key, status: 'missing', detail: 'Not set, so its endpoint was not contacted.', fix }];
  }
  try {
    const endpoint = toEndpoint(settings, process.env);
    return [...(endpoint.apiKey ? [ok(key, 'Set.')] : []), await contact(`endpoint ${label}`, endpoint)];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ name: key, status: 'failed', detail: error.message }];
  }
}

/** Resolves an endpoint as a run would, through a model that has no settings of its own. */
function settingsOf(
  { defaults, endpoints }: Config,
  endpoint: string | undefined,
  baseUrl?: string,
): ModelSettings {
  const api = defaults.api && { api: defaults.api };
  const config = Config.parse({ defaults: { ...api }, endpoints, models: { any: { endpoint } } });
  return resolveModel('any', { config, baseUrl });
}

/** The variables that hold the keys of a config's endpoints. */
export async function keyNamesIn(configFile: string | undefined): Promise<string[]> {
  return Object.values((await loadConfig(configFile)).endpoints).flatMap(({ apiKeyEnv }) => apiKeyEnv ?? []);
}

/** The configured endpoints, and `--base-url` or else the default. One that lacks its key is not contacted. */
export async function checkEndpoints(
  configFile: string | undefined,
  baseUrl: string | undefined,
): Promise<Check[]> {
  try {
    const config = await loadConfig(configFile);
    const names = new Set([...(baseUrl ? [] : [DEFAULT_ENDPOINT]), ...Object.keys(config.endpoints)]);
    const endpoints = [...names].map((name) => [name, settingsOf(config, name)] as const);
    if (baseUrl) endpoints.unshift(['--base-url', settingsOf(config, undefined, baseUrl)]);
    return (await Promise.all(endpoints.map((entry) => checkEndpoint(...entry)))).flat();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [
      { name: 'config', status: 'failed', detail: error.message, fix: 'docs/models.md describes the file.' },
    ];
  }
}
