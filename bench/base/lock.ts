import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { InputError } from './problems.js';
import { errorCode, storing } from './storage.js';

export const LOCK_FILE = /^\.lock-(\d+)-(.*)$/;

/** On Linux: the process's state and start time, which tell a zombie or a reused id from its owner. */
function linuxStatus(pid: number): { zombie: boolean; started: string } | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return { zombie: fields[0] === 'Z', started: fields[19] ?? '' };
  } catch {
    return undefined;
  }
}

function isAlive(pid: number, lock: string): boolean {
  try {
    process.kill(pid, 0);
    const status = linuxStatus(pid);
    const started = readFileSync(lock, 'utf8');
    return !status || (!status.zombie && (started === '' || started === status.started));
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Whether a process holds the folder. One on another machine cannot be asked, and is taken to be alive. */
export function isLocked(dir: string): boolean {
  const host = encodeURIComponent(hostname());
  return (existsSync(dir) ? readdirSync(dir) : []).some((name) => {
    const [, pid, holder] = LOCK_FILE.exec(name) ?? [];
    return pid !== undefined && (holder !== host || isAlive(Number(pid), join(dir, name)));
  });
}

/**
 * Claims a folder for this process, and returns the release. Each claimant writes its own file and then
 * looks for others, so two can never both win. It goes by process id and not by age, so that a killed
 * run can be resumed at once.
 */
export function lockFolder(dir: string): () => void {
  const host = encodeURIComponent(hostname());
  const own = `.lock-${process.pid}-${host}`;
  const release = (): void => rmSync(join(dir, own), { force: true });
  storing(dir, () => writeFileSync(join(dir, own), linuxStatus(process.pid)?.started ?? ''));
  for (const name of readdirSync(dir)) {
    const [, pid, holder] = LOCK_FILE.exec(name) ?? [];
    if (pid === undefined || name === own) continue;
    const lock = join(dir, name);
    if (holder === host && !isAlive(Number(pid), lock)) {
      rmSync(lock, { force: true });
      continue;
    }
    release();
    const where = holder === host ? '' : ` on ${holder}`;
    throw new InputError(
      `${dir} is in use by another run (process ${pid}${where}). If that has ended, delete ${lock}.`,
    );
  }
  return release;
}
