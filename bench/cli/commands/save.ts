import { describeSave, formatSave } from '../../save/describe.js';
import { readSave } from '../../save/save.js';
import type { Flags } from '../flags.js';
import { EXIT, printResult } from '../output.js';

export async function run(flags: Flags): Promise<number> {
  const file = flags.text('file') ?? '';
  flags.faults.throwIfAny();
  const description = describeSave(await readSave(file));
  printResult(flags, description, () => formatSave(description));
  return EXIT.done;
}
