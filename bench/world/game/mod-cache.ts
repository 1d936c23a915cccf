import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../../base/digest.js';
import { cacheFolder } from '../../base/paths.js';
import { GAME_LIBRARY, SMAPI_LIBRARY } from './locate.js';
import { buildMod, modSourceHash } from './mod-build.js';

/** The mod's own folder, inside a mods folder. */
export const MOD_NAME = 'StardewBench';
export const MOD_STAMP = 'build.json';

export const MOD_PROBLEMS = {
  missing: 'The mod has not been built for this game folder.',
  stale: 'The mod is out of date: its source, the game or SMAPI has changed since it was built.',
} as const;
export const MOD_ADVICE = 'Run `bench mod install`, with the same --game-path if you gave one.';

/** Each game folder has its own build, since two may hold different versions. */
export function cachedMod(game: string): string {
  return join(cacheFolder(), 'mods', digest(realpathSync(game)).slice(0, 12), MOD_NAME);
}

/** Everything that a build depends on. */
function stampOf(game: string): string {
  const libraries = [GAME_LIBRARY, SMAPI_LIBRARY]
    .map((name) => join(game, name))
    .map((file) => (existsSync(file) ? digest(readFileSync(file)) : null));
  return JSON.stringify({ formatVersion: 1, source: modSourceHash(), libraries });
}

export function modState(game: string): keyof typeof MOD_PROBLEMS | 'current' {
  const stamp = join(cachedMod(game), MOD_STAMP);
  if (!existsSync(stamp)) return 'missing';
  return readFileSync(stamp, 'utf8') === stampOf(game) ? 'current' : 'stale';
}

/** Builds the mod for the pool; the stamp comes last, so half a build never counts. */
export async function installMod(game: string): Promise<void> {
  const outDir = cachedMod(game);
  const stamp = stampOf(game);
  rmSync(join(outDir, MOD_STAMP), { force: true });
  await buildMod({ gamePath: game, outDir });
  writeFileSync(join(outDir, MOD_STAMP), stamp);
}
