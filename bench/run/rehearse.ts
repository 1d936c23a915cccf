import type { Model } from '../../harness/model/types.js';
import type { Tool } from '../../harness/tools/tool.js';
import { BASELINES } from '../baselines/baselines.js';
import { scriptedDirector } from '../baselines/director.js';
import type { Trial } from '../scenario/trial.js';
import type { Episode } from '../score/episode.js';
import { SIM } from '../sim/backend.js';
import type { TraceEvent } from '../trace/events.js';
import { Trace } from '../trace/trace.js';
import { type Harnessing, playEpisode } from './episode.js';
import { localSource } from './recorder.js';

export interface Rehearsal {
  readonly episode: Episode;
  readonly events: readonly TraceEvent[];
}

/** Plays an episode on the simulator, through the real actor and referee, and stores nothing. */
export async function rehearse(
  trial: Trial,
  model: Model,
  tools?: readonly Tool[],
  harnessing: Harnessing = {},
): Promise<Rehearsal> {
  const events: TraceEvent[] = [];
  const trace = new Trace({ write: (event) => events.push(event), flush: async () => {} });
  const source = localSource(model);
  const episode = await playEpisode({
    backend: SIM,
    trial,
    model: 'rehearsal',
    source: () => source,
    trace,
    tools,
    ...harnessing,
  });
  return { episode, events };
}

/** Plays the solution, under the scripted director if the scenario has one. */
export function rehearseOracle(trial: Trial): Promise<Rehearsal> {
  const director = trial.scenario.spec.director && { source: () => localSource(scriptedDirector(trial)) };
  return rehearse(trial, BASELINES.oracle(trial), undefined, { director });
}
