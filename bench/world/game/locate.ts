import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../../base/problems.js';
import { executableName } from './dotnet.js';
import { type Machine, usualFolders } from './usual-folders.js';

export const GAME_LIBRARY = 'Stardew Valley.dll';
export const SMAPI_LIBRARY = 'StardewModdingAPI.dll';
export const SMAPI_ADVICE = 'Install SMAPI 4.4 or later from https://smapi.io.';
export const PATH_ADVICE = `Give the folder that holds "${GAME_LIBRARY}" with --game-path, or set GAME_PATH.`;

function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), env: process.env };
}

export function smapiExecutable(folder: string): string {
  return join(folder, executableName('StardewModdingAPI'));
}

/** macOS keeps the game's files inside its bundle, and GOG on Linux in a subfolder. */
function gameIn(folder: string): string | undefined {
  return [folder, join(folder, 'Contents', 'MacOS'), join(folder, 'game')].find(
    (inner) => existsSync(join(inner, GAME_LIBRARY)) || existsSync(smapiExecutable(inner)),
  );
}

/** The game's folder: the one given, else GAME_PATH, else a usual one. A wrong path is never passed over. */
export function findGame(given: string | undefined, machine: Machine = thisMachine()): string | undefined {
  const named = given ?? (machine.env.GAME_PATH || undefined);
  if (named === undefined) {
    for (const folder of usualFolders(machine)) {
      const game = gameIn(folder);
      if (game) return game;
    }
    return undefined;
  }
  const found = gameIn(resolve(named));
  if (found) return found;
  const problem = !existsSync(named)
    ? 'does not exist'
    : statSync(named).isDirectory()
      ? 'holds neither the game nor SMAPI'
      : 'is a file';
  const source = given === undefined ? 'GAME_PATH' : '--game-path';
  throw new InputError(`${source}: ${named} ${problem}. ${PATH_ADVICE}`);
}

export function requireGame(given: string | undefined): string {
  const folder = findGame(given);
  if (folder) return folder;
  throw new InputError(
    `Stardew Valley is not in any of the usual Steam, GOG and Xbox app folders. ${PATH_ADVICE}`,
  );
}

/** SMAPI's executable only starts its library. One without it is a stand-in, which loads no mod. */
export function isStandIn(folder: string): boolean {
  return existsSync(smapiExecutable(folder)) && !existsSync(join(folder, SMAPI_LIBRARY));
}
