import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../../base/problems.js';
import { executableName } from './dotnet.js';

export const GAME_LIBRARY = 'Stardew Valley.dll';
export const SMAPI_LIBRARY = 'StardewModdingAPI.dll';
export const SMAPI_ADVICE = 'Install SMAPI 4.4 or later from https://smapi.io.';
export const PATH_ADVICE = `Give the folder that holds "${GAME_LIBRARY}" with --game-path, or set GAME_PATH.`;

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  readonly env: NodeJS.ProcessEnv;
}

function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), env: process.env };
}

function storeFolders({ platform, home, env }: Machine): { steam: string[]; gog: string[] } {
  if (platform === 'win32') {
    const programs = [
      env['ProgramFiles(x86)'] ?? 'C:\\Program Files (x86)',
      env.ProgramFiles ?? 'C:\\Program Files',
    ];
    const galaxy = programs.flatMap((root) => [join(root, 'GOG Galaxy', 'Games'), join(root, 'GOG Games')]);
    return {
      steam: programs.map((root) => join(root, 'Steam')),
      gog: [...galaxy, 'C:\\GOG Games'].map((root) => join(root, 'Stardew Valley')),
    };
  }
  if (platform === 'darwin') {
    return {
      steam: [join(home, 'Library/Application Support/Steam')],
      gog: ['/Applications', join(home, 'Applications')].map((root) => join(root, 'Stardew Valley.app')),
    };
  }
  const steam = ['.steam/steam', '.local/share/Steam', '.var/app/com.valvesoftware.Steam/data/Steam'];
  return {
    steam: steam.map((root) => join(home, root)),
    gog: ['GOG Games', 'GOGGames'].map((root) => join(home, root, 'Stardew Valley')),
  };
}

/** Steam's own folder, and the libraries that it lists on other drives. */
function steamLibraries(steam: string): string[] {
  const list = join(steam, 'steamapps', 'libraryfolders.vdf');
  const text = existsSync(list) ? readFileSync(list, 'utf8') : '';
  const others = [...text.matchAll(/"path"\s+"(.+)"/g)].map(([, path = '']) => path.replaceAll('\\\\', '\\'));
  return [steam, ...others];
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
    const { steam, gog } = storeFolders(machine);
    const libraries = steam.flatMap(steamLibraries);
    const usual = [...libraries.map((root) => join(root, 'steamapps', 'common', 'Stardew Valley')), ...gog];
    return usual.map(gameIn).find(Boolean);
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
  throw new InputError(`Stardew Valley is not in any of the usual Steam and GOG folders. ${PATH_ADVICE}`);
}

/** SMAPI's executable only starts its library. One without it is a stand-in, which loads no mod. */
export function isStandIn(folder: string): boolean {
  return existsSync(smapiExecutable(folder)) && !existsSync(join(folder, SMAPI_LIBRARY));
}
