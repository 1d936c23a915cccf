// Where the game may be installed: every place that SMAPI's installer looks, and Steam's other libraries.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { decodeText } from '../../base/input/decode.js';

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  readonly env: NodeJS.ProcessEnv;
  /** The roots of the drives that the Xbox app may have installed to. */
  readonly drives?: readonly string[];
}

const GAME = 'Stardew Valley';
const DRIVES = [...'CDEFGH'].map((letter) => `${letter}:\\`);
const REGISTRY_WAIT_MS = 10_000;

/** Steam's own folder, then the game's according to Steam and to GOG. */
const REGISTRY_VALUES = [
  ['HKEY_CURRENT_USER\\Software\\Valve\\Steam', 'SteamPath'],
  [
    'HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Steam App 413150',
    'InstallLocation',
  ],
  ['HKEY_LOCAL_MACHINE\\SOFTWARE\\WOW6432Node\\GOG.com\\Games\\1453375253', 'PATH'],
] as const;

function textOf(file: string): string {
  return (existsSync(file) && decodeText(readFileSync(file))) || '';
}

/** The game's place in Steam's own folder, and in each library that Steam lists on another drive. */
function inSteam(steam: string): string[] {
  const list = textOf(join(steam, 'steamapps', 'libraryfolders.vdf'));
  const others = [...list.matchAll(/"path"\s+"(.+)"/g)].map(([, path = '']) => path.replaceAll('\\\\', '\\'));
  return [steam, ...others].map((library) => join(library, 'steamapps', 'common', GAME));
}

/** Modders name their game in `stardewvalley.targets`. SMAPI passes over a damaged one too. */
function inTargetsFile(home: string): string[] {
  const parser = new SaxesParser();
  const paths: string[] = [];
  let element = '';
  parser.on('opentag', ({ name }) => {
    element = name;
  });
  parser.on('text', (text) => {
    if (element === 'GamePath' && text.trim()) paths.push(text.trim());
  });
  parser.on('error', () => {});
  parser.write(textOf(join(home, 'stardewvalley.targets'))).close();
  return paths;
}

/** Asked through PowerShell, since `reg query` prints in a code page that loses letters of a path. */
function inRegistry(env: NodeJS.ProcessEnv): string[] {
  const script = [
    '[Console]::OutputEncoding = [Text.Encoding]::UTF8',
    ...REGISTRY_VALUES.map(
      ([key, name]) => `[string][Microsoft.Win32.Registry]::GetValue('${key}', '${name}', '')`,
    ),
  ].join('; ');
  const { stdout } = spawnSync('powershell.exe', ['-NoProfile', '-NonInteractive', '-Command', script], {
    env,
    encoding: 'utf8',
    timeout: REGISTRY_WAIT_MS,
    windowsHide: true,
  });
  const [steam, ...games] = (stdout ?? '').split('\n').map((line) => line.trim());
  return [...games.filter(Boolean), ...(steam ? inSteam(steam) : [])];
}

function* onWindows({ env, drives = DRIVES }: Machine): Generator<string> {
  const programs = [
    env['ProgramFiles(x86)'] ?? 'C:\\Program Files (x86)',
    env.ProgramFiles ?? 'C:\\Program Files',
  ];
  for (const root of programs) yield* inSteam(join(root, 'Steam'));
  for (const root of programs) {
    for (const store of ['GOG Galaxy/Games', 'GOG Games', 'GalaxyClient/Games'])
      yield join(root, store, GAME);
  }
  yield join('C:\\GOG Games', GAME);
  yield* inRegistry(env);
  for (const drive of drives) {
    yield join(drive, 'Program Files', 'ModifiableWindowsApps', GAME);
    yield join(drive, 'XboxGames', GAME, 'Content');
  }
}

/** One at a time, so that the registry is asked only when the folders before it have no game. */
export function* usualFolders(machine: Machine): Generator<string> {
  const { platform, home } = machine;
  yield* inTargetsFile(home);
  if (platform === 'win32') yield* onWindows(machine);
  else if (platform === 'darwin') {
    yield* inSteam(join(home, 'Library/Application Support/Steam'));
    for (const root of ['/Applications', join(home, 'Applications')]) yield join(root, `${GAME}.app`);
  } else {
    for (const root of ['.steam/steam', '.local/share/Steam', '.var/app/com.valvesoftware.Steam/data/Steam'])
      yield* inSteam(join(home, root));
    for (const root of ['GOG Games', 'GOGGames']) yield join(home, root, GAME);
  }
}
