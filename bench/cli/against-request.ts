import { join } from 'node:path';
import { type Job, PLAN_FILE, Plan } from '../analysis/compare/against.js';
import { checkBuildIsFresh, resolveCommit } from '../analysis/compare/checkout.js';
import { estimateTable } from '../analysis/report/estimate.js';
import { dollars } from '../base/format.js';
import { loadDocument } from '../base/input/document.js';
import type { Flags } from '../base/terminal/flags.js';
import { say } from '../base/terminal/output.js';
import { RunFolder } from '../run/folder/folder.js';
import { estimateRun } from '../run/runner/estimate.js';
import { resumeWarning, whyNotResumable } from '../run/runner/resume.js';
import { readRunRequest } from './run-request.js';

/** The flags of `bench run` that both sides are given as typed. */
const AGENTS = ['models', 'director', 'observe', 'trials', 'base-url'];
const WORLDS = ['seed', 'backend', 'save'];
const PACE = ['config', 'concurrency', 'game-path', 'instances', 'game-speed', 'game-timeout'];
const FIXED = [...AGENTS, ...WORLDS, 'scenarios', 'tags', 'out'];

export const PLAYING_FLAGS = [...FIXED, ...PACE, 'max-cost', 'resume'];

function passOn(flags: Flags, names: readonly string[]): string[] {
  return names.flatMap((name) => flags.values(name).map((value) => `--${name}=${value}`));
}

async function resumeJob(flags: Flags, dir: string, commit: string | undefined): Promise<Job> {
  const { problems } = flags;
  for (const name of FIXED.filter((flag) => flags.has(flag)))
    problems.add(`--${name} cannot be given with --resume: the runs keep their own.`);
  const cap = flags.number('max-cost', 'an amount in US dollars, such as 2.50');
  const stored = (await problems.attempt(() => loadDocument(join(dir, PLAN_FILE), Plan)))?.value;
  if (!stored) throw problems.toError();
  if (commit && commit !== stored.commit)
    problems.add(`This comparison began against commit ${stored.commit}. Give that to --against.`);
  const newSide = RunFolder.open(join(dir, 'new'));
  const refusal = whyNotResumable(newSide);
  if (refusal) problems.add(refusal);
  problems.throwIfAny();
  const warning = resumeWarning(newSide);
  if (warning) say(warning);
  const plan = cap === undefined ? stored : { ...stored, maxCostUsd: cap, maxCostGiven: true };
  return { dir, plan, pace: passOn(flags, PACE) };
}

/** What `bench compare --against` was asked for, with every problem already reported. */
export async function readAgainstJob(flags: Flags, ref: string): Promise<Job> {
  const commit = await flags.problems.attempt(() => resolveCommit(ref));
  if (commit) await flags.problems.attempt(checkBuildIsFresh);
  const resumed = flags.text('resume');
  if (resumed !== undefined) return resumeJob(flags, resumed, commit);

  const { dir, seed, settings, scenarios } = await readRunRequest(flags);
  if (!commit) throw flags.problems.toError();
  const { maxCostUsd, maxCostGiven, trials } = settings;
  const estimate = await estimateRun({
    settings: { ...settings, maxCostUsd: maxCostUsd / 2 },
    scenarios,
    seed,
    pending: () => trials,
    spentUsd: 0,
  });
  if (estimate.models.length > 0)
    say(
      `For each of the two sides, which share a cap of ${dollars(maxCostUsd)}:\n${estimateTable(estimate)}`,
    );
  return {
    dir,
    plan: { formatVersion: 1, commit, maxCostUsd, maxCostGiven },
    pace: passOn(flags, PACE),
    start: { scenarios, worlds: passOn(flags, WORLDS), agents: passOn(flags, AGENTS) },
  };
}
