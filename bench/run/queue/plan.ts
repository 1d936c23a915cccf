// The plan tells workers all that they need to know of a run.
import { release } from '../../base/paths.js';
import { differingParts, nameVersions, VERSIONS } from '../../base/versions.js';
import { fingerprintsOf } from '../folder/fingerprints.js';
import type { RemoteRun } from '../runner/remote.js';
import { spendByModel } from './billing.js';
import { type Plan, type PlanHeader, QUEUE_VERSION, type SentScenario } from './messages.js';

/** It describes the running code, since a run may be resumed by other code than began it. */
export function headerOf(backend: string): PlanHeader {
  return {
    version: QUEUE_VERSION,
    release: release(),
    backend,
    versions: VERSIONS,
    fingerprints: fingerprintsOf([]),
  };
}

export function planOf({ folder, earlier }: RemoteRun, scenarios: SentScenario[]): Plan {
  const { backend, seed, settings } = folder.manifest;
  const { models, director, directors, observe, harness, trials, maxCostUsd, maxCostGiven } = settings;
  return {
    ...headerOf(backend),
    backend,
    seed,
    settings: { models, director, directors, observe, harness, trials, maxCostUsd, maxCostGiven },
    scenarios,
    spent: spendByModel(earlier),
  };
}

/** Why a worker may not play a plan, if so. */
export function mismatch(own: PlanHeader, plan: PlanHeader | undefined): string | undefined {
  if (plan?.version !== own.version)
    return "Its queue format is not the run's. Install the coordinator's build of stardew-bench.";
  if (plan.backend !== own.backend) return `Its backend is ${own.backend}, and the run's is ${plan.backend}.`;
  const parts = differingParts(own.versions, plan.versions, plan.backend);
  const advice = `Install the coordinator's build of stardew-bench, which is of release ${plan.release}.`;
  if (parts.length > 0)
    return `It has ${nameVersions(own.versions, parts)}, and the run has ${nameVersions(plan.versions, parts)}. ${advice}`;
  if (own.fingerprints.prompts !== plan.fingerprints.prompts)
    return `Its prompts are not the run's: the instructions, the tools or the view. ${advice}`;
  return undefined;
}

/** What a user should know of a worker that may play a plan. */
export function codeWarning(own: PlanHeader, plan: PlanHeader): string | undefined {
  if (own.fingerprints.code === plan.fingerprints.code) return undefined;
  return "Warning: the worker's code is not the coordinator's, though its versions and its prompts are.";
}
