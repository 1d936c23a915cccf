import { getProxyForUrl } from 'proxy-from-env';

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f..:\w+\])$/;

export interface ProxyChoice {
  /** Absent if it cannot be used. It may hold a password, so messages give only `host`. */
  readonly url?: string;
  readonly host?: string;
  readonly problem?: string;
}

export function isLoopback(url: string): boolean {
  return URL.canParse(url) && LOOPBACK.test(new URL(url).hostname);
}

/** The proxy that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` give an origin. None can reach this machine's loopback. */
export function proxyFor(origin: string): ProxyChoice | undefined {
  const { protocol, hostname, host } = new URL(origin);
  if (LOOPBACK.test(hostname)) return undefined;
  const found = getProxyForUrl(origin);
  // As with curl, a domain in NO_PROXY covers the hosts under it. The library asks for a leading dot.
  const parents = [...hostname.matchAll(/\.(?=.*[a-z])/g)].map(({ index }) => host.slice(index + 1));
  if (!found || parents.some((parent) => !getProxyForUrl(`${protocol}//${parent}`))) return undefined;
  // Also as with curl, an address with no scheme is plain HTTP. The library gives it the scheme of the request.
  const url = Object.values(process.env).includes(found) ? found : found.replace(/^https:/, 'http:');
  if (URL.canParse(url) && /^https?:/i.test(url)) return { url, host: new URL(url).host };
  const variable = protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  return {
    problem: `the proxy is not an http or https URL. Correct ${variable}, or add ${hostname} to NO_PROXY`,
  };
}
