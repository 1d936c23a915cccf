import { createActor } from '../../../harness/agent/actor/actor.js';
import type { HarnessSettings } from '../../../harness/agent/actor/settings.js';
import type { Direction } from '../../../harness/agent/director/director.js';
import type { WatchdogRules } from '../../../harness/agent/watchdog/rules.js';
import { sum } from '../../../harness/base/collections.js';
import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import type { Pictured } from '../../../harness/contract/session/observe.js';
import type { Tool } from '../../../harness/contract/session/tool.js';
import { ProviderError } from '../../../harness/model/provider-error.js';
import type { Model } from '../../../harness/model/types.js';
import { dollars } from '../../base/format.js';
import { Halt } from '../../base/halt.js';
import { StorageError } from '../../base/storage.js';
import { withRollout } from '../../env/rollout.js';
import type { Referee } from '../../judge/referee/referee.js';
import type { Episode } from '../../judge/score/episode.js';
import { roundUsd } from '../../judge/score/spend.js';
import type { Trace } from '../../judge/score/trace.js';
import { type EndEvent, FORMAT_VERSION, type TakeEvent, type TraceEvent } from '../../judge/trace/events.js';
import { shown } from '../../judge/trace/pictures.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';
import { roleOf } from '../config/agent.js';
import {
  NO_SOURCE,
  type Recorder,
  Recording,
  recordedModel,
  type Source,
  type Watchers,
} from './recorder.js';

/** A model other than the actor's. Its `watchers` guard its own account. */
interface Beside {
  source(): Source;
  readonly watchers?: Watchers;
}

/** What plays beside the actor. */
export interface Harnessing {
  readonly harness?: HarnessSettings | undefined;
  readonly observe?: Pictured | undefined;
  readonly watchdogRules?: WatchdogRules | undefined;
  readonly director?: Beside | undefined;
  /** An outside agent's other models, by name. */
  readonly others?: ReadonlyMap<string, Beside>;
}

/** Plays in place of the built-in actor. Returns how it left, if that was before the episode had ended. */
export type OutsideAgent = (
  session: Referee,
  model: Model,
  signal: AbortSignal,
  /** Puts a picture that the agent was shown in the trace. */
  keep: (png: Uint8Array) => void,
  /** One of `--agent-models`, by name. */
  other: (name: string) => Model,
) => Promise<string | undefined>;

interface EpisodeJob extends Harnessing {
  readonly agent?: OutsideAgent | undefined;
  readonly backend: Backend;
  readonly trial: Trial;
  /** The model's name in results. */
  readonly model: string;
  /** Called for each rollout, since a baseline keeps its place in a script. */
  source(): Source;
  readonly trace: Trace;
  readonly recording?: Recording;
  /** Spend in the trace that no longer counts towards `limits.costUsd`. */
  readonly spentBeforeUsd?: number;
  readonly watchers?: Watchers;
  /** Aborts a request in flight. Its reason is a `Halt`. */
  readonly signal?: AbortSignal;
  readonly tools?: readonly Tool[];
  /** Asked only once the episode is verified, with its number of calls. */
  oracleCalls?(calls: number): Promise<number | undefined>;
  /** Asked before play, so that no paid episode is left without its scale. */
  references?(): Promise<EndEvent['references']>;
}

/**
 * What an episode had cost when `limits.costUsd` last stopped it. Resuming after that stop allows as much
 * again, or the episode could never be scored. A kill or an outage allows nothing more.
 */
export function spentAtCostLimit(events: readonly TraceEvent[]): number {
  const stop = events.findLastIndex(
    (event) => event.type === 'end' && event.unscored?.cause === 'cost_limit',
  );
  return sum(events.slice(0, stop + 1), (event) =>
    event.type === 'reply' && !event.reused ? (event.costUsd ?? 0) : 0,
  );
}

function unscoredBy(error: unknown): NonNullable<EndEvent['unscored']> {
  if (error instanceof StorageError) throw error;
  if (error instanceof Halt) return { cause: error.why, detail: error.message };
  if (error instanceof ProviderError) return { cause: 'provider', detail: error.message };
  if (error instanceof BridgeError) return { cause: 'game', detail: error.message };
  return { cause: 'harness', detail: String(error) };
}

/** The scenario's safety stops, and the run's own. */
async function withSafetyStops(
  job: EpisodeJob,
  play: (signal: AbortSignal, permit: () => void) => Promise<void>,
): Promise<void> {
  const { costUsd, seconds } = job.trial.scenario.spec.limits;
  const stop = new AbortController();
  const forward = (): void => stop.abort(job.signal?.reason);
  const expire = (): void =>
    stop.abort(new Halt('time_limit', `The episode passed its limit of ${seconds} s.`));
  const deadline = performance.now() + (seconds ?? Number.POSITIVE_INFINITY) * 1000;
  const timer = seconds === undefined ? undefined : setTimeout(expire, seconds * 1000);
  const permit = (): void => {
    job.watchers?.permit();
    // An agent that never waits on I/O gives the timer no turn.
    if (performance.now() > deadline) expire();
    stop.signal.throwIfAborted();
    if (costUsd === undefined) return;
    if (roundUsd((job.trace.scorer.spend.costUsd ?? 0) - (job.spentBeforeUsd ?? 0)) >= costUsd) {
      throw new Halt('cost_limit', `The episode reached its limit of ${dollars(costUsd)}.`);
    }
  };
  job.signal?.addEventListener('abort', forward);
  try {
    await play(stop.signal, permit);
  } finally {
    clearTimeout(timer);
    job.signal?.removeEventListener('abort', forward);
  }
}

function modelOf(role: string, player: Beside, recorder: Recorder): Model {
  return recordedModel(role, player.source(), {
    ...recorder,
    permit() {
      recorder.permit();
      player.watchers?.permit();
    },
    charge: (attempt) => player.watchers?.charge(attempt),
  });
}

function directionOf({ director, trial }: EpisodeJob, recorder: Recorder): Direction | undefined {
  return (
    director && { model: modelOf('director', director, recorder), names: trial.scenario.vocabulary.playable }
  );
}

export function takeOf(
  { backend, trial, model, observe }: Pick<EpisodeJob, 'backend' | 'trial' | 'model' | 'observe'>,
  outside: boolean,
): TakeEvent {
  const { scenario, seed } = trial;
  return {
    type: 'take',
    formatVersion: FORMAT_VERSION,
    backend: backend.label,
    model,
    scenario: scenario.id,
    skill: scenario.skill,
    difficulty: scenario.spec.difficulty,
    outside: outside || undefined,
    observe,
    graded: trial.success === undefined || undefined,
    trial: trial.number,
    seed,
  };
}

async function playRollout(job: EpisodeJob): Promise<Pick<EndEvent, 'unscored' | 'left' | 'references'>> {
  const { backend, trial, trace, observe, recording = new Recording([]) } = job;
  const { scenario } = trial;
  trace.add(takeOf(job, job.agent !== undefined));
  let left: string | undefined;
  let references: EndEvent['references'];
  try {
    references = await job.references?.();
    const setup = { backend, trial, trace, observe, tools: job.tools, directed: job.director !== undefined };
    await withRollout(setup, async ({ referee }) => {
      await withSafetyStops(job, async (signal, permit) => {
        const charge: Watchers['charge'] = (attempt) => job.watchers?.charge(attempt);
        const recorder = { trace, recording, signal, permit, charge };
        const actor = recordedModel('actor', job.source(), recorder);
        if (job.agent) {
          const keep = (png: Uint8Array): void => trace.add({ type: 'picture', ...shown(png) });
          const other = (name: string): Model =>
            modelOf(roleOf(name), job.others?.get(name) ?? { source: () => NO_SOURCE }, recorder);
          left = await job.agent(referee, actor, signal, keep, other);
          return;
        }
        await createActor(actor, {
          settings: job.harness,
          watchdogRules: job.watchdogRules,
          director: directionOf(job, recorder),
          mailFirst: scenario.spec.mailFirst,
        })(referee);
      });
      await referee.end();
    });
    return { left, references };
  } catch (error) {
    // The references are kept, so that a resume need not search for the oracle's plan again.
    return { unscored: unscoredBy(error), references };
  }
}

/** Plays one episode into its trace. Only a folder that cannot be written makes it throw. */
export async function playEpisode(job: EpisodeJob): Promise<Episode> {
  const { backend, trace } = job;
  for (let rollout = 1; ; rollout++) {
    const ended = await playRollout(job);
    const { judge } = trace.scorer;
    const oracleCalls = judge?.ending === 'verified' ? await job.oracleCalls?.(judge.calls) : undefined;
    trace.add({ type: 'end', ...ended, oracleCalls });
    const episode = trace.scorer.result();
    if (episode.cause !== 'game' || rollout >= backend.rollouts) return episode;
  }
}
