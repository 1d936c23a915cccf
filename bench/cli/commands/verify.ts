import { type Verification, verifyRun } from '../../analysis/verify/verify.js';
import { plural } from '../../base/format.js';
import { formatProblem } from '../../base/problems.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult } from '../../base/terminal/output.js';
import { RunFolder } from '../../run/folder/folder.js';

const SHOWN = 30;

function describe(result: Verification): string {
  const { ok, backend, problems, likelyCause, scenariosNotAtHand, solutionsChanged } = result;
  const extent = `${plural(result.episodes, 'episode')} and ${plural(result.calls, 'call')} on ${backend}`;
  return [
    ...problems.slice(0, SHOWN).map(formatProblem),
    problems.length > SHOWN && `And ${problems.length - SHOWN} more, which --json lists.`,
    ok ? `Verified ${extent}.` : `FAILED: ${plural(problems.length, 'problem')} in ${extent}.`,
    likelyCause,
    result.withoutScore > 0 &&
      `The run is incomplete: ${plural(result.withoutScore, 'episode')} unplayed or unscored.`,
    result.playsDifferently &&
      `Another release made this run, and today's plays it differently, first at ${result.playsDifferently}`,
    result.playedAgain
      ? 'Each call was played again from its seed, and every figure was worked out again.'
      : `The scores were checked against the recorded states, and that is all: ${result.playsDifferently && backend === 'sim' ? 'the states could not be played again' : 'nothing was played again'}.`,
    scenariosNotAtHand.length > 0 &&
      `Not checked: the setups and predicates of ${scenariosNotAtHand.join(', ')}, whose files are missing or have changed.`,
    solutionsChanged.length > 0 &&
      `Not checked: "vs oracle" and relative scores in ${solutionsChanged.join(', ')}, whose solutions no longer give the recorded calls or scores.`,
    'This cannot prove who made the calls, or what was billed.',
  ]
    .filter(Boolean)
    .join('\n');
}

export async function run(flags: Flags): Promise<number> {
  const dir = flags.text('dir') ?? '';
  flags.problems.throwIfAny();
  const result = await verifyRun(RunFolder.open(dir));
  printResult(flags, result, () => describe(result));
  return result.ok ? EXIT.done : EXIT.checkFailed;
}
