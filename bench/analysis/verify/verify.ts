import { existsSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { isRecord, parseJson } from '../../../harness/model/json.js';
import { sum } from '../../base/collections.js';
import { InputError, type Problem, Problems } from '../../base/problems.js';
import { isFile } from '../../base/storage.js';
import type { Episode } from '../../judge/score/episode.js';
import { isScored } from '../../judge/score/summary.js';
import type { TraceEvent } from '../../judge/trace/events.js';
import { readTrace } from '../../judge/trace/file.js';
import { episodesCsv } from '../../run/folder/csv.js';
import { type RunFolder, type Slot, scoreEvents, slotKey } from '../../run/folder/folder.js';
import { agentOf } from '../../run/folder/manifest.js';
import { scenariosOf } from '../../run/runner/prepare.js';
import { toolsOf } from '../../tasks/scenario/toolset.js';
import { resolveTrial, type Scenario, type Trial, trialSeed } from '../../tasks/scenario/trial.js';
import { describeDifference, firstDifference } from './difference.js';
import { checkOracleCalls } from './oracle-calls.js';
import { likelyCause, nameOf, storedEpisodes, storedText } from './stored.js';
import { checkBills, checkDecisions, checkTerms, type Flaw, flaw, playCalls } from './verify-take.js';

/** What `bench verify --json` prints. */
export interface Verification {
  readonly formatVersion: 1;
  readonly ok: boolean;
  readonly backend: BackendLabel;
  /** False for the real game, whose states are taken as recorded. */
  readonly playedAgain: boolean;
  readonly episodes: number;
  readonly calls: number;
  /** Planned episodes that are unplayed or unscored. */
  readonly withoutScore: number;
  /** Files are relative to the run's folder. */
  readonly problems: readonly Problem[];
  readonly likelyCause: string | null;
  /** Scenarios that are missing or have changed: their setups and predicates are taken as recorded. */
  readonly scenariosNotAtHand: readonly string[];
  /** Scenarios whose solution no longer gives the recorded `oracleCalls`, which are taken as recorded. */
  readonly solutionsChanged: readonly string[];
}

const NO_SAVE = ' Its scenario is not at hand, so a new farm was tried: it may have begun from a save.';
const MISSING = 'It is missing. If the run was killed, bench report --write makes it.';

function takesOf(events: readonly TraceEvent[]): TraceEvent[][] {
  const takes: TraceEvent[][] = [];
  for (const event of events) {
    if (event.type === 'take') takes.push([]);
    takes.at(-1)?.push(event);
  }
  return takes;
}

/** A second start would swap the world under the judge, and a second end the reason for stopping. */
function checkOrder(take: readonly TraceEvent[]): Flaw[] {
  const event = take.find(
    ({ type }, index) => (type === 'start' && index !== 1) || (type === 'end' && index !== take.length - 1),
  );
  return event ? [{ event, message: `This ${event.type} is out of place.` }] : [];
}

/** Only the last take counts, so one that follows a score is a second chance. */
function checkRetakes(takes: readonly TraceEvent[][], file: string): Flaw[] {
  const scored = takes.slice(0, -1).findIndex((take) => isScored(scoreEvents(take, file)));
  const event = scored < 0 ? undefined : takes[scored + 1]?.[0];
  return event ? [{ event, message: 'The take before this one was already scored.' }] : [];
}

async function checkTake(
  take: readonly TraceEvent[],
  { manifest }: RunFolder,
  slot: Slot,
  trial: Trial | undefined,
): Promise<Flaw[]> {
  const [header, start] = take;
  if (!header) return [];
  const { backend } = manifest;
  const outside = agentOf(manifest.settings, slot.model) && true;
  const planned = { ...header, ...slot, backend, outside, seed: trialSeed(manifest.seed, slot.trial) };
  const flaws = [...flaw(header, header, planned, 'run.json gives'), ...checkOrder(take)];
  if (flaws.length > 0 || start?.type !== 'start') return flaws;
  const tools = toolsOf(trial?.scenario.spec ?? { toolset: start.toolset });
  const played = backend === 'sim' ? await playCalls(take, trial?.scenario.save ?? null, tools) : [];
  return [
    ...(trial ? checkTerms(start, trial) : []),
    ...played.map((one) =>
      !trial && one.event === start ? { ...one, message: one.message + NO_SAVE } : one,
    ),
    ...(outside ? [] : checkDecisions(take, tools)),
  ];
}

function placeOf(event: TraceEvent, events: readonly TraceEvent[], slot: Slot): string {
  const before = events.slice(0, events.indexOf(event) + 1);
  const take = before.slice(before.findLastIndex(({ type }) => type === 'take'));
  const call = take.filter(({ type }) => type === 'call').length;
  return `${nameOf(slot)}, ${event.type === 'call' ? `call ${call}` : event.type}`;
}

async function checkTrace(
  folder: RunFolder,
  slot: Slot,
  scenario: Scenario | undefined,
): Promise<{ episode?: Episode; problems: readonly Problem[] }> {
  const file = folder.tracePath(slot);
  try {
    const { events } = readTrace(file);
    if (events.length === 0) return { problems: [] };
    const episode = scoreEvents(events, file);
    const trial = scenario && resolveTrial(scenario, folder.manifest.seed, slot.trial);
    const takes = takesOf(events);
    const flaws = checkRetakes(takes, file);
    for (const take of takes) flaws.push(...(await checkTake(take, folder, slot, trial)));
    flaws.push(...checkBills(events, folder.manifest, slot.model));
    const problems = flaws.map(({ event, message }) => ({
      file,
      line: events.indexOf(event) + 1,
      message: `${placeOf(event, events, slot)}: ${message}`,
    }));
    return { episode, problems };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: error.problems };
  }
}

function strayTraces(folder: RunFolder): Problem[] {
  const root = join(folder.dir, 'traces');
  const planned = new Set(folder.allSlots().map((slot) => folder.tracePath(slot)));
  return (existsSync(root) ? readdirSync(root, { recursive: true, encoding: 'utf8' }) : [])
    .map((name) => join(root, name))
    .filter((file) => file.endsWith('.jsonl') && !planned.has(file))
    .map((file) => ({ file, message: 'run.json plans no episode with this trace.' }));
}

function checkLines(folder: RunFolder, episodes: readonly Episode[]): Problem[] {
  const file = join(folder.dir, 'episodes.jsonl');
  const lines = storedEpisodes(folder);
  if (!lines) return [{ file, message: MISSING }];
  const unlisted = new Map(episodes.map((episode) => [slotKey(episode), episode]));
  const listed = new Set<string>();
  const problemOf = (line: unknown): string | undefined => {
    if (!isRecord(line)) return 'This line is not an episode.';
    const key = slotKey(line);
    const name = `${line.model} on ${line.scenario}, trial ${line.trial}`;
    if (listed.has(key)) return `${name} is listed twice.`;
    listed.add(key);
    const episode = unlisted.get(key);
    if (!episode) return `${name} has no trace that can be read.`;
    unlisted.delete(key);
    const difference = firstDifference(line, episode);
    return difference && `${name}: ${describeDifference(difference, 'its trace gives')}`;
  };
  return [
    ...lines.flatMap((line, index) => {
      const message = problemOf(line);
      return message ? [{ file, line: index + 1, message }] : [];
    }),
    ...[...unlisted.values()].map((one) => ({ file, message: `${nameOf(one)} has a trace, and no line.` })),
  ];
}

function checkFile(
  folder: RunFolder,
  name: string,
  expected: unknown,
  read: (text: string) => unknown,
): Problem[] {
  const file = join(folder.dir, name);
  const text = storedText(folder, name);
  if (text === undefined) return [{ file, message: MISSING }];
  const difference = firstDifference(read(text), expected);
  return difference ? [{ file, message: describeDifference(difference, 'the traces give') }] : [];
}

/** Checks that all that a run's folder says follows from its seed and its recorded calls. It writes nothing. */
export async function verifyRun(folder: RunFolder): Promise<Verification> {
  const { dir, manifest } = folder;
  // What is wrong with a scenario's file is no fault of the run's.
  const scenarios = new Map((await scenariosOf(folder, new Problems())).map((one) => [one.id, one]));
  const episodes: Episode[] = [];
  const problems: Problem[] = [];
  for (const slot of folder.allSlots().filter((one) => isFile(folder.tracePath(one)))) {
    const checked = await checkTrace(folder, slot, scenarios.get(slot.scenario));
    if (checked.episode) episodes.push(checked.episode);
    problems.push(...checked.problems);
  }
  const pars = await checkOracleCalls(folder, episodes, scenarios);
  problems.push(
    ...pars.problems,
    ...strayTraces(folder),
    ...checkLines(folder, episodes),
    ...checkFile(folder, 'summary.json', folder.summarize(episodes), parseJson),
    ...checkFile(folder, 'episodes.csv', episodesCsv(episodes), String),
  );
  const ok = problems.length === 0;
  return {
    formatVersion: 1,
    ok,
    backend: manifest.backend,
    playedAgain: manifest.backend === 'sim',
    episodes: episodes.length,
    calls: sum(episodes, ({ calls }) => calls),
    withoutScore: folder.allSlots().length - episodes.filter(isScored).length,
    problems: problems.map((one) => ({ ...one, file: relative(dir, one.file ?? dir).replaceAll('\\', '/') })),
    likelyCause: ok ? null : likelyCause(folder, ['rules', 'scorer']),
    scenariosNotAtHand: manifest.scenarios.map(({ id }) => id).filter((id) => !scenarios.has(id)),
    solutionsChanged: pars.solutionsChanged,
  };
}
