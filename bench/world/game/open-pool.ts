import { existsSync } from 'node:fs';
import { InputError } from '../../base/problems.js';
import { withoutSecrets } from '../../base/processes/environment.js';
import { Processes } from '../../base/processes/processes.js';
import { startDisplay } from './display.js';
import { isStandIn, SMAPI_ADVICE, smapiExecutable } from './locate.js';
import { cachedMod, MOD_ADVICE, MOD_PROBLEMS, modState } from './mod-cache.js';
import { Pool, type PoolOptions } from './pool.js';
import type { GameSettings } from './settings.js';

function modFor(game: string): string | null {
  if (!existsSync(smapiExecutable(game))) {
    throw new InputError(`SMAPI is not installed: there is no ${smapiExecutable(game)}. ${SMAPI_ADVICE}`);
  }
  if (isStandIn(game)) return null;
  const state = modState(game);
  if (state !== 'current') throw new InputError(`${MOD_PROBLEMS[state]} ${MOD_ADVICE}`);
  return cachedMod(game);
}

/** A pool of the game in the folder `game`. `keyNames` are variables that the game must not inherit. */
export async function openPool(
  game: string,
  settings: GameSettings,
  options: PoolOptions & { readonly keyNames: readonly string[] },
): Promise<Pool> {
  const mod = modFor(game);
  const processes = new Processes(withoutSecrets(process.env, options.keyNames));
  const display = await startDisplay(processes).catch(async (error: unknown) => {
    await processes.close();
    throw error;
  });
  return Pool.open({ game, mod, settings, processes, display }, options);
}
