// A long search takes many seconds of a core, so it gets a thread, and replies need not wait for it.
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { isLong } from '../../../harness/contract/session/session.js';
import { packagePath } from '../../base/paths.js';
import type { PlannedSolution } from '../../tasks/planners/index.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { once } from '../../world/sim/core/data.js';
import { bestPlan, type SearchTask } from './best-plan.js';

/** Each holds a simulator and its rules, so that more would cost more memory than they save time. */
const MOST_THREADS = 8;

const threads = once(async () => {
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    filename: pathToFileURL(packagePath('dist/bench/run/baselines/best-plan.js')).href,
    name: 'bestPlan',
    minThreads: 0,
    maxThreads: Math.min(availableParallelism(), MOST_THREADS),
    idleTimeout: 30_000,
  });
});

interface SearchOptions {
  readonly share?: number;
  readonly only?: string;
  readonly signal?: AbortSignal | undefined;
}

export async function searchPlan(
  trial: Trial,
  solution: PlannedSolution,
  { share = 1, only, signal }: SearchOptions = {},
): ReturnType<typeof bestPlan> {
  const { spec, save } = trial.scenario;
  const task: SearchTask = { trial: { ...trial, scenario: { spec, save } }, solution, share, only };
  // A short one is over before a thread would have started.
  if (!isLong(spec)) return bestPlan(task, signal);
  try {
    return await (await threads()).run(task, signal && { signal });
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  }
}
