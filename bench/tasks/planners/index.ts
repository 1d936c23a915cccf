// The planners that a scenario's solution may name.
import { z } from 'zod';
import { bundles } from './bundles/index.js';
import { depth } from './depth/index.js';
import { errand } from './errand/index.js';
import { friendship } from './friendship/index.js';
import { money } from './money/index.js';
import type { Planner } from './routines/planner.js';

/** Raise a revision when a release changes how its planner plays, so that `bench verify` knows of it. */
export const PLANNERS = {
  money: { planner: money, revision: 4 },
  bundles: { planner: bundles, revision: 2 },
  depth: { planner: depth, revision: 1 },
  friendship: { planner: friendship, revision: 2 },
  errand: { planner: errand, revision: 1 },
} satisfies Record<string, { planner: Planner; revision: number }>;

type PlannerName = keyof typeof PLANNERS;

export const PlannedSolution = z.strictObject({
  planner: z.enum(Object.keys(PLANNERS) as [PlannerName, ...PlannerName[]]),
  /** How many game days its search may play. */
  effort: z.int().min(0).max(100_000).optional(),
  /** Choices that search starts from, in place of the planner's first guesses. */
  from: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  /** The planner's own terms. */
  with: z.record(z.string(), z.unknown()).optional(),
});
export type PlannedSolution = z.infer<typeof PlannedSolution>;

export function isPlanned(solution: PlannedSolution | unknown[] | undefined): solution is PlannedSolution {
  return solution !== undefined && !Array.isArray(solution);
}

export function plannerOf({ planner }: PlannedSolution): Planner {
  return PLANNERS[planner].planner;
}
