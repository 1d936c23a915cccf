import { type Problem, Problems } from '../../base/problems.js';
import type { Episode } from '../../judge/score/episode.js';
import { hasScore } from '../../judge/score/scores.js';
import { References } from '../../judge/trace/events.js';
import { worldKey } from '../../run/baselines/oracle.js';
import { referencesOf } from '../../run/episode/references.js';
import type { RunFolder } from '../../run/folder/folder.js';
import { resolveTrial, type Scenario, type Trial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { describeDifference, firstDifference } from './difference.js';
import { keep, recall } from './kept.js';
import { nameOf } from './stored.js';

/** A planner's search takes seconds, and every run on a seed meets the same worlds. Only our own play is kept. */
async function referencesToday(trial: Trial): Promise<References | undefined> {
  const key = `references ${worldKey(trial)}`;
  const kept = recall(key, References);
  const references = await referencesOf(trial, SIM, undefined, kept);
  if (references && !kept) keep(key, references);
  return references;
}

/**
 * Plays the references of each relative score again. A solution may be edited, as it is no part of its
 * scenario's fingerprint. The oracle's score is then taken as recorded, and the scenario is named.
 */
export async function checkReferences(
  folder: RunFolder,
  episodes: readonly Episode[],
  scenarios: ReadonlyMap<string, Scenario>,
): Promise<{ problems: Problem[]; solutionsChanged: string[] }> {
  const problems: Problem[] = [];
  const changed = new Set<string>();
  const scored = folder.manifest.backend === 'sim' ? episodes.filter(hasScore) : [];
  for (const episode of scored) {
    const scenario = scenarios.get(episode.scenario);
    if (!scenario) continue;
    const today = await new Problems().attempt(() =>
      referencesToday(resolveTrial(scenario, folder.manifest.seed, episode.trial)),
    );
    const recorded = episode.references ?? undefined;
    // An episode that alone lacks its references would drop out of its model's relative score.
    const hadNone = scored.every((one) => one.scenario !== scenario.id || !one.references);
    const isEdited = recorded ? recorded.solution !== today?.solution : hadNone && today !== undefined;
    if (isEdited) changed.add(scenario.id);
    const expected = isEdited ? recorded && { ...recorded, nothing: (today ?? recorded).nothing } : today;
    const difference = firstDifference(recorded, expected, 'references');
    if (!difference) continue;
    const message = `${nameOf(episode)}, end: ${describeDifference(difference, 'playing them again gives')}`;
    problems.push({ file: folder.tracePath(episode), message });
  }
  return { problems, solutionsChanged: [...changed] };
}
