import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { packagePath } from '../../base/paths.js';
import { GAME_LIBRARY, SMAPI_LIBRARY } from './locate.js';

interface Versions {
  readonly game: string | null;
  readonly smapi: string | null;
}

/** .NET stores an attribute's text as the bytes 1, 0, its length, itself, and two zeros. */
function assemblyVersion(file: string): string | null {
  if (!existsSync(file)) return null;
  const bytes = readFileSync(file, 'latin1');
  for (const { 0: whole, 1: version, index } of bytes.matchAll(/(\d+\.\d+\.\d+)[\w.+-]*(?=\0\0)/g)) {
    const prefix = String.fromCharCode(1, 0, whole.length);
    if (version && bytes.startsWith(prefix, index - prefix.length)) return version;
  }
  return null;
}

/** Null where a version cannot be read. */
export function installedVersions(folder: string): Versions {
  return {
    game: assemblyVersion(join(folder, GAME_LIBRARY)),
    smapi: assemblyVersion(join(folder, SMAPI_LIBRARY)),
  };
}

/** The oldest that the mod loads in. */
export function neededVersions(): Record<keyof Versions, string> {
  const manifest = z
    .object({ MinimumGameVersion: z.string(), MinimumApiVersion: z.string() })
    .parse(JSON.parse(readFileSync(packagePath('smapi-mod', 'Adapter', 'manifest.json'), 'utf8')));
  return { game: manifest.MinimumGameVersion, smapi: manifest.MinimumApiVersion };
}

export function isOlder(version: string, than: string): boolean {
  return version.localeCompare(than, 'en', { numeric: true }) < 0;
}
