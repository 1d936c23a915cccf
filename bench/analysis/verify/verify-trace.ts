import { InputError, type Problem, Problems } from '../../base/problems.js';
import type { Episode } from '../../judge/score/episode.js';
import { isScored } from '../../judge/score/summary.js';
import type { TraceEvent } from '../../judge/trace/events.js';
import { readTrace } from '../../judge/trace/file.js';
import { type RunFolder, type Slot, scoreEvents } from '../../run/folder/folder.js';
import { agentOf, hasSuccess } from '../../run/folder/manifest.js';
import { toolsOf } from '../../tasks/scenario/toolset.js';
import { resolveTrial, type Scenario, type Trial, trialSeed } from '../../tasks/scenario/trial.js';
import { asHarmless, type Finding, nameOf } from './stored.js';
import { checkBills } from './verify-bills.js';
import {
  checkDecisions,
  checkPictures,
  checkScoring,
  checkTerms,
  type Flaw,
  flaw,
  playCalls,
} from './verify-rollout.js';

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
    ...(start?.type === 'start' ? checkScoring(start, manifest) : []),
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
  readonly problems: readonly Finding[];
  /** Where today's code plays it differently, as it may if another release made it. */
  readonly differences: readonly Finding[];
}

export async function checkTrace(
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
    // Without its scenario a true rollout may be started from the wrong farm.
    const differences = inPlay.map((one) =>
      one.message.endsWith(NO_SAVE) ? asHarmless(placed(one)) : placed(one),
    );
    return {
      episode,
      problems: inRecord.map(placed),
      differences: [...setup.toError().problems, ...differences],
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: error.problems.map(asHarmless), differences: [] };
  }
}
