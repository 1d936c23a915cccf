import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult } from '../../base/terminal/output.js';
import { describeSave, formatSave } from '../../world/saves/describe.js';
import { readSave } from '../../world/saves/save.js';

export async function run(flags: Flags): Promise<number> {
  const file = flags.text('file') ?? '';
  flags.problems.throwIfAny();
  const description = describeSave(await readSave(file));
  printResult(flags, description, () => formatSave(description));
  return EXIT.done;
}
