// How a run's settings become one episode, the same on this machine and on a worker.

import type { Episode } from '../../judge/score/episode.js';
import type { Trace } from '../../judge/score/trace.js';
import type { References, TraceEvent } from '../../judge/trace/events.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';
import { oracleModel } from '../baselines/oracle.js';
import { type OutsideAgent, playEpisode, spentAtCostLimit } from '../episode/episode.js';
import { playInMemory } from '../episode/in-memory.js';
import { Recording, type Watchers } from '../episode/recorder.js';
import { referencesOf } from '../episode/references.js';
import { directorChoiceOf, type Settings } from '../folder/manifest.js';
import type { Contestant } from './contestants.js';
import { directorOf } from './directing.js';

interface SlotJob {
  readonly settings: Pick<Settings, 'director' | 'directors' | 'harness' | 'observe'>;
  readonly backend: Backend;
  readonly actor: Contestant;
  /** Every model that is open, among which is the director. */
  readonly contestants: readonly (Contestant | undefined)[];
  readonly agent?: OutsideAgent | undefined;
  /** The models of `--agent-models`. */
  readonly agentModels?: readonly Contestant[] | undefined;
  readonly trial: Trial;
  readonly trace: Trace;
  /** The trace's earlier rollouts. */
  readonly earlier: readonly TraceEvent[];
  /** Those that the run already has for this world. */
  readonly references?: References | undefined;
  readonly signal: AbortSignal;
  /** The oracle's calls in each world, kept for the length of a run. */
  readonly oracleCounts: Map<string, Promise<number | undefined>>;
  watchers(contestant: Contestant): Watchers;
}

/** How many calls the scenario's solution takes to win on the simulator, if it has one that wins. */
export async function solutionCalls(trial: Trial): Promise<number | undefined> {
  const { solution } = trial.scenario.spec;
  const played = solution && (await playInMemory(trial, oracleModel(trial)));
  return played?.episode.outcome === 'verified' ? played.episode.calls : undefined;
}

/** The simulator's figure is never set beside the game's. */
async function oracleCalls({ trial, backend, oracleCounts }: SlotJob): Promise<number | undefined> {
  if (backend.label !== 'sim') return undefined;
  const key = `${trial.number} ${trial.scenario.id}`;
  const calls = oracleCounts.get(key) ?? solutionCalls(trial);
  oracleCounts.set(key, calls);
  return calls;
}

export async function playSlot(job: SlotJob): Promise<Episode> {
  const { settings, backend, actor, contestants, agent, trial, trace, earlier, signal, watchers } = job;
  const { paid } = actor.source(trial);
  const director = directorOf(
    actor,
    trial,
    agent ? 'off' : directorChoiceOf(settings, actor.name),
    contestants,
  );
  const beside = (model: Contestant) => ({ source: () => model.source(trial), watchers: watchers(model) });
  const episode = await playEpisode({
    backend,
    trial,
    model: actor.name,
    source: () => actor.source(trial),
    trace,
    agent,
    // Only the simulator is sure to ask the same questions again.
    recording: new Recording(paid && backend.label === 'sim' ? earlier : []),
    spentBeforeUsd: spentAtCostLimit(earlier),
    watchers: watchers(actor),
    signal,
    observe: settings.observe,
    harness: settings.harness[actor.name],
    director: director && beside(director),
    others: new Map(job.agentModels?.map((model) => [model.name, beside(model)])),
    oracleCalls: async (calls) => (actor.name === 'oracle' ? calls : oracleCalls(job)),
    references: () => referencesOf(trial, backend, signal, job.references),
  });
  if (paid) await trace.flush();
  return episode;
}
