import type { Deadline, Exchange, Http } from './http.js';

/** Shorter keys are words such as `none`, which a model's reply may well contain. */
const DISTINCT_KEY_LENGTH = 8;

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

/** HTTP to one server. Only it holds the key, and it sends that to no other origin. */
export class Transport {
  readonly #baseUrl: string;
  readonly #apiKey: string | null;
  readonly #origin: string;
  /** Loaded only now, since most commands and every run of baselines send nothing. */
  readonly #http: Promise<Http>;

  constructor(baseUrl: string, apiKey: string | null) {
    const { origin, pathname } = new URL(baseUrl);
    this.#apiKey = apiKey;
    this.#origin = origin;
    this.#baseUrl = origin + pathname.replace(/\/$/, '');
    this.#http = import('./http.js').then(({ Http }) => new Http(origin));
  }

  /** `route` follows the base URL. */
  get(route: string, deadline: Deadline, headers: Record<string, string> = {}): Promise<Exchange> {
    return this.#send(this.#baseUrl + route, headers, undefined, deadline);
  }

  post(url: string, headers: Record<string, string>, body: string, deadline: Deadline): Promise<Exchange> {
    return this.#send(url, headers, body, deadline);
  }

  /** Never throws for what the network or the server did: that is in the result, with the key scrubbed out. */
  async #send(
    url: string,
    own: Record<string, string>,
    body: string | undefined,
    deadline: Deadline,
  ): Promise<Exchange> {
    const [origin, key] = [this.#origin, this.#apiKey];
    if (!url.startsWith(`${origin}/`)) throw new Error(`A request for ${origin} was addressed elsewhere.`);
    const headers: Record<string, string> = {
      ...own,
      accept: 'application/json',
      'accept-encoding': 'identity',
      'user-agent': 'stardew-bench',
    };
    if (key) headers.authorization = `Bearer ${key}`;
    const path = url.slice(origin.length);
    const method = body === undefined ? 'GET' : 'POST';
    const exchange = await (await this.#http).exchange({ path, method, headers, body }, deadline);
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
