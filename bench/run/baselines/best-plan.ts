// Where a search starts, and which kind a planner gets.
import { type PlannedSolution, plannerOf } from '../../tasks/planners/index.js';
import type { Assignment } from '../../tasks/planners/routines/days.js';
import type { Plan } from '../../tasks/planners/routines/planner.js';
import type { PlainTrial } from '../../tasks/scenario/trial.js';
import { beamSearch } from './beam.js';
import { search } from './search.js';

export interface SearchTask {
  readonly trial: PlainTrial;
  readonly solution: PlannedSolution;
  /** Of the solution's effort. */
  readonly share: number;
  /** The one activity that the planner is held to. */
  readonly only?: string | undefined;
}

export function assign(
  { seed, edits }: PlainTrial,
  solution: PlannedSolution,
  plan: Plan,
  only?: string,
): Assignment {
  const planner = plannerOf(solution);
  return { planner, terms: planner.terms.parse(solution.with ?? {}), origin: { seed, edits }, plan, only };
}

/** The best plan that the planner finds, and what it scores on the simulator. */
export async function bestPlan(
  { trial, solution, share, only }: SearchTask,
  signal?: AbortSignal,
): ReturnType<typeof search> {
  const planner = plannerOf(solution);
  const find = planner.outlook ? beamSearch : search;
  const from = (plan: Plan, effort: number): ReturnType<typeof search> =>
    find(trial, assign(trial, solution, plan, only), effort, signal);
  const found = await from(solution.from ?? {}, share * (solution.effort ?? planner.effort));
  if (!solution.from) return found;
  // What served best in most worlds may lose to the first guesses in this one, and the oracle must not.
  const guessed = await from({}, 0);
  return guessed.score > found.score ? guessed : found;
}
