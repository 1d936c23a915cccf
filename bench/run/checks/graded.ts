import { relativeScore } from '../../judge/score/grade.js';
import type { References } from '../../judge/trace/events.js';
import { isPlanned, plannerOf } from '../../tasks/planners/index.js';
import type { Scenario, Trial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { scriptModel } from '../baselines/script.js';
import { searchPlan } from '../baselines/search-threads.js';
import { playInMemory } from '../episode/in-memory.js';
import { referencesOf } from '../episode/references.js';

export interface ScoreCheck {
  readonly references: References | undefined;
  readonly problems: readonly string[];
}

/** A scenario is too shallow if one activity by itself reaches this share of the oracle's gain. */
const SHALLOW = 0.8;
/** The share of the oracle's search that each activity gets. */
const SEARCH_SHARE = 0.25;

async function checkDepth(trial: Trial, references: References): Promise<string[]> {
  const { solution } = trial.scenario.spec;
  if (!isPlanned(solution)) return [];
  const problems: string[] = [];
  for (const only of plannerOf(solution).activities) {
    const { score } = await searchPlan(trial, solution, { only, share: SEARCH_SHARE });
    const reached = relativeScore(score, references) ?? 0;
    if (reached >= SHALLOW)
      problems.push(`${only} alone reaches ${Math.round(100 * reached)}% of the oracle`);
  }
  return problems;
}

/** Proves that a scenario's solution beats doing nothing and, unless `success` judges them, each decoy. */
export async function checkScore(trial: Trial): Promise<ScoreCheck> {
  const references = await referencesOf(trial, SIM);
  if (!references || trial.success !== undefined) return { references, problems: [] };
  const { nothing, oracle } = references;
  if (oracle <= nothing)
    return { references, problems: [`oracle scores ${oracle}, and doing nothing scores ${nothing}`] };
  const problems = await checkDepth(trial, references);
  for (const [name, steps] of Object.entries(trial.scenario.spec.decoys)) {
    const { score, calls, detail } = (await playInMemory(trial, scriptModel(steps))).episode;
    const decoy = `the decoy "${name}"`;
    if (score === null) problems.push(`${decoy} could not be scored: ${detail}`);
    else if (score >= oracle) problems.push(`${decoy} scores ${score}, and oracle only ${oracle}`);
    else if (calls < 2) problems.push(`${decoy} finds nothing to do, so its score proves nothing`);
  }
  return { references, problems };
}

/** Beside a `success`, a score may fairly be one that play can only lower, such as the time taken. */
export function scaleWarnings({ spec }: Scenario, references: readonly References[]): string[] {
  return spec.success !== undefined && references.some(({ nothing, oracle }) => oracle <= nothing)
    ? ['oracle scores no more than doing nothing, so its episodes get no relative score']
    : [];
}
