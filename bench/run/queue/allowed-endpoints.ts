import { Api } from '../../../harness/model/endpoint.js';
import { InputError } from '../../base/problems.js';
import { chooseEndpoint, type ModelSettings, type Sources } from '../config/model.js';
import { Config, DEFAULT_ENDPOINT } from '../config/schema.js';
import { normaliseBaseUrl } from '../config/url.js';

/** A server that a worker's owner has named, and the environment variable that holds its key. */
export type AllowedEndpoint = Pick<ModelSettings, 'baseUrl' | 'apiKeyEnv' | 'apiKeyRequired'>;

/** A worker's `--base-url`, its config's endpoints, and OpenRouter. */
export function allowedEndpoints(sources: Sources): AllowedEndpoint[] {
  return [
    ...(sources.baseUrl === undefined
      ? []
      : Api.options.map((api) => chooseEndpoint(undefined, sources, api))),
    ...Object.keys(sources.config.endpoints).map((name) => chooseEndpoint(name, sources)),
    chooseEndpoint(DEFAULT_ENDPOINT, { config: Config.parse({}) }),
  ].map(({ baseUrl, apiKeyEnv, apiKeyRequired }) => ({
    baseUrl: normaliseBaseUrl(baseUrl),
    apiKeyEnv: apiKeyEnv ?? null,
    apiKeyRequired,
  }));
}

/** The plan gives a model's settings, but only the worker decides which servers it calls and with which key. */
export function withOwnKey(asked: ModelSettings, allowed: readonly AllowedEndpoint[]): ModelSettings {
  const known = allowed.filter(({ baseUrl }) => baseUrl === normaliseBaseUrl(asked.baseUrl));
  const own = known.find(({ apiKeyEnv }) => apiKeyEnv === asked.apiKeyEnv) ?? known[0];
  if (own) return { ...asked, ...own };
  throw new InputError(
    `${asked.baseUrl} is not one of this worker's endpoints. Give the worker that --base-url, or an endpoint in its config.`,
  );
}
