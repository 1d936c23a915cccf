import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { storing } from '../../base/storage.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult, say } from '../../base/terminal/output.js';
import { requireGame } from '../../world/game/locate.js';
import { cachedMod, installMod, MOD_NAME, MOD_STAMP, modState } from '../../world/game/mod-cache.js';

export async function run(flags: Flags): Promise<number> {
  const [action = ''] = flags.values('action');
  if (action !== 'install') flags.problems.add(`bench mod takes install, not "${action}".`);
  const game = await flags.problems.attempt(() => requireGame(flags.text('game-path')));
  flags.problems.throwIfAny();
  if (!game) throw flags.problems.toError();

  const mod = cachedMod(game);
  const built = modState(game) !== 'current';
  if (built) {
    say(`Building the mod against ${game}`);
    await installMod(game);
  }
  const playerMod = flags.on('player-mods') ? join(game, 'Mods', MOD_NAME) : null;
  if (playerMod) {
    const filter = (file: string): boolean => basename(file) !== MOD_STAMP;
    storing(playerMod, () => cpSync(mod, playerMod, { recursive: true, filter }));
  }
  printResult(flags, { game, mod, built, playerMod }, () =>
    [
      `The mod is ${built ? 'built' : 'up to date'} in ${mod}`,
      playerMod ? `A copy is in ${playerMod}` : "The game's own Mods folder was not touched.",
      'Next: bench doctor --backend game',
    ].join('\n'),
  );
  return EXIT.done;
}
