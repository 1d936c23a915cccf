import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import type { Tool } from '../../../harness/contract/session/tool.js';
import { parseReply } from '../../../harness/model/reply.js';
import type { Answer } from '../../../harness/model/types.js';
import { Halt } from '../../base/halt.js';
import { Referee } from '../../judge/referee/referee.js';
import { Trace } from '../../judge/score/trace.js';
import type { StartEvent, TraceEvent } from '../../judge/trace/events.js';
import { pictureIn, readPicture } from '../../judge/trace/pictures.js';
import { SCORING, scoringOf } from '../../judge/trace/scoring.js';
import type { Manifest } from '../../run/folder/manifest.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { describeDifference, firstDifference } from './difference.js';
import { isAnswer } from './stored.js';

/** An event that does not follow, and why. */
export interface Flaw {
  readonly event: TraceEvent;
  readonly message: string;
}

export function flaw(event: TraceEvent, recorded: unknown, expected: unknown, source: string): Flaw[] {
  const difference = firstDifference(recorded, expected);
  return difference ? [{ event, message: describeDifference(difference, source) }] : [];
}

/** The safety stops are no part of a scenario's fingerprint, and decide no score. */
function termsOf(
  { objective, success, score, fail, milestones, edits, faults = [] }: Trial | StartEvent,
  { limits, toolset = 'farmer', shortcuts = false }: Trial['scenario']['spec'] | StartEvent,
): object {
  const { decisions, days } = limits;
  return {
    objective,
    success,
    score,
    fail,
    milestones,
    edits,
    faults,
    limits: { decisions, days },
    toolset,
    shortcuts,
  };
}

export function checkTerms(start: StartEvent, trial: Trial): Flaw[] {
  const { spec } = trial.scenario;
  // Release 0.1.0 left `mailFirst` to the actor, and recorded neither it nor the judge's parameters.
  const mailFirst = (start.scoring && spec.mailFirst) || undefined;
  return flaw(
    start,
    { ...termsOf(start, start), directed: start.directed, mailFirst: start.mailFirst },
    { ...termsOf(trial, spec), directed: spec.director && start.directed, mailFirst },
    'the scenario gives',
  );
}

/** A trace is judged by the parameters that it records, so they must be those of the run's scorer. */
export function checkScoring(start: StartEvent, { versions }: Manifest): Flaw[] {
  const scoring = scoringOf(start);
  const isOfToday = versions.scorer === SCORING.version;
  const expected = { ...(isOfToday ? SCORING : scoring), version: versions.scorer };
  return flaw(start, { scoring }, { scoring: expected }, "the run's scorer has");
}

/** Sends a rollout's calls to a fresh world. Once one differs, the rest say nothing, so it stops there. */
export async function playCalls(
  rollout: readonly TraceEvent[],
  save: string | null,
  tools: readonly Tool[],
): Promise<Flaw[]> {
  const [header, start] = rollout;
  if (header?.type !== 'take' || start?.type !== 'start') return [];
  let played: TraceEvent | undefined;
  let reached: TraceEvent = start;
  const write = (event: TraceEvent): void => {
    played = event;
  };
  const trace = new Trace({ write, flush: async () => {} }, [header]);
  const terms = {
    ...start,
    faults: start.faults ?? [],
    scoring: scoringOf(start),
    scenario: { spec: start },
  };
  try {
    return await SIM.withWorld({ save, seed: header.seed, edits: start.edits }, async (bridge) => {
      const referee = await Referee.open(bridge, terms, tools, trace, start.directed);
      for (const event of rollout.slice(1)) {
        reached = event;
        if (event.type === 'note') referee.note(event.note);
        if (event.type === 'call') await referee.call(event.decision);
        else if (event.type !== 'start') continue;
        // A trace need not have walks, which are not scored, and release 0.1.0 recorded no parameters.
        const again = {
          ...played,
          ...(event.type === 'call' && !event.walks && { walks: undefined }),
          ...(event.type === 'call' && !event.companionWalks && { companionWalks: undefined }),
          ...(event.type === 'start' && !event.scoring && { scoring: undefined }),
        };
        const flaws = flaw(event, event, again, 'playing it again gives');
        if (flaws.length > 0) return flaws;
      }
      return [];
    });
  } catch (error) {
    if (!(error instanceof BridgeError || error instanceof Halt)) throw error;
    return [{ event: reached, message: `It cannot be played again: ${error.message}` }];
  }
}

/** Each call of the built-in actor's must be what its reply says. */
export function checkDecisions(rollout: readonly TraceEvent[], tools: readonly Tool[]): Flaw[] {
  let answer: Answer | undefined;
  for (const event of rollout) {
    if (isAnswer(event) && event.role === 'actor') {
      if (answer) return [{ event, message: 'The reply before this one has no call.' }];
      answer = event;
    }
    if (event.type === 'end' && answer && !event.unscored)
      return [{ event, message: 'The last reply has no call.' }];
    if (event.type !== 'call') continue;
    if (!answer) return [{ event, message: 'This call follows no reply.' }];
    const { decision } = event;
    // Narrowing refuses a tool that the parser knows.
    const narrowed = decision.kind === 'invalid' && decision.why === 'unknown_tool';
    const flaws = flaw(event, { decision }, { decision: parseReply(answer, tools) }, 'its reply gives');
    if (flaws.length > 0 && !narrowed) return flaws;
    answer = undefined;
  }
  return [];
}

/** Each picture that a trace names must be stored, and be the one that its hash says. */
export function checkPictures(events: readonly TraceEvent[], file: string): Flaw[] {
  return events.flatMap((event) => {
    const hash = pictureIn(event);
    if (hash === undefined || readPicture(file, hash)) return [];
    return [{ event, message: `Its picture, pictures/${hash}.png, is missing or has been changed.` }];
  });
}
