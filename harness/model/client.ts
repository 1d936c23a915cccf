import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Completion } from './adapter.js';
import type { Attempt, AttemptHooks } from './attempt.js';
import { readCompletion, withCompletion } from './completion.js';
import { type Bill, headerCost, readBill, readGeneration } from './cost.js';
import type { Endpoint } from './endpoint.js';
import { Health } from './health.js';
import type { Exchange } from './http.js';
import { Limiter, type Slot } from './limiter.js';
import { ProviderError } from './provider-error.js';
import { ADAPTERS, requestBody } from './request.js';
import { type Send, sdkOptions, sendThrough } from './sdk.js';
import { Transport } from './transport.js';
import { type Failure, triage } from './triage.js';
import type { Answer, Model, ModelRequest } from './types.js';
import { MAX_WAIT_MS } from './wait.js';

const MAX_BACKOFF_MS = 60_000;
const LOOK_UP_TIMEOUT_MS = 10_000;
/** How much of a failed attempt's body is recorded. An accepted one is kept whole. */
const FAILED_BODY_LENGTH = 8192;

/** One model at one endpoint, shared by all the episodes of a run. */
export interface Client {
  /** Set once the model is stopped for good. Every waiting and later call throws it. */
  readonly stopped: ProviderError | undefined;
  /** The model for one episode. Once `signal` aborts, its calls throw the signal's reason. */
  model(hooks: AttemptHooks, signal: AbortSignal): Model;
  close(): Promise<void>;
}

class EndpointClient implements Client {
  stopped: ProviderError | undefined;
  readonly #endpoint: Endpoint;
  readonly #transport: Transport;
  readonly #limiter: Limiter;
  readonly #health = new Health();
  readonly #warnOnce: (message: string) => void;
  #send: Promise<Send> | undefined;

  constructor(endpoint: Endpoint, warn: (message: string) => void) {
    const warned = new Set<string>();
    this.#warnOnce = (message) => {
      if (!warned.has(message)) warn(message);
      warned.add(message);
    };
    this.#endpoint = endpoint;
    this.#transport = new Transport(endpoint.baseUrl, endpoint.apiKey);
    this.#limiter = new Limiter(endpoint.concurrency, endpoint.requestsPerMinute);
  }

  model(hooks: AttemptHooks, signal: AbortSignal): Model {
    // Episodes may share one signal, and each listens to it while it waits.
    setMaxListeners(0, signal);
    return (request) => this.#call(request, hooks, signal);
  }

  async close(): Promise<void> {
    this.#limiter.close(new ProviderError('The client is closed.', true));
    await this.#transport.close();
  }

  async #call(request: ModelRequest, hooks: AttemptHooks, signal: AbortSignal): Promise<Answer> {
    const { retries, retryDelayMs, maxTokens } = this.#endpoint;
    const body = requestBody(this.#endpoint, request);
    const relayed = 'relayed' in request;
    let delayMs = 0;
    for (let attempt = 1; ; attempt++) {
      const slot = await this.#limiter.acquire(signal, delayMs);
      // The slot is held through `after`, so that the next `before` knows what this attempt cost.
      try {
        await hooks.before(request, attempt);
        const { record, failure, completion } = await this.#attempt(body, attempt, signal, relayed);
        const lost = signal.aborted ? undefined : this.#note(slot, failure, attempt > retries);
        await hooks.after(record);
        if ((!failure || failure.action === 'return') && record.status !== null)
          return withCompletion(
            {
              status: record.status,
              body: record.body,
              maxTokens,
              ...(relayed && attempt > 1 && { retried: true }),
            },
            failure ? undefined : completion,
          );
        if (lost) throw lost;
        // Jitter keeps the calls that failed together from coming back together.
        const backoff = Math.min(retryDelayMs * 2 ** (attempt - 1), MAX_BACKOFF_MS) * (1 + Math.random() / 4);
        delayMs = Math.max(backoff, askedWait(failure));
      } finally {
        slot.release();
      }
    }
  }

  async #attempt(
    body: Record<string, unknown>,
    attempt: number,
    signal: AbortSignal,
    relayed: boolean,
  ): Promise<{ record: Attempt; failure: Failure | undefined; completion: Completion | undefined }> {
    const endpoint = this.#endpoint;
    this.#send ??= ADAPTERS[endpoint.api].connect(sdkOptions(endpoint, this.#transport));
    const send = await this.#send;
    const started = performance.now();
    const timeoutMs = endpoint.timeoutSeconds * 1000;
    const exchange = await sendThrough(send, body, { timeoutMs, signal }, this.#warnOnce);
    const ms = Math.round(performance.now() - started);
    const completion = exchange.broken ? undefined : readCompletion(exchange.body);
    const failure = triage(exchange, completion, {
      endpoint,
      hasAnswered: this.#health.hasAnswered,
      now: Date.now(),
      relayed,
    });
    if (failure?.warning) this.#warnOnce(failure.warning);
    const record: Attempt = {
      attempt,
      status: exchange.status,
      body: failure ? exchange.body.slice(0, FAILED_BODY_LENGTH) : exchange.body,
      maxTokens: endpoint.maxTokens,
      accepted: !failure,
      ...(failure && { error: failure.message }),
      ms,
      ...(await this.#bill(exchange, completion, !failure, signal)),
    };
    return { record, failure, completion };
  }

  async #bill(
    exchange: Exchange,
    completion: Completion | undefined,
    accepted: boolean,
    signal: AbortSignal,
  ): Promise<Bill> {
    const { price, kind } = this.#endpoint;
    const bill = readBill(completion, price, headerCost(exchange.headers));
    if (bill.costUsd !== null) return bill;
    const refused = !accepted && !exchange.broken && !bill.usage && (exchange.status ?? 0) >= 300;
    if (refused || exchange.unsent) return { ...bill, costUsd: 0 };
    const found =
      kind === 'openrouter' && completion?.id ? await this.#lookUp(completion.id, signal) : undefined;
    if (found) return { ...bill, ...found, usage: bill.usage ?? found.usage };
    // A model that is known to be free costs nothing, however many tokens went uncounted.
    return accepted && price?.input === 0 && price.output === 0 ? { ...bill, costUsd: 0 } : bill;
  }

  /** OpenRouter's record of a generation, which can lag a moment behind the reply. */
  async #lookUp(id: string, signal: AbortSignal): Promise<Bill | undefined> {
    const path = `/generation?${new URLSearchParams({ id })}`.replaceAll('+', '%20');
    const ask = (): Promise<Exchange> => this.#transport.get(path, { timeoutMs: LOOK_UP_TIMEOUT_MS, signal });
    let exchange = await ask();
    if (exchange.status === 404) {
      exchange = await sleep(this.#endpoint.retryDelayMs, undefined, { signal }).then(ask, () => exchange);
    }
    return readGeneration(exchange.body, this.#endpoint.price);
  }

  /** Learns from an attempt, and returns the error that ends its call, if any. */
  #note(slot: Slot, failure: Failure | undefined, isLast: boolean): ProviderError | undefined {
    if (!failure) {
      this.#health.answered();
      this.#limiter.recover();
      return undefined;
    }
    const { action, message } = failure;
    if (action === 'return') return undefined;
    if (action === 'stop') return this.#stop(message);
    if (failure.throttled) this.#limiter.throttle(slot, askedWait(failure));
    const isLost = isLast || action === 'lose';
    this.#health.failed(slot.turn, isLost);
    if (!isLost) return undefined;
    if (this.#health.dead) return this.#stop(`The endpoint fails every call. The last failure: ${message}`);
    const attempts = this.#endpoint.retries + 1;
    const count =
      attempts === 1 ? 'The only attempt failed' : `All ${attempts} attempts failed, the last with`;
    return this.stopped ?? new ProviderError(action === 'lose' ? message : `${count}: ${message}`, false);
  }

  #stop(message: string): ProviderError {
    this.stopped ??= new ProviderError(message, true);
    this.#limiter.close(this.stopped);
    return this.stopped;
  }
}

function askedWait(failure: Failure | undefined): number {
  return Math.min(Math.max((failure?.retryAt ?? 0) - Date.now(), 0), MAX_WAIT_MS);
}

export function createClient(endpoint: Endpoint, warn: (message: string) => void = () => {}): Client {
  return new EndpointClient(endpoint, warn);
}
