// The hosts here are made up, and only the test's own proxy answers for them.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { Api } from './endpoint.js';
import { proxyFor } from './proxy.js';
import { startEndpoint } from './testing/endpoint.js';
import { KEY, ok, rig } from './testing/fixture.js';

beforeEach(() => {
  for (const name of Object.keys(process.env).filter((one) => /_proxy$/i.test(one)))
    vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

it.each(Api.options)('a request to %s goes through the proxy, with its password', async (api) => {
  await using proxy = await startEndpoint(() => ok);
  vi.stubEnv('HTTP_PROXY', `http://me:secret@${new URL(proxy.url).host}`);
  await (await rig([ok], { api, baseUrl: 'http://models.invalid/v1' })).ask();
  expect(proxy.requests).toMatchObject([
    {
      path: expect.stringMatching(/^http:\/\/models\.invalid\/v1\//),
      headers: { 'proxy-authorization': `Basic ${btoa('me:secret')}` },
    },
  ]);
});

it('HTTPS asks for a tunnel and shows the proxy no key, and a refusal is free and names the proxy', async () => {
  const asked: unknown[] = [];
  const proxy = createServer().on('connect', ({ url, headers }, socket) => {
    asked.push({ url, headers });
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  vi.stubEnv('HTTPS_PROXY', `me:secret@${host}`);
  const { failure, attempts } = await rig([ok], { baseUrl: 'https://models.invalid/v1', retries: 0 });
  const { message } = await failure();
  expect(message).toMatch(new RegExp(`407.*through the proxy ${host}$`));
  expect(asked).toMatchObject([{ url: 'models.invalid:443' }]);
  expect([JSON.stringify(asked).includes(KEY), message.includes('secret'), attempts[0]?.costUsd]).toEqual([
    false,
    false,
    0,
  ]);
});

it('loopback never goes through the proxy', async () => {
  await using proxy = await startEndpoint(() => ok);
  vi.stubEnv('HTTP_PROXY', proxy.url);
  const { ask, server } = await rig([ok]);
  await ask();
  expect([server.requests.length, proxy.requests.length]).toEqual([1, 0]);
  for (const host of ['localhost:80', 'a.localhost', '127.9.9.9', '[::1]'])
    expect(proxyFor(`http://${host}`)).toBeUndefined();
});

it.each([
  ['', true],
  ['*', false],
  ['other.invalid, api.models.invalid', false],
  ['.models.invalid', false],
  ['models.invalid', false],
  ['odels.invalid', true],
  ['models.invalid:8443', true],
])('with NO_PROXY="%s", the proxy is used: %s', (list, used) => {
  vi.stubEnv('https_proxy', 'http://127.0.0.1:1');
  vi.stubEnv('NO_PROXY', list);
  expect(proxyFor('https://api.models.invalid') !== undefined).toBe(used);
});

it('a proxy that cannot be used is not gone around', async () => {
  vi.stubEnv('HTTPS_PROXY', 'socks5://127.0.0.1:1');
  const { failure } = await rig([ok], { baseUrl: 'https://models.invalid/v1', retries: 0 });
  expect((await failure()).message).toContain('Correct HTTPS_PROXY');
});
