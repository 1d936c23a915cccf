import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpServer, type Offer } from '../../../harness/agent/mcp/server.js';
import { Api } from '../../../harness/model/endpoint.js';
import { clip, parseJson } from '../../../harness/model/json.js';
import { release } from '../../base/paths.js';
import { type HttpReply, httpError, type ModelMeter, routeOf } from './meter.js';
import { offerOf } from './offer.js';
import type { Seat } from './seat.js';

const MAX_BODY_BYTES = 16 * 2 ** 20;
const SERVED = `/mcp, ${Api.options.map(routeOf).join(', ')} and /v1/models`;

export interface Endpoints {
  readonly origin: string;
  readonly token: string;
  close(): Promise<void>;
}

function hasToken({ headers }: IncomingMessage, token: string): boolean {
  // Anthropic's older clients have a header of their own.
  return [/^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1], headers['x-api-key']].some((text) => {
    const given = Buffer.from(String(text));
    return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
  });
}

/** Undefined if it is too long. It is read to its end all the same, so that the refusal arrives. */
async function bodyOf(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  return size > MAX_BODY_BYTES ? undefined : Buffer.concat(chunks).toString();
}

/** The seat holds all the state, so each request gets a server of its own and any client may reconnect. */
async function serveMcp(
  offer: Offer,
  request: IncomingMessage,
  response: ServerResponse,
  body: unknown,
): Promise<undefined> {
  const server = createMcpServer(offer, release());
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  });
  response.on('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, body);
  return undefined;
}

/** One episode's MCP endpoint and meter, on a loopback port of their own. */
export async function openEndpoints(
  seat: Seat,
  meter: ModelMeter,
  onRequest: () => void,
): Promise<Endpoints> {
  const token = randomBytes(24).toString('hex');
  const offer = offerOf(seat);
  const route = async (
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<HttpReply | undefined> => {
    if (!hasToken(request, token))
      return httpError(401, 'Send "Authorization: Bearer" and the value of STARDEW_BENCH_TOKEN.');
    const path = request.url?.replace(/\/?(\?.*)?$/, '');
    if (path === '/v1/models') return meter.list();
    const api = Api.options.find((one) => routeOf(one) === path);
    if (path !== '/mcp' && !api) {
      const message = `The agent asks for ${clip(path ?? '', 80)}. Only ${SERVED} are served.`;
      // Clients look for optional things by GET, and do without them.
      return request.method === 'POST' ? meter.refuse(404, message) : httpError(404, message);
    }
    if (request.method !== 'POST') return httpError(405, `${path} takes only POST.`);
    const text = await bodyOf(request);
    if (text === undefined) return httpError(413, `The request is over ${MAX_BODY_BYTES / 2 ** 20} MB.`);
    const body = parseJson(text);
    if (body === undefined) return httpError(400, 'The request is not JSON.');
    if (!api) return serveMcp(offer, request, response, body);
    return meter.complete(api, body, request.headers['anthropic-beta']?.toString());
  };
  const server = createServer((request, response) => {
    onRequest();
    route(request, response)
      .then((reply) => {
        if (!reply) return;
        response.writeHead(reply.status, { 'content-type': reply.type ?? 'application/json' });
        response.end(reply.body);
      })
      .catch(() => response.destroy());
  });
  // An idle connection that we closed just as the agent reused it would look like the agent's crash.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    token,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
