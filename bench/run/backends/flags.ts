import { isAbsolute, relative } from 'node:path';
import type { Flags } from '../../base/terminal/flags.js';
import type { BackendName } from '../../tasks/scenario/vocabulary.js';
import { GameSettings } from '../../world/game/settings.js';

export const GAME_FLAGS = ['game-path', 'instances', 'game-speed', 'game-timeout'];

/** The game's flags, over what a run in `dir` has stored. Undefined for the simulator, which takes none. */
export function gameSettingsOf(
  flags: Flags,
  backend: BackendName,
  dir: string,
  stored: GameSettings = GameSettings.parse({}),
): GameSettings | undefined {
  if (backend === 'sim') {
    for (const name of GAME_FLAGS.filter((flag) => flags.has(flag)))
      flags.problems.add(`--${name} needs --backend game.`);
    return undefined;
  }
  const typed = flags.text('game-path');
  const path = typed === undefined || isAbsolute(typed) ? typed : relative(dir, typed).replaceAll('\\', '/');
  return {
    path: path ?? stored.path,
    instances: flags.whole('instances', 1, 64) ?? stored.instances,
    speed: flags.whole('game-speed', 1, 1000) ?? stored.speed,
    timeoutSeconds: flags.whole('game-timeout', 1, 86_400) ?? stored.timeoutSeconds,
  };
}
