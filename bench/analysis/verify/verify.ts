import { relative } from 'node:path';
import { sum } from '../../../harness/base/collections.js';
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import type { Problem } from '../../base/problems.js';
import { isFile } from '../../base/storage.js';
import type { Episode } from '../../judge/score/episode.js';
import { isScored } from '../../judge/score/summary.js';
import type { RunFolder } from '../../run/folder/folder.js';
import { scenariosAtHand } from './at-hand.js';
import { checkOracleCalls } from './oracle-calls.js';
import { checkReferences } from './references.js';
import { type Finding, isOfAnotherRelease, likelyCause } from './stored.js';
import { checkFiles } from './verify-files.js';
import { checkTrace } from './verify-trace.js';

/** What `bench verify --json` prints. */
export interface Verification {
  readonly formatVersion: 1;
  readonly ok: boolean;
  readonly backend: BackendLabel;
  /** False when states were taken as recorded: the real game's, or another release's that no longer replay. */
  readonly playedAgain: boolean;
  /** For another release's run: the first place where today's code plays it differently. */
  readonly playsDifferently: string | null;
  readonly episodes: number;
  readonly calls: number;
  /** Planned episodes that are unplayed or unscored. */
  readonly withoutScore: number;
  /** Files are relative to the run's folder. */
  readonly problems: readonly Problem[];
  readonly likelyCause: string | null;
  /** Scenarios that are missing or have changed: their setups and predicates are taken as recorded. */
  readonly scenariosNotAtHand: readonly string[];
  /** Scenarios whose solution no longer gives the recorded `oracleCalls` or references, which are taken as recorded. */
  readonly solutionsChanged: readonly string[];
}

export interface Examined {
  readonly verification: Verification;
  /** Those of its problems that no kill or careless copy explains. */
  readonly edits: readonly Problem[];
  /** Each line of episodes.jsonl has a trace that can be read. */
  readonly isTraced: boolean;
}

export async function examineRun(folder: RunFolder): Promise<Examined> {
  const { dir, manifest } = folder;
  folder.checkScorerIsKnown();
  const scenarios = await scenariosAtHand(folder);
  const episodes: Episode[] = [];
  const problems: Finding[] = [];
  const excused: Problem[] = [];
  const differences = isOfAnotherRelease(folder) ? excused : problems;
  for (const slot of folder.allSlots().filter((one) => isFile(folder.tracePath(one)))) {
    const checked = await checkTrace(folder, slot, scenarios.get(slot.scenario));
    if (checked.episode) episodes.push(checked.episode);
    differences.push(...checked.differences);
    problems.push(...checked.problems);
  }
  const oracle = await checkOracleCalls(folder, episodes, scenarios);
  const scales = await checkReferences(folder, episodes, scenarios);
  differences.push(...scales.problems);
  problems.push(...oracle.problems, ...checkFiles(folder, episodes));
  const ok = problems.length === 0;
  const inFolder = ({ gap, ...one }: Finding): Problem => ({
    ...one,
    file: relative(dir, one.file ?? dir).replaceAll('\\', '/'),
  });
  return {
    verification: {
      formatVersion: 1,
      ok,
      backend: manifest.backend,
      playedAgain: manifest.backend === 'sim' && excused.length === 0,
      playsDifferently: excused[0]?.message ?? null,
      episodes: episodes.length,
      calls: sum(episodes, ({ calls }) => calls),
      withoutScore: folder.allSlots().length - episodes.filter(isScored).length,
      problems: problems.map(inFolder),
      likelyCause: ok ? null : likelyCause(folder),
      scenariosNotAtHand: manifest.scenarios.map(({ id }) => id).filter((id) => !scenarios.has(id)),
      solutionsChanged: [...new Set([...oracle.solutionsChanged, ...scales.solutionsChanged])],
    },
    edits: problems.filter(({ gap }) => !gap).map(inFolder),
    isTraced: problems.every(({ gap }) => gap !== 'untraced'),
  };
}

/** Checks that all that a run's folder says follows from its seed and its recorded calls. It leaves the folder as it is. */
export async function verifyRun(folder: RunFolder): Promise<Verification> {
  return (await examineRun(folder)).verification;
}
