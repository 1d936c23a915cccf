import { type Problem, Problems } from '../../base/problems.js';
import type { Episode } from '../../judge/score/episode.js';
import { type RunFolder, slotKey } from '../../run/folder/folder.js';
import { solutionCalls } from '../../run/runner/play-slot.js';
import { resolveTrial, type Scenario } from '../../tasks/scenario/trial.js';
import { nameOf } from './stored.js';

function callsToday(scenario: Scenario, seed: number, trial: number): Promise<number | undefined> {
  return new Problems().attempt(() => solutionCalls(resolveTrial(scenario, seed, trial)));
}

/**
 * A solution may be edited, as it is no part of its scenario's fingerprint. So a count that today's does not
 * give is a problem only if the run's own oracle, whose calls are checked, does not give it either.
 */
export async function checkOracleCalls(
  folder: RunFolder,
  episodes: readonly Episode[],
  scenarios: ReadonlyMap<string, Scenario>,
): Promise<{ problems: Problem[]; solutionsChanged: string[] }> {
  const verified = new Map(
    episodes.filter(({ outcome }) => outcome === 'verified').map((one) => [slotKey(one), one.calls]),
  );
  const problems: Problem[] = [];
  const changed = new Set<string>();
  for (const episode of episodes) {
    const { oracleCalls, model, trial } = episode;
    const own = verified.get(slotKey({ ...episode, model: 'oracle' }));
    if (oracleCalls === null || oracleCalls === own) continue;
    const scenario = model === 'oracle' ? undefined : scenarios.get(episode.scenario);
    if (scenario && oracleCalls === (await callsToday(scenario, folder.manifest.seed, trial))) continue;
    if (own !== undefined) {
      const message = `${nameOf(episode)}, end: oracleCalls: recorded ${oracleCalls}, but the run's oracle made ${own}.`;
      problems.push({ file: folder.tracePath(episode), message });
    } else if (scenario) changed.add(scenario.id);
  }
  return { problems, solutionsChanged: [...changed] };
}
