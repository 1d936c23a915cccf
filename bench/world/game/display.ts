import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { InputError } from '../../base/problems.js';
import type { Processes } from '../../base/processes/processes.js';

export const XVFB_ADVICE = 'Install Xvfb, as with `apt install xvfb libgl1-mesa-dri`.';
const START_MS = 30_000;

export function lacksDisplay(env: NodeJS.ProcessEnv): boolean {
  return process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY;
}

export function findXvfb(env: NodeJS.ProcessEnv): string | undefined {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, 'Xvfb')).find((file) => existsSync(file));
}

/** Starts Xvfb if it is needed and installed. Returns what a game must have in its environment to use it. */
export async function startDisplay(processes: Processes): Promise<Record<string, string>> {
  const xvfb = lacksDisplay(processes.env) && findXvfb(processes.env);
  if (!xvfb) return {};
  // It picks a free display, and prints its number once it is ready. SIGTERM lets it remove its socket.
  const args = ['-displayfd', '1', '-screen', '0', '1280x720x24', '-nolisten', 'tcp', '-noreset'];
  const { child, ended } = processes.start(xvfb, args, { stdio: ['ignore', 'pipe', 'pipe'] }, 'SIGTERM');
  let complaints = '';
  child.stderr?.on('data', (chunk: Buffer) => {
    complaints = (complaints + chunk.toString()).slice(-1000);
  });
  const answer = await Promise.race([
    new Promise<string>((resolve) => child.stdout && createInterface(child.stdout).once('line', resolve)),
    ended,
    delay(START_MS, 'did not start in time', { ref: false }),
  ]);
  if (/^\d+$/.test(answer)) return { DISPLAY: `:${answer}`, LIBGL_ALWAYS_SOFTWARE: '1' };
  throw new InputError(`There is no display, and Xvfb ${answer}. ${complaints}`.trim());
}
