import { InputError } from '../../base/problems.js';
import { chooseEndpoint, type ModelSettings, type Sources } from '../config/model.js';
import { Config, DEFAULT_ENDPOINT } from '../config/schema.js';
import { normaliseBaseUrl } from '../config/url.js';

/** A server that a worker's owner has named, with the variable whose key goes there. */
export type Vouched = Pick<ModelSettings, 'baseUrl' | 'apiKeyEnv' | 'apiKeyRequired'>;

/** A worker's `--base-url`, its config's endpoints, and OpenRouter. */
export function vouchedEndpoints(sources: Sources): Vouched[] {
  return [
    ...(sources.baseUrl === undefined ? [] : [chooseEndpoint(undefined, sources)]),
    ...Object.keys(sources.config.endpoints).map((name) => chooseEndpoint(name, sources)),
    chooseEndpoint(DEFAULT_ENDPOINT, { config: Config.parse({}) }),
  ].map(({ baseUrl, apiKeyEnv, apiKeyRequired }) => ({
    baseUrl: normaliseBaseUrl(baseUrl),
    apiKeyEnv: apiKeyEnv ?? null,
    apiKeyRequired,
  }));
}

/** A plan says how a model is asked. Whether its server is called, and with which key, is the worker's say. */
export function withOwnKey(asked: ModelSettings, vouched: readonly Vouched[]): ModelSettings {
  const known = vouched.filter(({ baseUrl }) => baseUrl === normaliseBaseUrl(asked.baseUrl));
  const own = known.find(({ apiKeyEnv }) => apiKeyEnv === asked.apiKeyEnv) ?? known[0];
  if (own) return { ...asked, ...own };
  throw new InputError(
    `${asked.baseUrl} is not one of this worker's endpoints. Give the worker that --base-url, or an endpoint in its config.`,
  );
}
