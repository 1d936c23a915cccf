import { mkdirSync } from 'node:fs';
import { closingTable } from '../../analysis/report/closing.js';
import { describeLeftOut, readSource, type Upgrade, upgradeRun } from '../../analysis/upgrade/upgrade.js';
import { plural } from '../../base/format.js';
import { lockFolder } from '../../base/lock.js';
import { storing } from '../../base/storage.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult, say, shellQuote } from '../../base/terminal/output.js';
import { nameVersions } from '../../base/versions.js';
import { isComplete } from '../../judge/score/summary.js';
import { checkVacant } from '../../run/folder/folder.js';

const SHOWN = 30;

function describe({ summary, carried, leftOut, versions }: Upgrade): string {
  const all = plural(carried + leftOut.length, 'episode');
  return [
    closingTable(summary),
    '',
    `Carried ${carried} of ${all} into ${nameVersions(versions, ['world', 'scorer'])}.`,
    ...leftOut.slice(0, SHOWN).map((one) => `Left out: ${describeLeftOut(one)}`),
    ...(leftOut.length > SHOWN ? [`And ${leftOut.length - SHOWN} more, which --json lists.`] : []),
  ].join('\n');
}

export async function run(flags: Flags): Promise<number> {
  const { problems } = flags;
  const out = flags.text('out');
  if (out !== undefined) await problems.attempt(() => checkVacant(out));
  else if (!flags.has('out')) problems.add('--out is required: a new folder for the carried run.');
  const source = await problems.attempt(() => readSource(flags.text('dir') ?? ''));
  if (!source || out === undefined) throw problems.toError();
  problems.throwIfAny();

  storing(out, () => mkdirSync(out, { recursive: true }));
  const unlock = lockFolder(out);
  try {
    checkVacant(out);
    const result = await upgradeRun(source, out);
    printResult(flags, result, () => describe(result));
    say(`The carried run is in ${out}`);
    const complete = isComplete(result.summary);
    if (!complete) say(`To play what it lacks:\n  bench run --resume ${shellQuote(out)}`);
    return complete && result.leftOut.length === 0 ? EXIT.done : EXIT.incomplete;
  } finally {
    unlock();
  }
}
