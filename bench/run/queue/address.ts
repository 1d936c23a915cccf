import type { Flags } from '../../base/terminal/flags.js';

export const PASSWORD_VARIABLE = 'STARDEW_BENCH_QUEUE_PASSWORD';

/** A Redis or Valkey server. Only `shown` may be printed or stored. */
export interface Address {
  readonly shown: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly tls: boolean;
  readonly username: string | undefined;
  readonly password: string | undefined;
}

function parseAddress(text: string): Address | undefined {
  try {
    const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text);
    if (!/^rediss?:$/.test(protocol) || !hostname || search || hash || !/^(\/\d*)?$/.test(pathname))
      return undefined;
    const db = Number(pathname.slice(1));
    return {
      shown: `${protocol}//${hostname}:${port || 6379}${db ? `/${db}` : ''}`,
      host: hostname.replace(/^\[|\]$/g, ''),
      port: Number(port || 6379),
      db,
      tls: protocol === 'rediss:',
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || process.env[PASSWORD_VARIABLE] || undefined,
    };
  } catch {
    return undefined;
  }
}

/** Reads `--queue`. No problem quotes it, since it may hold a password. */
export function addressOf(flags: Flags): Address | undefined {
  const [text, second] = new Set(flags.values('queue'));
  if (text === undefined) return undefined;
  const address = parseAddress(text);
  if (second !== undefined) flags.problems.add('--queue is given more than once.');
  if (!address) {
    flags.problems.add(
      `--queue takes a URL such as redis://host:6379, or rediss:// for TLS. A password goes in ${PASSWORD_VARIABLE}, or percent-encoded in the URL.`,
    );
  }
  return address;
}

export interface QueueRequest {
  readonly address: Address;
  /** How long a model may go with no worker to play it. */
  readonly timeoutSeconds: number;
}
