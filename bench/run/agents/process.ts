import { execFile } from 'node:child_process';
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Processes } from '../../base/processes/processes.js';
import { storing } from '../../base/storage.js';

const MAX_LOG_BYTES = 8 * 2 ** 20;
/** For the last of the output, which a process that got away could hold open for ever. */
const DRAIN_MS = 1000;

const LAST_OUTPUT_BYTES = 2000;

export interface AgentProcess {
  /** Settles once the command is gone, with how: "exited with code 1". */
  readonly ended: Promise<string>;
  /** The end of what it has written. */
  readonly lastOutput: string;
  /** Ends the command and all that it started. */
  stop(): Promise<void>;
}

function output(program: string, args: readonly string[]): Promise<string> {
  return promisify(execFile)(program, args, { windowsHide: true }).then(
    ({ stdout }) => stdout,
    () => '',
  );
}

/** Ending the process group misses a child that leads a group of its own, and Windows has no groups. */
async function endDescendants(root: number): Promise<void> {
  if (process.platform === 'win32') return void (await output('taskkill', ['/pid', `${root}`, '/t', '/f']));
  const table = [...(await output('ps', ['-A', '-o', 'pid=', '-o', 'ppid='])).matchAll(/(\d+) +(\d+)/g)];
  const tree = new Set([root]);
  for (const parent of tree)
    for (const [, pid, ppid] of table) if (Number(ppid) === parent) tree.add(Number(pid));
  for (const pid of tree) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has already gone.
    }
  }
}

/** Runs `command` in the shell, and appends its output to `log`. */
export function startAgent(
  processes: Processes,
  command: string,
  env: NodeJS.ProcessEnv,
  log: string,
  onLogError: (error: unknown) => void,
): AgentProcess {
  const append = (data: Buffer | string): void => storing(log, () => appendFileSync(log, data));
  storing(log, () => mkdirSync(dirname(log), { recursive: true }));
  append('');
  const started = processes.start(
    command,
    [],
    { shell: true, env: { ...processes.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] },
    'SIGKILL',
  );
  const { child, ended } = started;
  const closed = new Promise((resolve) => child.on('close', resolve));
  const streams = [child.stdout, child.stderr];
  let size = 0;
  let last = Buffer.alloc(0);
  const keep = (chunk: Buffer): void => {
    last = Buffer.concat([last, chunk]).subarray(-LAST_OUTPUT_BYTES);
    if (size > MAX_LOG_BYTES) return;
    size += chunk.length;
    try {
      append(size > MAX_LOG_BYTES ? '\n[The rest of the output is left out.]\n' : chunk);
    } catch (error) {
      onLogError(error);
    }
  };
  for (const stream of streams) stream?.on('data', keep);
  return {
    ended,
    get lastOutput() {
      return last.toString();
    },
    async stop() {
      const running = child.exitCode === null && child.signalCode === null;
      if (running && child.pid !== undefined) await endDescendants(child.pid);
      await started.stop();
      await Promise.race([closed, delay(DRAIN_MS, undefined, { ref: false })]);
      for (const stream of streams) stream?.destroy();
    },
  };
}
