import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { InputError } from '../../base/problems.js';
import { errorCode } from '../../base/storage.js';

const HOST = '127.0.0.1';
/** Any other name is another site's, pointed at this machine to read it. A tunnel may change the port. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

const TYPES: Record<string, string> = {
  '': 'text/html',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
};

const LISTEN_PROBLEMS: Record<string, string> = {
  EADDRINUSE: 'is in use',
  EACCES: 'is not open to this user',
};

/** A site's file by its path. No path reaches the disk: it is only ever a key. */
type Lookup = (path: string) => Promise<string | undefined>;

async function answer(
  request: IncomingMessage,
  lookup: Lookup,
): Promise<[status: number, body: string, type?: string]> {
  if (!OWN_HOST.test(request.headers.host ?? '')) return [403, `Open this page at ${HOST} or localhost.`];
  if (request.method !== 'GET' && request.method !== 'HEAD') return [405, 'This server only reads.'];
  const path = (request.url ?? '').replace(/^\/|\?.*/g, '');
  try {
    const body = await lookup(path);
    return body === undefined ? [404, 'No such page.'] : [200, body, TYPES[extname(path)]];
  } catch (error) {
    return [500, error instanceof Error ? error.message : String(error)];
  }
}

/** Serves a site to this machine alone. Port 0 takes a free one. */
export async function serveSite(lookup: Lookup, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer(async (request, response) => {
    const [status, body, type = 'text/plain'] = await answer(request, lookup);
    response.writeHead(status, {
      'Content-Type': `${type}; charset=utf-8`,
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
      // The data are scripts, which any other page could otherwise include.
      'Cross-Origin-Resource-Policy': 'same-origin',
    });
    response.end(body);
  });
  await once(server.listen(port, HOST), 'listening').catch((error: unknown) => {
    const why = LISTEN_PROBLEMS[errorCode(error) ?? ''];
    throw why
      ? new InputError(`--port: ${port} ${why}. Give another, or leave it out for a free one.`)
      : error;
  });
  return { server, url: `http://${HOST}:${(server.address() as AddressInfo).port}/` };
}
