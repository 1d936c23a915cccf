// One HTTP request, through undici's callbacks. Its `request` makes a stream and an abort listener for each reply,
// which cost more than a short reply does.
import { Agent, type Dispatcher, ProxyAgent, util } from 'undici';
import { type ProxyChoice, proxyFor } from './proxy.js';

const MAX_BODY_BYTES = 8 * 1024 * 1024;

/** What came of one HTTP request. */
export interface Exchange {
  readonly status: number | null;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly body: string;
  /** Why the response is missing or not whole. */
  readonly broken?: string;
  /** The request never left this machine, so nobody can bill it. */
  readonly unsent?: boolean;
}

export interface Deadline {
  /** Covers connecting, waiting and the whole body. */
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
}

type Sent = Pick<Dispatcher.DispatchOptions, 'path' | 'method' | 'headers' | 'body'>;

function describeError(error: unknown): string {
  // A host with several addresses fails with one error for each.
  if (error instanceof AggregateError) return describeError(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/**
 * Keeps its connections to one origin open between requests. It follows no redirect, so a key cannot be led
 * to another host.
 */
export class Http {
  readonly #origin: string;
  readonly #proxy: ProxyChoice | undefined;
  readonly #agent: Dispatcher;

  constructor(origin: string) {
    this.#origin = origin;
    this.#proxy = proxyFor(origin);
    const uri = this.#proxy?.url;
    // Most proxies open a tunnel only for HTTPS, and forward a plain request as it is.
    this.#agent = uri ? new ProxyAgent({ uri, proxyTunnel: false }) : new Agent();
  }

  /** Never throws for what the network or the server did: that is in the result. */
  async exchange(request: Sent, { timeoutMs, signal }: Deadline): Promise<Exchange> {
    const refused = signal?.aborted ? 'aborted' : this.#proxy?.problem;
    if (refused) return { status: null, headers: {}, body: '', broken: refused, unsent: true };
    let stopped: Error | undefined;
    let cancel: ((reason: Error) => void) | undefined;
    let connected = false;
    const stop = (why: string): void => {
      stopped ??= new Error(why);
      cancel?.(stopped);
    };
    const abort = (): void => stop('aborted');
    const timer = setTimeout(() => stop(`timed out after ${timeoutMs / 1000} s`), timeoutMs);
    signal?.addEventListener('abort', abort);

    let status: Exchange['status'] = null;
    let headers: Exchange['headers'] = {};
    const chunks: Buffer[] = [];
    let size = 0;
    const error = await new Promise<Error | undefined>((resolve) => {
      // Until there is a connection, there is no request to cancel.
      cancel = resolve;
      // Our deadline is the only one: undici's would end a slow reply at 300 seconds.
      const options = { ...request, origin: this.#origin, headersTimeout: 0, bodyTimeout: 0 };
      this.#agent.dispatch(options, {
        onConnect(abortRequest) {
          connected = true;
          cancel = abortRequest;
          if (stopped) cancel(stopped);
        },
        onHeaders(code, raw) {
          // A 1xx status is only a notice that the real one is to come.
          if (code >= 200) [status, headers] = [code, util.parseHeaders(raw)];
          return true;
        },
        onData(chunk) {
          size += chunk.length;
          if (size > MAX_BODY_BYTES) stop(`the body is over ${MAX_BODY_BYTES / 2 ** 20} MB`);
          else chunks.push(chunk);
          return true;
        },
        onComplete: () => resolve(stopped),
        onError: resolve,
      });
    });
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);

    const body = Buffer.concat(chunks).toString();
    if (!error) return { status, headers, body };
    return {
      status,
      headers,
      body,
      broken:
        describeError(stopped ?? error) + (this.#proxy ? `, through the proxy ${this.#proxy.host}` : ''),
      unsent: !connected,
    };
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}
