import type { Endpoint, Price } from '../../../harness/model/endpoint.js';
import { InputError } from '../../base/problems.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { BASELINES, isBaseline } from '../baselines/baselines.js';
import { toEndpoint } from '../config/model.js';
import { localSource, NO_SOURCE, type Source } from '../episode/recorder.js';
import type { Settings } from '../folder/manifest.js';
import { retryNotice } from './retry-notice.js';
import { shortPromptCheck } from './short-prompt.js';

/** A row of the results: a model or a baseline. */
export interface Contestant {
  readonly name: string;
  /** False for a baseline, and for a model whose price is zero. */
  readonly costs: boolean;
  /** Why it cannot go on, if so: a refused key, an unknown model, a dead endpoint. */
  readonly stopped: string | undefined;
  source(trial: Trial): Source;
  close(): Promise<void>;
}

export function isFree(price: Price | null): boolean {
  return price?.input === 0 && price.output === 0;
}

type Warn = (message: string) => void;

async function remote(name: string, endpoint: Endpoint, warn: Warn): Promise<Contestant> {
  // A run of baselines never loads the HTTP client.
  const client = (await import('../../../harness/model/client.js')).createClient(endpoint, (message) =>
    warn(`${name}: ${message}`),
  );
  const checked = shortPromptCheck(name, warn);
  const noticed = retryNotice(name, warn);
  return {
    name,
    costs: !isFree(endpoint.price),
    get stopped() {
      return client.stopped?.message;
    },
    source: () => ({ paid: true, model: (hooks, signal) => client.model(noticed(checked(hooks)), signal) }),
    close: () => client.close(),
  };
}

export async function openContestant(
  { name, endpoint }: Settings['models'][number],
  warn: Warn,
): Promise<Contestant> {
  try {
    if (endpoint) return await remote(name, toEndpoint(endpoint, process.env), warn);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`${name} is not played. ${error.message}`);
    const source = (): never => {
      throw error;
    };
    return { name, costs: true, stopped: error.message, source, close: async () => {} };
  }
  const source = (trial: Trial): Source =>
    isBaseline(name) ? localSource(BASELINES[name](trial)) : NO_SOURCE;
  return { name, costs: false, stopped: undefined, source, close: async () => {} };
}
