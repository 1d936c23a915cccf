import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import lockfile from 'proper-lockfile';
import {
  type BridgeConnection,
  type ConnectOptions,
  connectBridge,
} from '../../harness/contract/protocol/client.js';
import { packagePath } from '../base/paths.js';
import { DOTNET_ADVICE, executableName, findDotnet } from '../world/game/dotnet.js';
import { buildTestHost, modSourceHash, type TestHostProgram, testHostIn } from '../world/game/mod-build.js';

function checkDotnet(): boolean {
  if (findDotnet()) return true;
  if (process.env.CI) throw new Error(`CI must run the C# tests, but has no .NET SDK. ${DOTNET_ADVICE}`);
  process.stderr.write(`Skipping the tests that need the C# test host: no .NET SDK. ${DOTNET_ADVICE}\n`);
  return false;
}

/** For `describe.skipIf(!hasDotnet)`. In CI, importing this module without .NET fails instead. */
export const hasDotnet: boolean = checkDotnet();

/** The test host, built once for each state of its sources, whichever test file asks first. */
export async function testHostProgram(): Promise<TestHostProgram> {
  const folder = packagePath('node_modules', '.cache', 'stardew-bench', `test-host-${modSourceHash()}`);
  if (existsSync(folder)) return testHostIn(folder);
  await mkdir(dirname(folder), { recursive: true });
  const retries = { retries: 1200, factor: 1, minTimeout: 250 };
  const release = await lockfile.lock(folder, { realpath: false, stale: 60_000, retries });
  try {
    if (!existsSync(folder)) {
      await buildTestHost({ outDir: `${folder}.partial` });
      await rename(`${folder}.partial`, folder);
    }
  } finally {
    await release();
  }
  return testHostIn(folder);
}

/** Makes `gameFolder` pass for the game's: the test host becomes its StardewModdingAPI executable. */
export async function installTestHost(gameFolder: string): Promise<TestHostProgram> {
  const { executable, env } = await testHostProgram();
  const smapi = join(gameFolder, executableName('StardewModdingAPI'));
  await cp(dirname(executable), gameFolder, { recursive: true });
  await rename(join(gameFolder, basename(executable)), smapi);
  return { executable: smapi, env };
}

/** A path for a new pipe. On Unix it is a socket in `folder`. */
export function pipeIn(folder: string): string {
  return process.platform === 'win32' ? `\\\\.\\pipe\\stardew-bench-${randomUUID()}` : join(folder, 'pipe');
}

export interface TestHost extends AsyncDisposable {
  readonly pipe: string;
  readonly saves: string;
  readonly process: ChildProcess;
  /** Settles once the process has ended. */
  readonly ended: Promise<unknown>;
  /** What it has printed. */
  log(): string;
  connect(options?: ConnectOptions): Promise<BridgeConnection>;
  stop(): Promise<void>;
}

/**
 * Starts a test host with its own pipe and saves folder. `env` switches on its misbehaviour (docs/mod.md).
 * With `STARDEW_BENCH_PIPE` empty it is a game that its owner started, and listens at the same `pipe`.
 */
export async function startTestHost(env: Record<string, string> = {}): Promise<TestHost> {
  const program = await testHostProgram();
  const folder = await mkdtemp(join(tmpdir(), 'test host '));
  const pipe = pipeIn(folder);
  const saves = join(folder, 'Saves');
  await mkdir(saves);
  const child = spawn(program.executable, ['--mods-path', folder], {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      ...process.env,
      ...program.env,
      // Otherwise a .NET process that is killed leaves its debugger's sockets behind.
      COMPlus_EnableDiagnostics: '0',
      STARDEW_BENCH_PIPE: pipe,
      STARDEW_BENCH_ATTACH: pipe,
      STARDEW_BENCH_SAVES: saves,
      STARDEW_BENCH_SPEED: '50',
      STARDEW_BENCH_PARENT: String(process.pid),
      ...env,
    },
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk: Buffer) => {
      log += chunk.toString();
    });
  }
  const gone = new AbortController();
  const ended = once(child, 'close').finally(() => gone.abort(new Error(`The test host ended. ${log}`)));
  const stop = async (): Promise<void> => {
    child.kill('SIGKILL');
    await ended;
    await rm(folder, { recursive: true, force: true });
  };
  return {
    pipe,
    saves,
    process: child,
    ended,
    log: () => log,
    connect: (options) => connectBridge(pipe, { signal: gone.signal, ...options }),
    stop,
    [Symbol.asyncDispose]: stop,
  };
}
