// The vendors' SDKs build each request and hand it to a `fetch` of ours, which keeps what they would drop:
// the raw reply, and a deadline that covers the body. They are never given a key.
import type { OpenAI as OpenAiClient } from 'openai';
import type { KeylessEndpoint } from './endpoint.js';
import type { Deadline, Exchange } from './http.js';
import type { Transport } from './transport.js';

/** One request's deadline, and the place where our `fetch` leaves what came of it. */
interface Errand {
  readonly deadline: Deadline;
  exchange?: Exchange;
}

type Init = RequestInit & { readonly errand?: Errand };

export interface SdkOptions {
  readonly baseURL: string;
  readonly apiKey: string;
  readonly maxRetries: 0;
  readonly timeout: number;
  readonly logLevel: 'off';
  fetch(url: string | URL | Request, init?: Init): Promise<Response>;
}

/** Sends one request through an SDK. `notice` gets what the SDK would print about it. */
export type Send = (
  body: Record<string, unknown>,
  options: { readonly fetchOptions: { readonly redirect: 'manual' } },
  notice: (message: string) => void,
) => Promise<unknown>;

/** Of the SDKs' headers, only these are sent. Others may be from the environment, and meant for the vendor alone. */
const FORWARDED = ['anthropic-version', 'anthropic-beta'];
/** The longest that a timer takes. Our own deadline comes first. */
const NEVER_MS = 2 ** 31 - 1;

export function sdkOptions({ baseUrl: baseURL, api }: KeylessEndpoint, transport: Transport): SdkOptions {
  // The client judges the reply that is kept, so the SDK need not read one or make an error of it.
  const handled = new Response(null);
  return {
    baseURL,
    apiKey: 'set by the transport',
    maxRetries: 0,
    timeout: NEVER_MS,
    logLevel: 'off',
    async fetch(url, { errand, body, headers } = {}) {
      if (!errand || typeof body !== 'string' || !(headers instanceof Headers))
        throw new Error('The SDK made a request that was not asked for.');
      const kept: Record<string, string> = { 'content-type': 'application/json' };
      for (const name of api === 'messages' ? FORWARDED : []) {
        const value = headers.get(name);
        if (value) kept[name] = value;
      }
      errand.exchange = await transport.post(String(url), kept, body, errand.deadline);
      return handled;
    },
  };
}

export async function sendThrough(
  send: Send,
  body: Record<string, unknown>,
  deadline: Deadline,
  notice: (message: string) => void,
): Promise<Exchange> {
  const errand: Errand = { deadline };
  const fetchOptions = { redirect: 'manual', errand } as const;
  await send(body, { fetchOptions }, notice);
  if (!errand.exchange) throw new Error('The SDK sent no request.');
  return errand.exchange;
}

/** The `openai` package, which takes none of its settings from the environment. */
export async function openAi(options: SdkOptions): Promise<OpenAiClient> {
  const { OpenAI } = await import('openai');
  class Keyless extends OpenAI {
    protected override async authHeaders(): Promise<undefined> {}
    protected override validateHeaders(): void {}
  }
  return new Keyless({ ...options, adminAPIKey: null, organization: null, project: null });
}
