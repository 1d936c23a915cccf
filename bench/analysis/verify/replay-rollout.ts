import { createActor } from '../../../harness/agent/actor/actor.js';
import type { HarnessSettings } from '../../../harness/agent/actor/settings.js';
import type { Session } from '../../../harness/contract/session/session.js';
import { refused } from '../../../harness/contract/session/tool.js';
import { Halt } from '../../base/halt.js';
import { Judge } from '../../judge/score/judge.js';
import { Trace } from '../../judge/score/trace.js';
import type { ReplyEvent, TraceEvent } from '../../judge/trace/events.js';
import { mirrorOf } from '../../judge/trace/packed-state.js';
import { SCORING } from '../../judge/trace/scoring.js';
import { playEpisode } from '../../run/episode/episode.js';
import { localSource, Recording, recordedModel } from '../../run/episode/recorder.js';
import { toolsOf } from '../../tasks/scenario/toolset.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { isAnswer } from './stored.js';

/** Hands each role its recorded replies in order. Whether they still fit is judged afterwards. */
class Tape extends Recording {
  readonly #left: ReplyEvent[];

  constructor(rollout: readonly TraceEvent[]) {
    super([]);
    this.#left = rollout.filter(isAnswer);
  }

  override take(role: string): ReplyEvent {
    const index = this.#left.findIndex((reply) => reply.role === role);
    const [reply] = index < 0 ? [] : this.#left.splice(index, 1);
    if (!reply) throw new Halt('harness', `The ${role} is asked more often than was recorded.`);
    return reply;
  }
}

const NOBODY = localSource(() => Promise.reject(new Error('A replay asks no model.')));

/** The game never plays the same way twice, so its recorded reads and results stand in for it. */
function recordedSession(rollout: readonly TraceEvent[], trial: Trial, trace: Trace): Session {
  const [header, recordedStart] = rollout;
  if (header?.type !== 'take' || recordedStart?.type !== 'start')
    throw new Error('The rollout has no start.');
  const terms = { ...recordedStart, scoring: SCORING };
  const judge = new Judge(terms, mirrorOf(terms.state));
  trace.add(header);
  trace.add(terms, judge);
  const calls = rollout.filter((event) => event.type === 'call');
  const { spec } = trial.scenario;
  const { limits } = spec;
  const { success, score, fail, start } = judge;
  let left = false;
  return {
    briefing: {
      objective: trial.objective,
      success,
      score,
      fail,
      limits,
      tools: toolsOf(spec),
      show: spec.show,
      observe: header.observe,
    },
    get ended() {
      return left || judge.ending !== undefined;
    },
    observe: async () => ({ state: judge.state, start, decisionsLeft: limits.decisions - judge.calls }),
    async call(decision) {
      const recorded = calls[judge.calls];
      left = !recorded;
      if (recorded) {
        trace.add({ ...recorded, decision });
        judge.add({ ...recorded, decision });
      }
      return recorded?.result ?? refused('The episode is over.');
    },
    note(note) {
      trace.add({ type: 'note', note });
      judge.note(note);
    },
    async end() {
      left = true;
    },
  };
}

async function onRecordedStates(
  rollout: readonly TraceEvent[],
  trial: Trial,
  trace: Trace,
  settings: HarnessSettings | undefined,
  directed: boolean,
): Promise<void> {
  const { signal } = new AbortController();
  const recorder = { trace, recording: new Tape(rollout), signal, permit() {}, charge() {} };
  const { spec, vocabulary } = trial.scenario;
  const director = { model: recordedModel('director', NOBODY, recorder), names: vocabulary.playable };
  const options = { settings, mailFirst: spec.mailFirst, director: directed ? director : undefined };
  try {
    await createActor(
      recordedModel('actor', NOBODY, recorder),
      options,
    )(recordedSession(rollout, trial, trace));
    trace.add({ type: 'end' });
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    trace.add({ type: 'end', unscored: { cause: error.why, detail: error.message } });
  }
}

/** Plays a rollout's replies through today's harness. Each is marked as reused, so nothing counts as spent. */
export async function playReplies(
  rollout: readonly TraceEvent[],
  trial: Trial,
  harness: HarnessSettings | undefined,
): Promise<TraceEvent[]> {
  const [header, start] = rollout;
  if (header?.type !== 'take' || start?.type !== 'start') return [...rollout];
  const events: TraceEvent[] = [];
  const trace = new Trace({ write: (event) => events.push(event), flush: async () => {} });
  if (header.backend !== 'sim') {
    await onRecordedStates(rollout, trial, trace, harness, start.directed === true);
    return events;
  }
  const source = (): typeof NOBODY => NOBODY;
  const director = start.directed && { source };
  const recording = new Tape(rollout);
  await playEpisode({
    backend: SIM,
    trial,
    model: header.model,
    source,
    trace,
    recording,
    harness,
    observe: header.observe,
    director,
  });
  return events;
}
