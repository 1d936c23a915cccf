// Compiles the whole mod against the game in GAME_PATH, into smapi-mod/bin/StardewBench.

import { packagePath } from '../dist/bench/base/paths.js';
import { InputError } from '../dist/bench/base/problems.js';
import { buildMod } from '../dist/bench/world/game/mod-build.js';

try {
  const gamePath = process.env.GAME_PATH;
  if (!gamePath) throw new InputError('Set GAME_PATH to the folder that holds the game and SMAPI.');
  const outDir = packagePath('smapi-mod', 'bin', 'StardewBench');
  const { names } = await buildMod({ gamePath, outDir });
  console.log(`${names}\nBuilt the mod, with no warning, into ${outDir}.`);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
