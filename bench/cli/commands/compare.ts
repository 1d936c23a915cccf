import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../../../harness/base/collections.js';
import { playAgainst } from '../../analysis/compare/against.js';
import { compareRuns } from '../../analysis/compare/compare.js';
import { matchRuns, onSides, type Sides } from '../../analysis/compare/match.js';
import type { Comparison } from '../../analysis/compare/record.js';
import { comparisonBlocks, comparisonSuites } from '../../analysis/compare/render.js';
import { terminal } from '../../analysis/report/markdown.js';
import { dollars } from '../../base/format.js';
import { InputError } from '../../base/problems.js';
import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult, say, shellQuote } from '../../base/terminal/output.js';
import { RunFolder } from '../../run/folder/folder.js';
import { PLAYING_FLAGS, readAgainstJob } from '../against-request.js';
import { checkFiles } from '../check-files.js';

const CODES = { pass: EXIT.done, regression: EXIT.checkFailed, incomplete: EXIT.incomplete } as const;
const ITSELF =
  'This would compare a model with itself. Give two runs, or two models with --base-model and --new-model.';

function compareFolders(folders: Sides<RunFolder>, chosen: readonly Sides<string>[] = []): Comparison {
  const manifests = onSides((side) => folders[side].manifest);
  const match = matchRuns(manifests, chosen);
  const oneRun = realpathSync(folders.base.dir) === realpathSync(folders.new.dir);
  if (oneRun && match.models.some((pair) => pair.base === pair.new)) throw new InputError(ITSELF);
  const base = folders.base.score();
  const scores = { base, new: oneRun ? base : folders.new.score() };
  return compareRuns(
    onSides((side) => ({ ...folders[side], episodes: scores[side].episodes })),
    match,
  );
}

function chosenModels(flags: Flags): Sides<string>[] {
  const [base, next] = [flags.text('base-model'), flags.text('new-model')];
  if (flags.has('base-model') !== flags.has('new-model'))
    flags.problems.add('--base-model and --new-model go together.');
  if (flags.has('base-model') && flags.has('models'))
    flags.problems.add('--models cannot be given with --base-model.');
  if (base !== undefined && next !== undefined) return [{ base, new: next }];
  return flags.list('models').map((name) => ({ base: name, new: name }));
}

async function ofStoredRuns(flags: Flags): Promise<Comparison> {
  const { problems } = flags;
  for (const name of PLAYING_FLAGS.filter((flag) => flag !== 'models' && flags.has(flag)))
    problems.add(`--${name} needs --against.`);
  const chosen = chosenModels(flags);
  const open = (dir: string | undefined): Promise<RunFolder | undefined> =>
    problems.attempt(() => (dir === undefined ? undefined : RunFolder.open(dir)));
  if (!flags.has('base'))
    problems.add('Give two runs to compare, or --against GIT_REF --models M to play them.');
  const base = await open(flags.text('base'));
  const next = flags.has('new') ? await open(flags.text('new')) : base;
  if (!base || !next) throw problems.toError();
  problems.throwIfAny();
  return compareFolders({ base, new: next }, chosen);
}

/** Undefined if it was interrupted before there was anything to compare. */
async function ofTwoHarnesses(flags: Flags, ref: string): Promise<Comparison | undefined> {
  if (['base', 'base-model', 'new-model'].some((name) => flags.has(name)))
    flags.problems.add(
      "--against plays both sides, so it takes no run's folder, --base-model or --new-model.",
    );
  const job = await readAgainstJob(flags, ref);
  if (!(await playAgainst(job, say))) return undefined;

  const { commit, maxCostUsd } = job.plan;
  const folders = onSides((side) => RunFolder.open(join(job.dir, side)));
  const comparison = compareFolders(folders);
  if (comparison.models.some(({ missing }) => missing.base + missing.new > 0)) {
    const episodes = Object.values(folders).flatMap((folder) => folder.score().episodes);
    const spent = sum(episodes, ({ costUsd }) => costUsd ?? 0);
    const higher =
      spent >= maxCostUsd * 0.999 ? ` --max-cost ${Number((spent * 2).toPrecision(2)) || 5}` : '';
    say(`The runs are incomplete, having spent ${dollars(spent)} of ${dollars(maxCostUsd)}. To go on:`);
    say(`  bench compare --against ${commit} --resume ${shellQuote(job.dir)}${higher}`);
  }
  return { ...comparison, against: commit };
}

export async function run(flags: Flags): Promise<number> {
  const writeFiles = checkFiles(flags);
  const ref = flags.text('against');
  const comparison = await (ref === undefined ? ofStoredRuns(flags) : ofTwoHarnesses(flags, ref));
  if (!comparison) {
    say('The comparison was interrupted before it began.');
    return EXIT.incomplete;
  }
  const blocks = comparisonBlocks(comparison);
  printResult(flags, comparison, () => terminal(blocks));
  writeFiles(blocks, comparisonSuites(comparison));
  return CODES[comparison.verdict];
}
