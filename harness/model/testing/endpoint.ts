// A loopback HTTP server that stands where a model's endpoint would.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { WireTool } from '../schema.js';
import { apiOf, type Billing, BODIES, type Said, textsOf } from './wire.js';

interface ChatBody {
  readonly model: string;
  readonly messages: readonly { readonly role: string; readonly content: string }[];
  readonly tools?: readonly WireTool[];
  readonly [field: string]: unknown;
}

export interface Received {
  /** The request's place among all that the server got, from 0. */
  readonly index: number;
  readonly method: string;
  /** With the query: `/v1/chat/completions`. */
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly text: string;
  /** For a GET, a body with no model and no messages. */
  readonly body: ChatBody;
  /** In any API: the system prompt, and then each message's text. */
  readonly texts: readonly string[];
}

/** Writes a response, or fails to. */
export type Reply = (response: ServerResponse) => void;
export type Handler = (request: Received) => Reply | Promise<Reply>;

export interface TestEndpoint extends AsyncDisposable {
  /** The base URL, ending in `/v1`. */
  readonly url: string;
  readonly requests: readonly Received[];
  close(): Promise<void>;
}

export async function startEndpoint(handler: Handler): Promise<TestEndpoint> {
  const requests: Received[] = [];
  const server = createServer(async (incoming, response) => {
    // A client that is killed may leave in the middle of its request.
    const sent = await text(incoming).catch(() => undefined);
    if (sent === undefined) return;
    const request: Received = {
      index: requests.length,
      method: incoming.method ?? '',
      path: incoming.url ?? '',
      headers: incoming.headers,
      text: sent,
      body: sent ? JSON.parse(sent) : { model: '', messages: [] },
      get texts() {
        return textsOf(this.body);
      },
    };
    requests.push(request);
    (await handler(request))(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/v1`, requests, close, [Symbol.asyncDispose]: close };
}

/** A string is sent as it is, and anything else as JSON. */
export function rawReply(body: unknown, status = 200, headers: Record<string, string> = {}): Reply {
  return (response) => {
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  };
}

/** A reply in the API that the request's path names. */
function replyOf(said: Said, billing: Billing): Reply {
  return (response) => rawReply(BODIES[apiOf(response.req.url)](said, billing))(response);
}

export function toolCallReply(name: string, args: unknown, billing: Billing = {}): Reply {
  return replyOf({ call: { name, args } }, billing);
}

export function textReply(text: string, billing: Billing = {}): Reply {
  return replyOf({ text }, billing);
}

export function errorReply(
  status: number,
  message = 'Something broke',
  headers: Record<string, string> = {},
): Reply {
  return rawReply({ error: { code: status, message } }, status, headers);
}

/** HTTP 200, and then the connection drops in the middle of the body. */
export function cutBody(): Reply {
  return (response) => {
    response.writeHead(200, { 'content-type': 'application/json', 'content-length': '500' });
    response.write('{"choices":[{"mess', () => response.destroy());
  };
}

/** Never answers. */
export function hang(): Reply {
  return () => {};
}
