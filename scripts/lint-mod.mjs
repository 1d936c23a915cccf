// Builds the C# with its analyzers, and checks its formatting.

import { InputError } from '../dist/bench/base/problems.js';
import { lintMod } from '../dist/bench/world/game/mod-build.js';

try {
  const gamePath = process.env.GAME_PATH;
  console.log(`The C# is formatted, and built with no warning: ${(await lintMod({ gamePath })).join(', ')}.`);
  if (!gamePath) console.log('The adapter was not built: it needs GAME_PATH.');
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
