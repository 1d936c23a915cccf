import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { packagePath } from '../paths.js';

const Signal = z.enum(['SIGKILL', 'SIGTERM']);
type Signal = z.infer<typeof Signal>;
export const Running = z.array(z.object({ pid: z.int().min(2), signal: Signal }));
export type Running = z.infer<typeof Running>;

const WINDOWS = process.platform === 'win32';
/** A Unix socket's whole path must fit in about 100 bytes. */
const LONGEST_TEMP_BYTES = 60;

/** On Unix each process leads a group, so whatever it started goes with it. */
export function signalTree(pid: number, signal: Signal): void {
  try {
    process.kill(WINDOWS ? pid : -pid, signal);
  } catch {
    // It has already gone.
  }
}

export interface Started {
  readonly child: ChildProcess;
  /** Settles once it is gone, with how: "exited with code 1". */
  readonly ended: Promise<string>;
  stop(): Promise<string>;
}

function endOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve) => {
    child.on('error', (error) => resolve(`could not be started (${error.message})`));
    child.on('exit', (code, signal) =>
      resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`),
    );
  });
}

function makeScratch(): string {
  const temp = realpathSync(tmpdir());
  const fits = WINDOWS || Buffer.byteLength(temp) <= LONGEST_TEMP_BYTES;
  return mkdtempSync(join(fits ? temp : realpathSync('/tmp'), 'stardew-'));
}

/** Starts processes that cannot outlive this one, and owns a scratch folder that cannot either. */
export class Processes {
  /** Only this user can enter it. */
  readonly scratch = makeScratch();
  readonly #running = new Map<Started, Running[number]>();
  readonly #keeper: ChildProcess;
  readonly #keeperEnded: Promise<string>;

  constructor(readonly env: NodeJS.ProcessEnv) {
    this.#keeper = spawn(
      process.execPath,
      [packagePath('dist', 'bench', 'base', 'processes', 'keeper.js'), this.scratch],
      {
        env,
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
        windowsHide: true,
      },
    );
    this.#keeper.stdin?.on('error', () => {});
    this.#keeperEnded = endOf(this.#keeper);
  }

  /** It is out of reach of the terminal's Ctrl-C, so that the run can stop in order. `signal` ends it. */
  start(command: string, args: readonly string[], options: SpawnOptions, signal: Signal): Started {
    const child = spawn(command, args, { env: this.env, ...options, detached: !WINDOWS, windowsHide: true });
    const { pid } = child;
    const ended = endOf(child).finally(() => {
      if (pid !== undefined && !WINDOWS) signalTree(pid, 'SIGKILL');
      this.#running.delete(started);
      this.#tellKeeper();
    });
    const stop = (): Promise<string> => {
      if (pid !== undefined && this.#running.has(started)) signalTree(pid, signal);
      return ended;
    };
    const started: Started = { child, ended, stop };
    if (pid !== undefined) this.#running.set(started, { pid, signal });
    this.#tellKeeper();
    return started;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#running.keys()].map((started) => started.stop()));
    this.#keeper.stdin?.end();
    await this.#keeperEnded;
  }

  #tellKeeper(): void {
    this.#keeper.stdin?.write(`${JSON.stringify([...this.#running.values()])}\n`);
  }
}
