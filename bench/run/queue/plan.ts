// The plan tells workers all that they need to know of a run.
import { release } from '../../base/paths.js';
import { fingerprintsOf } from '../folder/fingerprints.js';
import type { RemoteRun } from '../runner/remote.js';
import { spendByModel } from './billing.js';
import { type Plan, type PlanHeader, QUEUE_VERSION, type SentScenario } from './messages.js';

export function planOf({ folder, earlier }: RemoteRun, scenarios: SentScenario[]): Plan {
  const { backend, seed, settings } = folder.manifest;
  const { models, director, observe, harness, trials, maxCostUsd, maxCostGiven } = settings;
  return {
    version: QUEUE_VERSION,
    release: release(),
    backend,
    // Those of the running code, since a run may be resumed by other code than began it.
    fingerprints: fingerprintsOf([]),
    seed,
    settings: { models, director, observe, harness, trials, maxCostUsd, maxCostGiven },
    scenarios,
    spent: spendByModel(earlier),
  };
}

/** Why a worker may not play a plan, if so. */
export function mismatch(own: PlanHeader, plan: PlanHeader | undefined): string | undefined {
  if (plan?.version !== own.version)
    return "Its queue format is not the run's. Install the coordinator's build of stardew-bench.";
  if (plan.backend !== own.backend) return `Its backend is ${own.backend}, and the run's is ${plan.backend}.`;
  const parts = (['rules', 'scorer', 'prompts', 'code'] as const).filter(
    (part) => own.fingerprints[part] !== plan.fingerprints[part],
  );
  if (parts.length === 0) return undefined;
  return `It differs from the coordinator in its ${parts.join(', ')} (release ${own.release}; the coordinator has ${plan.release}). Install the same build on both.`;
}
