import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import { Halt } from '../../base/halt.js';
import { Referee } from '../../judge/referee/referee.js';
import type { Episode } from '../../judge/score/episode.js';
import { rescored } from '../../judge/score/rescore.js';
import { isScored } from '../../judge/score/summary.js';
import { Trace } from '../../judge/score/trace.js';
import type { StartEvent, TraceEvent } from '../../judge/trace/events.js';
import { SCORING } from '../../judge/trace/scoring.js';
import { referencesOf } from '../../run/episode/references.js';
import { scoreEvents } from '../../run/folder/folder.js';
import { solutionCalls } from '../../run/runner/play-slot.js';
import { toolsOf } from '../../tasks/scenario/toolset.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { lastRollout } from '../verify/stored.js';

/** An episode's trace under today's versions, or the reason that it has none. */
export type Carried = { readonly events: TraceEvent[]; readonly episode: Episode } | { readonly why: string };

/** As a run counts them: only beside a win, and for the oracle its own calls. */
async function oracleCallsToday({ scorer }: Trace, trial: Trial): Promise<number | undefined> {
  if (scorer.judge?.ending !== 'verified') return undefined;
  return scorer.result().model === 'oracle' ? scorer.judge.calls : solutionCalls(trial);
}

/** The rollout with its start and its calls as today's world gives them. What the model was sent and said stays. */
async function playToday(
  rollout: readonly TraceEvent[],
  start: StartEvent,
  trial: Trial,
): Promise<TraceEvent[]> {
  const { scenario, seed, edits } = trial;
  const references = await referencesOf(trial, SIM);
  const events: TraceEvent[] = [];
  const trace = new Trace({ write: (event) => events.push(event), flush: async () => {} });
  await SIM.withWorld({ save: scenario.save, seed, edits }, async (bridge) => {
    let referee: Referee | undefined;
    for (const event of rollout) {
      if (event.type === 'take') trace.add({ ...event, skill: scenario.skill });
      else if (event === start)
        referee = await Referee.open(bridge, trial, toolsOf(scenario.spec), trace, start.directed);
      else if (event.type === 'call') await referee?.call(event.decision);
      else if (event.type === 'note') referee?.note(event.note);
      else if (event.type === 'end')
        trace.add({ ...event, oracleCalls: await oracleCallsToday(trace, trial), references });
      else trace.add(event);
    }
  });
  return events;
}

/** An earlier rollout has no score. It is kept for what it cost, without its play in the old world. */
function withoutPlay(events: readonly TraceEvent[]): TraceEvent[] {
  return events.filter(({ type }) => type !== 'start' && type !== 'call' && type !== 'note');
}

/** `recorded` is the episode that `events` give under the versions of their day. It calls no model. */
export async function carryEpisode(
  events: readonly TraceEvent[],
  recorded: Episode,
  trial: Trial,
  file: string,
): Promise<Carried> {
  const rollout = lastRollout(events);
  const start = rollout.find((event) => event.type === 'start');
  if (!start || !isScored(recorded)) return { why: 'It had no score.' };
  if (start.objective !== trial.objective) return { why: 'Its seed now gives another objective.' };
  let today: TraceEvent[];
  try {
    // The game never plays the same way twice, so its recorded states are judged again.
    today = recorded.backend === 'sim' ? await playToday(rollout, start, trial) : rescored(rollout, SCORING);
  } catch (error) {
    if (!(error instanceof BridgeError || error instanceof Halt)) throw error;
    return { why: `It cannot be played again: ${error.message}` };
  }
  const carried = [...withoutPlay(events.slice(0, -rollout.length)), ...today];
  const episode = scoreEvents(carried, file);
  if (episode.ending === recorded.ending) {
    if (episode.score === recorded.score) return { events: carried, episode };
    return { why: `It scored ${recorded.score}, and its calls now score ${episode.score}.` };
  }
  // The scorer reads calls that run out as the agent giving up, which is not what happened here.
  const ranOut = episode.ending === null || episode.ending === 'gave_up';
  return {
    why: `It ended as ${recorded.ending}, and its calls now ${ranOut ? 'do not reach that ending' : `end as ${episode.ending}`}.`,
  };
}
