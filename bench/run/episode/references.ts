// The two scores that a relative score is measured between.
import { Halt } from '../../base/halt.js';
import { withRollout } from '../../env/rollout.js';
import { Trace } from '../../judge/score/trace.js';
import type { References } from '../../judge/trace/events.js';
import { isPlanned } from '../../tasks/planners/index.js';
import { type Trial, untimed } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';
import { BASELINES } from '../baselines/baselines.js';
import { Memo } from '../baselines/memo.js';
import { PLANS, solutionDigest, worldKey } from '../baselines/oracle.js';
import { searchPlan } from '../baselines/search-threads.js';
import { playEpisode } from './episode.js';
import { localSource } from './recorder.js';

/** The best score that needs no play: that of stopping at once, or after any number of nights in bed. */
function scoreOfNothing(trial: Trial, backend: Backend, signal: AbortSignal | undefined): Promise<number> {
  return withRollout({ backend, trial }, async ({ referee }) => {
    let best = referee.judge.points ?? 0;
    while (!referee.ended) {
      signal?.throwIfAborted();
      await referee.call({ kind: 'call', tool: 'sleep', args: {}, repairs: [] });
      best = Math.max(best, referee.judge.points ?? 0);
    }
    return best;
  });
}

async function scoreOfOracle(
  trial: Trial,
  backend: Backend,
  signal: AbortSignal | undefined,
): Promise<number> {
  signal?.throwIfAborted();
  const { score, cause, detail } = await playEpisode({
    backend,
    trial: untimed(trial),
    model: 'oracle',
    source: () => localSource(BASELINES.oracle(trial)),
    trace: new Trace(),
    signal,
  });
  if (score !== null) return score;
  throw new Halt(
    cause ?? 'harness',
    `The oracle, which sets the scale of the score, did not finish: ${detail}`,
  );
}

async function play(trial: Trial, backend: Backend, signal: AbortSignal | undefined): Promise<References> {
  const { solution } = trial.scenario.spec;
  const nothing = await scoreOfNothing(trial, backend, signal);
  const found = isPlanned(solution)
    ? await PLANS.get(worldKey(trial), () => searchPlan(trial, solution, { signal }))
    : undefined;
  // Search has played its best plan on the simulator already.
  const oracle =
    (backend.label === 'sim' ? found?.score : undefined) ?? (await scoreOfOracle(trial, backend, signal));
  return { nothing, oracle, solution: solutionDigest(trial.scenario), ...(found && { plan: found.plan }) };
}

const KNOWN = new Memo<References>();

/**
 * Undefined without both a score and a solution. They are played once for a world, on the backend that the
 * episode is played on, since the simulator's figure is never set beside the game's. `recorded` are those
 * that another episode of the run has for this world, and are used unless the solution has changed since.
 */
export async function referencesOf(
  trial: Trial,
  backend: Backend,
  signal?: AbortSignal,
  recorded?: References,
): Promise<References | undefined> {
  if (trial.score === undefined || !trial.scenario.spec.solution) return undefined;
  if (recorded?.solution !== solutionDigest(trial.scenario))
    return KNOWN.get(`${backend.label} ${worldKey(trial)}`, () => play(trial, backend, signal));
  const { plan } = recorded;
  if (plan) await PLANS.get(worldKey(trial), async () => ({ plan }));
  return recorded;
}
