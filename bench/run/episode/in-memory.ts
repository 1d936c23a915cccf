import type { Tool } from '../../../harness/contract/session/tool.js';
import type { Model } from '../../../harness/model/types.js';
import type { Episode } from '../../judge/score/episode.js';
import { Trace } from '../../judge/score/trace.js';
import type { TraceEvent } from '../../judge/trace/events.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { BASELINES } from '../baselines/baselines.js';
import { scriptedDirector } from '../baselines/director.js';
import { type Harnessing, playEpisode } from './episode.js';
import { localSource } from './recorder.js';

export interface PlayedEpisode {
  readonly episode: Episode;
  readonly events: readonly TraceEvent[];
}

/** Plays an episode on the simulator, through the real actor and referee, and stores nothing. */
export async function playInMemory(
  trial: Trial,
  model: Model,
  tools?: readonly Tool[],
  harnessing: Harnessing = {},
): Promise<PlayedEpisode> {
  const events: TraceEvent[] = [];
  const trace = new Trace({ write: (event) => events.push(event), flush: async () => {} });
  const source = localSource(model);
  const episode = await playEpisode({
    backend: SIM,
    trial,
    model: 'in-memory',
    source: () => source,
    trace,
    tools,
    ...harnessing,
  });
  return { episode, events };
}

/** Plays the solution, under the scripted director if the scenario has one. */
export function playOracle(
  trial: Trial,
  player: 'oracle' | 'hasty' = 'oracle',
  harness?: Harnessing['harness'],
): Promise<PlayedEpisode> {
  const director = trial.scenario.spec.director && { source: () => localSource(scriptedDirector(trial)) };
  return playInMemory(trial, BASELINES[player](trial), undefined, { director, harness });
}
