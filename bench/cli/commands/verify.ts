import { type Evidence, verifyAndKeep } from '../../analysis/verify/evidence.js';
import { checkSize, type Requirements, unmetBy, unmetEvidence } from '../../analysis/verify/requirements.js';
import type { Verification } from '../../analysis/verify/verify.js';
import { plural, someOf } from '../../base/format.js';
import { formatProblem, Problems } from '../../base/problems.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult, say } from '../../base/terminal/output.js';
import { EVIDENCE_WORDS } from '../../publish/leaderboard/evidence-words.js';
import { findRuns, isNightFile, whyOf } from '../../publish/leaderboard/find.js';
import { RunFolder } from '../../run/folder/folder.js';
import { readRequirements } from '../requirement-flags.js';

const SHOWN = 30;
const SHOWN_OF_MANY = 5;
const CANNOT_PROVE = 'This cannot prove who made the calls, or what was billed.';

/** `evidence` is the mark that a leaderboard gives it, or null if it does not verify. */
type Judged = Verification & { readonly evidence: Evidence | null };
type Unread = Pick<Judged, 'ok' | 'evidence' | 'problems'>;
type Listed = (Judged | Unread) & { readonly dir: string };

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
    CANNOT_PROVE,
  ]
    .filter(Boolean)
    .join('\n');
}

/** A run that does not meet the requirements has that among its problems. */
async function verify(dir: string, requirements: Requirements): Promise<Judged> {
  const folder = RunFolder.open(dir);
  checkSize(folder);
  const { verification, verdict } = await verifyAndKeep(folder);
  const unmet = [...unmetBy(folder.manifest, requirements), ...unmetEvidence(verdict.evidence, requirements)];
  return {
    ...verification,
    ok: verification.ok && unmet.length === 0,
    problems: [...unmet.map((message) => ({ file: 'run.json', message })), ...verification.problems],
    evidence: verification.ok ? verdict.evidence : null,
  };
}

/** One that cannot be read fails, and the others are still checked. */
async function verifyOneOfMany(path: string, requirements: Requirements): Promise<Judged | Unread> {
  const failed = (message: string): Unread => ({ ok: false, evidence: null, problems: [{ message }] });
  try {
    if (isNightFile(path)) return failed('This is a night of a history, which has no traces to verify.');
    return await verify(path, requirements);
  } catch (error) {
    return failed(whyOf(error, path));
  }
}

function describeMany(runs: readonly Listed[]): string {
  const failed = runs.filter(({ ok }) => !ok).map(({ dir }) => dir);
  return [
    ...runs.flatMap(({ dir, ok, evidence, problems }) => [
      ok && evidence ? `${dir}: verified, ${EVIDENCE_WORDS[evidence]}.` : `${dir}: FAILED.`,
      ...problems.slice(0, SHOWN_OF_MANY).map((problem) => `  ${formatProblem(problem)}`),
      ...(problems.length > SHOWN_OF_MANY
        ? [`  And ${problems.length - SHOWN_OF_MANY} more, which --json lists.`]
        : []),
    ]),
    failed.length > 0
      ? `FAILED: ${failed.length} of ${plural(runs.length, 'run')}: ${someOf(failed)}.`
      : `Verified ${plural(runs.length, 'run')}.`,
    CANNOT_PROVE,
  ].join('\n');
}

export async function run(flags: Flags): Promise<number> {
  const dir = flags.text('dir') ?? '';
  const requirements = await readRequirements(flags);
  flags.problems.throwIfAny();
  const found = (await new Problems().attempt(() => findRuns([dir]))) ?? [];
  // Beside their runs, a nightly's history files are passed over. A board that requires play must not be sent one.
  const paths = found.filter((path) => requirements.playedAgain || !isNightFile(path));
  if (paths.every((path) => path === dir)) {
    const result = await verify(dir, requirements);
    printResult(flags, result, () => describe(result));
    return result.ok ? EXIT.done : EXIT.checkFailed;
  }
  if (paths.length < found.length)
    say(`Passed over: ${plural(found.length - paths.length, 'night')} of a history, which keeps no traces.`);
  const runs: Listed[] = [];
  for (const path of paths) {
    say(`Verifying ${path}`);
    runs.push({ dir: path, ...(await verifyOneOfMany(path, requirements)) });
  }
  const ok = runs.every((one) => one.ok);
  printResult(flags, { formatVersion: 1, ok, runs }, () => describeMany(runs));
  return ok ? EXIT.done : EXIT.checkFailed;
}
