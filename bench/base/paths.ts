import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const above = fileURLToPath(new URL('../..', import.meta.url));

/** The folder of package.json, whether this module runs from source or from dist/. */
export const PACKAGE_ROOT: string = existsSync(join(above, 'package.json')) ? resolve(above) : dirname(above);

export function packagePath(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}

/** The version of stardew-bench. Read without zod, which `bench --help` should not have to load. */
export function release(): string {
  return /"version": "([^"]+)"/.exec(readFileSync(packagePath('package.json'), 'utf8'))?.[1] ?? 'unknown';
}

/** This user's folder for what stardew-bench can make again. */
export function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === 'darwin' ? ['Library', 'Caches'] : ['.cache'];
  const windows = process.platform === 'win32' ? LOCALAPPDATA : undefined;
  return join(XDG_CACHE_HOME || windows || join(homedir(), ...usual), 'stardew-bench');
}
