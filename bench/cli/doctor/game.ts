import { existsSync } from 'node:fs';
import { InputError } from '../../base/problems.js';
import { findXvfb, lacksDisplay, XVFB_ADVICE } from '../../world/game/display.js';
import { DOTNET_ADVICE, findDotnet } from '../../world/game/dotnet.js';
import { findGame, isStandIn, PATH_ADVICE, SMAPI_ADVICE, smapiExecutable } from '../../world/game/locate.js';
import { cachedMod, MOD_ADVICE, MOD_PROBLEMS, modState } from '../../world/game/mod-cache.js';
import { installedVersions, isOlder, neededVersions } from '../../world/game/versions.js';
import { type Check, ok } from './check.js';

type Lack = Exclude<Check['status'], 'ok'>;

function checkDotnet(status: Lack): Check {
  const dotnet = findDotnet();
  if (dotnet) {
    const download = dotnet.hasPack
      ? ''
      : '. The first build downloads the .NET 6 reference pack from NuGet.';
    return ok('.NET', `SDK ${dotnet.sdks.join(', ')}${download}`);
  }
  return {
    name: '.NET',
    status,
    detail: 'No SDK was found. It is needed to build the mod.',
    fix: DOTNET_ADVICE,
  };
}

function checkDisplay(status: Lack): Check[] {
  if (!lacksDisplay(process.env)) return [];
  if (findXvfb(process.env)) return [ok('display', 'There is none, so the game will run under Xvfb.')];
  return [{ name: 'display', status, detail: 'There is none, and no Xvfb.', fix: XVFB_ADVICE }];
}

function checkInstallation(folder: string, status: Lack): Check[] {
  const [installed, needed] = [installedVersions(folder), neededVersions()];
  const version = (name: string, part: 'game' | 'smapi', fix: string): Check => {
    const found = installed[part];
    if (found === null || !isOlder(found, needed[part]))
      return ok(name, `${found ?? 'An unknown version'} in ${folder}`);
    return { name, status, detail: `${found} in ${folder} is older than ${needed[part]}.`, fix };
  };
  const state = modState(folder);
  return [
    checkDotnet(state === 'current' ? 'missing' : status),
    version('game', 'game', 'Update the game through Steam, GOG or the Xbox app.'),
    existsSync(smapiExecutable(folder))
      ? version('SMAPI', 'smapi', SMAPI_ADVICE)
      : { name: 'SMAPI', status, detail: `There is no ${smapiExecutable(folder)}.`, fix: SMAPI_ADVICE },
    state === 'current'
      ? ok('mod', `Up to date in ${cachedMod(folder)}`)
      : { name: 'mod', status, detail: MOD_PROBLEMS[state], fix: MOD_ADVICE },
    ...checkDisplay(status),
  ];
}

/** What `--backend game` needs. Unless that is `required`, only a path that was given and is wrong fails. */
export function checkGame(
  given: string | undefined,
  required: boolean,
): { folder?: string; checks: Check[] } {
  const status = required ? 'failed' : 'missing';
  const withoutGame = (game: Check): { checks: Check[] } => ({
    checks: [
      checkDotnet('missing'),
      game,
      { name: 'SMAPI', status: 'missing', detail: 'Not checked without the game.', fix: SMAPI_ADVICE },
      { name: 'mod', status: 'missing', detail: 'Not checked without the game.', fix: MOD_ADVICE },
    ],
  });
  try {
    const folder = findGame(given);
    if (!folder) {
      const detail = 'Not in the usual Steam, GOG and Xbox app folders. The simulator does not need it.';
      return withoutGame({ name: 'game', status, detail, fix: PATH_ADVICE });
    }
    if (!isStandIn(folder)) return { folder, checks: checkInstallation(folder, status) };
    const detail = `${folder} has an executable without SMAPI's library: a stand-in, not the game.`;
    return {
      folder,
      checks: [checkDotnet('missing'), { name: 'game', status: 'missing', detail, fix: PATH_ADVICE }],
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return withoutGame({ name: 'game', status: 'failed', detail: error.message });
  }
}
