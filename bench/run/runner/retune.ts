import { matchName } from '../../../harness/contract/text/nearest.js';
import { type Config, DEFAULT_ENDPOINT } from '../config/schema.js';
import type { Settings } from '../folder/manifest.js';

/** These say how patiently a model is asked, and never what. */
const PACING = ['timeoutSeconds', 'retries', 'retryDelayMs', 'concurrency', 'requestsPerMinute'] as const;

function entryOf<T>(entries: Record<string, T>, name: string): T | undefined {
  return entries[matchName(name, Object.keys(entries)) ?? ''];
}

/**
 * A stored run's models, with the pacing that the config sets today, and a price where they had none.
 * A run that a time-out, a rate limit or an unknown cost stopped could otherwise never be finished.
 */
export function retuned(models: Settings['models'], config: Config): Settings['models'] {
  return models.map(({ name, endpoint }) => {
    if (!endpoint) return { name };
    const model = entryOf(config.models, endpoint.name);
    const server = entryOf(config.endpoints, model?.endpoint ?? DEFAULT_ENDPOINT);
    // A model that went to --base-url takes nothing from another server's entry.
    const isOwn = server !== undefined && new URL(server.baseUrl).host === new URL(endpoint.baseUrl).host;
    const today = { ...config.defaults, ...(isOwn && server), ...model };
    const pacing = Object.fromEntries(PACING.flatMap((key) => (key in today ? [[key, today[key]]] : [])));
    return { name, endpoint: { ...endpoint, ...pacing, price: endpoint.price ?? today.price ?? null } };
  });
}
