import type { Model } from '../../harness/model/types.js';
import type { Tool } from '../../harness/tools/tool.js';
import type { Trial } from '../scenario/trial.js';
import type { Episode } from '../score/episode.js';
import { SIM } from '../sim/backend.js';
import type { TraceEvent } from '../trace/events.js';
import { Trace } from '../trace/trace.js';
import { playEpisode } from './episode.js';
import { localSource } from './recorder.js';

export interface Rehearsal {
  readonly episode: Episode;
  readonly events: readonly TraceEvent[];
}

/** Plays an episode on the simulator, through the real actor and referee, and stores nothing. */
export async function rehearse(trial: Trial, model: Model, tools?: readonly Tool[]): Promise<Rehearsal> {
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
  });
  return { episode, events };
}
