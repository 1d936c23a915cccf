// Plays fixed replies through the real command line, a model name for each script.
import { type Reply, startEndpoint, toolCallReply } from '../../harness/model/testing/endpoint.js';
import { EpisodeScorer } from '../judge/score/episode.js';
import type { TraceEvent } from '../judge/trace/events.js';
import type { Project } from './cli.js';

export function call(tool: string, args: object = {}): Reply {
  return toolCallReply(tool, args, { cost: 0.001 });
}

/** Runs one trial of a scenario per script. A script that runs out repeats its last reply. */
export async function playScripts(
  project: Project,
  scenario: object | string,
  scripts: Record<string, Reply[]>,
) {
  const served = new Map<string, number>();
  await using endpoint = await startEndpoint(({ body }) => {
    const index = served.get(body.model) ?? 0;
    served.set(body.model, index + 1);
    return scripts[body.model][index] ?? scripts[body.model].at(-1);
  });
  const models = Object.keys(scripts).join();
  const file = project.write('scenario.yaml', scenario);
  const flags = ['--scenarios', file, '--trials', '1', '--base-url', endpoint.url, '--out', 'run'];
  const finished = await project.bench(['run', '--models', models, ...flags]);
  if (finished.code === 2) throw new Error(finished.stderr);
  const traces = project.traces('run');
  const played = project.episodes('run').map((episode) => {
    const trace = traces.find(([take]) => take.type === 'take' && take.model === episode.model) ?? [];
    return [
      episode.model,
      { ...episode, order: classesIn(trace), served: served.get(episode.model) },
    ] as const;
  });
  return { ...finished, by: Object.fromEntries(played) };
}

export function classesIn(events: readonly TraceEvent[]) {
  const scorer = new EpisodeScorer();
  for (const event of events) scorer.add(event);
  return scorer.judge?.classes() ?? [];
}
