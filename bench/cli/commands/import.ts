import { join } from 'node:path';
import { plain } from '../../base/format.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult } from '../../base/terminal/output.js';
import { checkTrials } from '../../run/checks/trials.js';
import { importStarDojo } from '../../tasks/importers/stardojo/import.js';
import { LIST, NOT_COMPARABLE, summaryOf } from '../../tasks/importers/stardojo/list.js';

/** The terminal gets this many tasks for each reason, and the folder's list all. */
const NAMED = 3;

export async function run(flags: Flags): Promise<number> {
  const [from, checkout = '', out = ''] = ['from', 'checkout', 'out'].map((name) => flags.text(name));
  if (from?.toLowerCase() !== 'stardojo') flags.problems.add(`bench import takes "stardojo", not "${from}".`);
  if (!flags.has('out')) flags.problems.add('--out is required: a folder for the scenarios.');
  flags.problems.throwIfAny();
  const imported = await importStarDojo({
    checkout,
    out,
    lite: flags.on('lite'),
    check: (scenario) => checkTrials(scenario, 1, 1),
  });
  printResult(flags, { out, ...imported }, () =>
    [
      ...summaryOf(imported, NAMED).map(plain),
      '',
      `The whole list is in ${join(out, LIST)}. ${NOT_COMPARABLE}`,
      '',
      'Next:',
      `  bench run --models oracle,idle --trials 1 --scenarios ${/^[\w./-]+$/.test(out) ? out : `"${out}"`}`,
    ].join('\n'),
  );
  return EXIT.done;
}
