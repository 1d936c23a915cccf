// A real Valkey or Redis server on a loopback port, with a password.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { Redis } from 'ioredis';

const program = ['valkey-server', 'redis-server'].find((name) => spawnSync(name, ['--version']).status === 0);
if (!program) {
  const missing = 'Neither valkey-server nor redis-server is on PATH';
  if (process.env.CI) throw new Error(`${missing}.`);
  process.stderr.write(`${missing}, so the tests of the queue are skipped.\n`);
}

/** For `describe.skipIf(!hasValkey)`. In CI, importing this module without a server fails instead. */
export const hasValkey = program !== undefined;
export const PASSWORD = 'queue-password-1234';

export async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function startValkey() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--requirepass', PASSWORD];
  const child = spawn(program ?? '', args, { cwd: tmpdir(), stdio: 'ignore' });
  const redis = new Redis({ host: '127.0.0.1', port, password: PASSWORD, retryStrategy: () => 200 });
  redis.on('error', () => {});
  await redis.ping();
  /** Every command that the server was sent, which is more than it ever holds. */
  const commands: string[] = [];
  const monitor = await redis.monitor();
  monitor.on('error', () => {}).on('monitor', (_, words: string[]) => commands.push(words.join(' ')));
  return {
    url: `redis://:${PASSWORD}@127.0.0.1:${port}`,
    shown: `redis://127.0.0.1:${port}`,
    redis,
    commands,
    async [Symbol.asyncDispose]() {
      monitor.disconnect();
      redis.disconnect();
      if (child.kill('SIGKILL')) await once(child, 'close');
    },
  };
}
