import type { Agent } from 'undici';

const MAX_BODY_BYTES = 8 * 1024 * 1024;
/** Shorter keys are words such as `none`, which a model's reply may well contain. */
const DISTINCT_KEY_LENGTH = 8;

/** What came of one HTTP request, with the key scrubbed out. */
export interface Exchange {
  readonly status: number | null;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly body: string;
  /** Why the response is missing or not whole. */
  readonly broken?: string;
  /** The request never left this machine, so nobody can bill it. */
  readonly unsent?: boolean;
}

interface Sending {
  /** Sent by POST. Without one, the request is a GET. */
  readonly body?: Record<string, unknown>;
  /** Covers connecting, waiting and the whole body. */
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
}

function scrub(text: string, key: string | null, status: number | null): string {
  if (!key) return text;
  if (key.length < DISTINCT_KEY_LENGTH) {
    const word = new RegExp(`(?<!\\w)${key.replace(/\W/g, '\\$&')}(?!\\w)`, 'g');
    return status === 200 ? text : text.replace(word, '[key]');
  }
  const escaped = JSON.stringify(key).slice(1, -1);
  const spellings = [key, escaped, escaped.replaceAll('/', '\\/'), encodeURIComponent(key)];
  return spellings.reduce((clean, spelling) => clean.replaceAll(spelling, '[key]'), text);
}

function describeError(error: unknown): string {
  // A host with several addresses fails with one error for each.
  if (error instanceof AggregateError) return describeError(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** Adds to `connectErrors` each error that comes before there is a connection. */
async function openAgent(connectErrors: WeakSet<object>): Promise<Agent> {
  // Loaded only now, since most commands and every run of baselines send nothing.
  const { Agent, buildConnector } = await import('undici');
  const connect = buildConnector({});
  return new Agent({
    // Our deadline is the only one: undici's would end a slow reply at 300 seconds.
    headersTimeout: 0,
    bodyTimeout: 0,
    connect: (options, done) =>
      connect(options, (...result) => {
        if (result[0]) connectErrors.add(result[0]);
        done(...result);
      }),
  });
}

/**
 * HTTP to one base URL. The `openai` package is not used here, because it drops the raw text of errors,
 * stops timing at the headers, and adds headers from the environment.
 */
export class Transport {
  readonly #apiKey: string | null;
  readonly #origin: string;
  readonly #basePath: string;
  readonly #connectErrors = new WeakSet<object>();
  readonly #agent = openAgent(this.#connectErrors);

  constructor(baseUrl: string, apiKey: string | null) {
    const { origin, pathname } = new URL(baseUrl);
    this.#apiKey = apiKey;
    this.#origin = origin;
    this.#basePath = pathname.replace(/\/$/, '');
  }

  /** Never throws for what the network or the server did: that is in the result. */
  async send(path: string, { body, timeoutMs, signal }: Sending): Promise<Exchange> {
    const agent = await this.#agent;
    const controller = new AbortController();
    const abort = (): void => controller.abort(new Error('aborted'));
    const expire = (): void => controller.abort(new Error(`timed out after ${timeoutMs / 1000} s`));
    const timer = setTimeout(expire, timeoutMs);
    signal?.addEventListener('abort', abort);
    if (signal?.aborted) abort();
    try {
      return await this.#exchange(agent, path, body && JSON.stringify(body), controller.signal);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }

  async close(): Promise<void> {
    await (await this.#agent).destroy();
  }

  async #exchange(
    agent: Agent,
    path: string,
    body: string | undefined,
    deadline: AbortSignal,
  ): Promise<Exchange> {
    if (deadline.aborted) return { status: null, headers: {}, body: '', broken: 'aborted', unsent: true };
    const chunks: Buffer[] = [];
    let head: Pick<Exchange, 'status' | 'headers'> = { status: null, headers: {} };
    let failure: Pick<Exchange, 'broken' | 'unsent'> = {};
    try {
      // Unlike fetch, this follows no redirect, so the key cannot be led to another host.
      const response = await agent.request({
        origin: this.#origin,
        path: this.#basePath + path,
        method: body === undefined ? 'GET' : 'POST',
        signal: deadline,
        body,
        headers: {
          accept: 'application/json',
          'accept-encoding': 'identity',
          'user-agent': 'stardew-bench',
          ...(body !== undefined && { 'content-type': 'application/json' }),
          ...(this.#apiKey && { authorization: `Bearer ${this.#apiKey}` }),
        },
      });
      head = { status: response.statusCode, headers: response.headers };
      let size = 0;
      for await (const chunk of response.body as AsyncIterable<Buffer>) {
        size += chunk.length;
        if (size > MAX_BODY_BYTES) throw new Error(`the body is over ${MAX_BODY_BYTES / 2 ** 20} MB`);
        chunks.push(chunk);
      }
    } catch (error) {
      const cause = describeError(deadline.aborted ? deadline.reason : error);
      failure = {
        broken: scrub(cause, this.#apiKey, null),
        unsent: error instanceof Error && this.#connectErrors.has(error),
      };
    }
    return { ...head, ...failure, body: scrub(Buffer.concat(chunks).toString(), this.#apiKey, head.status) };
  }
}
