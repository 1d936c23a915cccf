import type { Deadline, Exchange } from './http.js';

/** Shorter keys are words such as `none`, which a model's reply may well contain. */
const DISTINCT_KEY_LENGTH = 8;

interface Sending extends Deadline {
  /** Sent by POST. Without one, the request is a GET. */
  readonly body?: Record<string, unknown>;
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

/**
 * HTTP to one base URL. The `openai` package is not used here, because it drops the raw text of errors,
 * stops timing at the headers, and adds headers from the environment.
 */
export class Transport {
  readonly #apiKey: string | null;
  readonly #origin: string;
  readonly #basePath: string;
  /** Loaded only now, since most commands and every run of baselines send nothing. */
  readonly #http = import('./http.js').then(({ Http }) => new Http());

  constructor(baseUrl: string, apiKey: string | null) {
    const { origin, pathname } = new URL(baseUrl);
    this.#apiKey = apiKey;
    this.#origin = origin;
    this.#basePath = pathname.replace(/\/$/, '');
  }

  /** Never throws for what the network or the server did: that is in the result, with the key scrubbed out. */
  async send(path: string, sending: Sending): Promise<Exchange> {
    const { body } = sending;
    const key = this.#apiKey;
    const headers: Record<string, string> = {
      accept: 'application/json',
      'accept-encoding': 'identity',
      'user-agent': 'stardew-bench',
    };
    if (body) headers['content-type'] = 'application/json';
    if (key) headers.authorization = `Bearer ${key}`;
    const exchange = await (await this.#http).exchange(
      {
        origin: this.#origin,
        path: this.#basePath + path,
        method: body ? 'POST' : 'GET',
        headers,
        body: body && JSON.stringify(body),
      },
      sending,
    );
    return {
      ...exchange,
      body: scrub(exchange.body, key, exchange.status),
      ...(exchange.broken !== undefined && { broken: scrub(exchange.broken, key, null) }),
    };
  }

  async close(): Promise<void> {
    await (await this.#http).close();
  }
}
