import { relative } from 'node:path';
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { sum } from '../../base/collections.js';
import { InputError, type Problem, Problems } from '../../base/problems.js';
import { isFile } from '../../base/storage.js';
import type { Episode } from '../../judge/score/episode.js';
import { isScored } from '../../judge/score/summary.js';
import type { TraceEvent } from '../../judge/trace/events.js';
import { readTrace } from '../../judge/trace/file.js';
import { type RunFolder, type Slot, scoreEvents } from '../../run/folder/folder.js';
import { agentOf, hasSuccess } from '../../run/folder/manifest.js';
import { scenariosOf } from '../../run/runner/prepare.js';
import { toolsOf } from '../../tasks/scenario/toolset.js';
import { resolveTrial, type Scenario, type Trial, trialSeed } from '../../tasks/scenario/trial.js';
import { checkOracleCalls } from './oracle-calls.js';
import { checkReferences } from './references.js';
import { isOfAnotherRelease, likelyCause, nameOf } from './stored.js';
import { checkBills } from './verify-bills.js';
import { checkFiles } from './verify-files.js';
import {
  checkDecisions,
  checkPictures,
  checkScoring,
  checkTerms,
  type Flaw,
  flaw,
  playCalls,
} from './verify-rollout.js';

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

const NO_SAVE = ' Its scenario is not at hand, so a new farm was tried: it may have begun from a save.';

function rolloutsOf(events: readonly TraceEvent[]): TraceEvent[][] {
  const rollouts: TraceEvent[][] = [];
  for (const event of events) {
    if (event.type === 'take') rollouts.push([]);
    rollouts.at(-1)?.push(event);
  }
  return rollouts;
}

/** A second start would swap the world under the judge, and a second end the reason for stopping. */
function checkOrder(rollout: readonly TraceEvent[]): Flaw[] {
  const event = rollout.find(
    ({ type }, index) =>
      (type === 'start' && index !== 1) || (type === 'end' && index !== rollout.length - 1),
  );
  return event ? [{ event, message: `This ${event.type} is out of place.` }] : [];
}

/** Only the last rollout counts, so one that follows a score is a second chance. */
function checkSecondChances(rollouts: readonly TraceEvent[][], file: string): Flaw[] {
  const scored = rollouts.slice(0, -1).findIndex((rollout) => isScored(scoreEvents(rollout, file)));
  const event = scored < 0 ? undefined : rollouts[scored + 1]?.[0];
  return event ? [{ event, message: 'The rollout before this one was already scored.' }] : [];
}

/** What must hold of a rollout under any release. */
function checkRecord(rollout: readonly TraceEvent[], folder: RunFolder, slot: Slot): Flaw[] {
  const [header, start] = rollout;
  if (!header) return [];
  const { manifest } = folder;
  const outside = agentOf(manifest.settings, slot.model) && true;
  const graded = manifest.scenarios.some((one) => one.id === slot.scenario && !hasSuccess(one)) || undefined;
  const seed = trialSeed(manifest.seed, slot.trial);
  return [
    ...flaw(
      header,
      header,
      {
        ...header,
        ...slot,
        backend: manifest.backend,
        outside,
        observe: manifest.settings.observe,
        seed,
        graded,
      },
      'run.json gives',
    ),
    ...checkOrder(rollout),
    ...(start?.type === 'start' ? checkScoring(start, manifest, !isOfAnotherRelease(folder)) : []),
  ];
}

/** Where today's setup, world, tools or reply parser do not give what a rollout records. */
async function checkPlay(
  rollout: readonly TraceEvent[],
  { manifest }: RunFolder,
  slot: Slot,
  trial: Trial | undefined,
): Promise<Flaw[]> {
  const [, start] = rollout;
  if (start?.type !== 'start') return [];
  const tools = toolsOf(trial?.scenario.spec ?? { toolset: start.toolset });
  const played =
    manifest.backend === 'sim' ? await playCalls(rollout, trial?.scenario.save ?? null, tools) : [];
  // A carried run's replies were read by an earlier parser, and may outlast its calls.
  const repliesMakeCalls = !agentOf(manifest.settings, slot.model) && !manifest.carriedFrom;
  return [
    ...(trial ? checkTerms(start, trial) : []),
    ...played.map((one) =>
      !trial && one.event === start ? { ...one, message: one.message + NO_SAVE } : one,
    ),
    ...(repliesMakeCalls ? checkDecisions(rollout, tools) : []),
  ];
}

function placeOf(event: TraceEvent, events: readonly TraceEvent[], slot: Slot): string {
  const before = events.slice(0, events.indexOf(event) + 1);
  const rollout = before.slice(before.findLastIndex(({ type }) => type === 'take'));
  const call = rollout.filter(({ type }) => type === 'call').length;
  return `${nameOf(slot)}, ${event.type === 'call' ? `call ${call}` : event.type}`;
}

interface CheckedTrace {
  readonly episode?: Episode;
  /** What no true run of any release has. */
  readonly problems: readonly Problem[];
  /** Where today's code plays it differently, as it may if another release made it. */
  readonly differences: readonly Problem[];
}

async function checkTrace(
  folder: RunFolder,
  slot: Slot,
  scenario: Scenario | undefined,
): Promise<CheckedTrace> {
  const file = folder.tracePath(slot);
  try {
    const { events } = readTrace(file);
    if (events.length === 0) return { problems: [], differences: [] };
    const episode = scoreEvents(events, file);
    const setup = new Problems();
    const trial =
      scenario && (await setup.attempt(() => resolveTrial(scenario, folder.manifest.seed, slot.trial)));
    const rollouts = rolloutsOf(events);
    const inRecord = [
      ...checkSecondChances(rollouts, file),
      ...checkPictures(events, file),
      ...checkBills(events, folder.manifest, slot.model),
    ];
    const inPlay: Flaw[] = [];
    for (const rollout of rollouts) {
      const flaws = checkRecord(rollout, folder, slot);
      inRecord.push(...flaws);
      if (flaws.length === 0) inPlay.push(...(await checkPlay(rollout, folder, slot, trial)));
    }
    const placed = ({ event, message }: Flaw): Problem => ({
      file,
      line: events.indexOf(event) + 1,
      message: `${placeOf(event, events, slot)}: ${message}`,
    });
    return {
      episode,
      problems: inRecord.map(placed),
      differences: [...setup.toError().problems, ...inPlay.map(placed)],
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: error.problems, differences: [] };
  }
}

/** Checks that all that a run's folder says follows from its seed and its recorded calls. It writes nothing. */
export async function verifyRun(folder: RunFolder): Promise<Verification> {
  const { dir, manifest } = folder;
  folder.checkScorerIsKnown();
  // What is wrong with a scenario's file is not held against the run.
  const scenarios = new Map((await scenariosOf(folder, new Problems())).map((one) => [one.id, one]));
  const episodes: Episode[] = [];
  const problems: Problem[] = [];
  const excused: Problem[] = [];
  for (const slot of folder.allSlots().filter((one) => isFile(folder.tracePath(one)))) {
    const checked = await checkTrace(folder, slot, scenarios.get(slot.scenario));
    if (checked.episode) episodes.push(checked.episode);
    (isOfAnotherRelease(folder) ? excused : problems).push(...checked.differences);
    problems.push(...checked.problems);
  }
  const oracle = await checkOracleCalls(folder, episodes, scenarios);
  const scales = await checkReferences(folder, episodes, scenarios);
  (isOfAnotherRelease(folder) ? excused : problems).push(...scales.problems);
  problems.push(...oracle.problems, ...checkFiles(folder, episodes));
  const ok = problems.length === 0;
  return {
    formatVersion: 1,
    ok,
    backend: manifest.backend,
    playedAgain: manifest.backend === 'sim' && excused.length === 0,
    playsDifferently: excused[0]?.message ?? null,
    episodes: episodes.length,
    calls: sum(episodes, ({ calls }) => calls),
    withoutScore: folder.allSlots().length - episodes.filter(isScored).length,
    problems: problems.map((one) => ({ ...one, file: relative(dir, one.file ?? dir).replaceAll('\\', '/') })),
    likelyCause: ok ? null : likelyCause(folder),
    scenariosNotAtHand: manifest.scenarios.map(({ id }) => id).filter((id) => !scenarios.has(id)),
    solutionsChanged: [...new Set([...oracle.solutionsChanged, ...scales.solutionsChanged])],
  };
}
