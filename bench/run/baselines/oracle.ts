// A scenario's solution as a player: a script, or a planner with or without its search.
import { toolCallAnswer } from '../../../harness/model/completion.js';
import type { Model, ModelRequest } from '../../../harness/model/types.js';
import { digest } from '../../base/digest.js';
import { isPlanned, PLANNERS, type PlannedSolution, plannerOf } from '../../tasks/planners/index.js';
import { playDays } from '../../tasks/planners/routines/days.js';
import type { Plan, Play } from '../../tasks/planners/routines/planner.js';
import type { Scenario, Trial } from '../../tasks/scenario/trial.js';
import { assign } from './best-plan.js';
import { Memo } from './memo.js';
import { scriptModel } from './script.js';
import { searchPlan } from './search-threads.js';

export function solutionDigest({ spec: { solution } }: Scenario): string {
  const revised = isPlanned(solution) && { ...solution, revision: PLANNERS[solution.planner].revision };
  return digest(JSON.stringify(revised || (solution ?? null)));
}

/** All that the solution's play in a world depends on. */
export function worldKey({ scenario, seed }: Trial): string {
  return [scenario.fingerprint, solutionDigest(scenario), seed].join(' ');
}

/** The oracle's plan for each world. It is searched for once, however many rows and checks play it. */
export const PLANS: Memo<{ readonly plan: Plan; readonly score?: number }> = new Memo();

function plannedModel(trial: Trial, solution: PlannedSolution, find: () => Promise<Plan>): Model {
  let calls: Play | undefined;
  let latest: NonNullable<ModelRequest['structured']>;
  return async ({ structured }) => {
    if (!structured) throw new Error('A planner reads the state, which this request does not carry.');
    latest = structured;
    calls ??= playDays(assign(trial, solution, await find()), {
      briefing: structured.briefing,
      look: () => latest.observation,
    });
    const { value: next } = calls.next();
    return next ? toolCallAnswer(next.tool, next.args) : toolCallAnswer('stop', { status: 'give_up' });
  };
}

/** The oracle with its search cut short: every choice is the planner's first guess. A script has no search. */
export function hastyModel(trial: Trial): Model {
  const { solution } = trial.scenario.spec;
  return isPlanned(solution) ? plannedModel(trial, solution, async () => ({})) : scriptModel(solution ?? []);
}

export function oracleModel(trial: Trial): Model {
  const { solution } = trial.scenario.spec;
  if (!isPlanned(solution) || 'episode' in plannerOf(solution)) return hastyModel(trial);
  return plannedModel(trial, solution, async () => {
    return (await PLANS.get(worldKey(trial), () => searchPlan(trial, solution))).plan;
  });
}
