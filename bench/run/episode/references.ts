// The two scores that a relative score is measured between.
import { digest } from '../../base/digest.js';
import { Halt } from '../../base/halt.js';
import { withRollout } from '../../env/rollout.js';
import { Trace } from '../../judge/score/trace.js';
import type { References } from '../../judge/trace/events.js';
import type { Scenario, Trial } from '../../tasks/scenario/trial.js';
import type { Backend } from '../../world/backend.js';
import { BASELINES } from '../baselines/baselines.js';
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
  // A limit in seconds would make the scale depend on the machine.
  const { spec } = trial.scenario;
  const scenario = { ...trial.scenario, spec: { ...spec, limits: { ...spec.limits, seconds: undefined } } };
  const { score, cause, detail } = await playEpisode({
    backend,
    trial: { ...trial, scenario },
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

function solutionDigest({ spec }: Scenario): string {
  return digest(JSON.stringify(spec.solution ?? null));
}

async function play(trial: Trial, backend: Backend, signal: AbortSignal | undefined): Promise<References> {
  return {
    nothing: await scoreOfNothing(trial, backend, signal),
    oracle: await scoreOfOracle(trial, backend, signal),
    solution: solutionDigest(trial.scenario),
  };
}

/** By all that they depend on. The oldest is dropped first, since a training loop meets worlds without end. */
const KNOWN = new Map<string, Promise<References>>();
const MOST_KNOWN = 10_000;

/**
 * Undefined without both a score and a solution. They are played once for a world, on the backend that the
 * episode is played on, since the simulator's figure is never set beside the game's.
 */
export async function referencesOf(
  trial: Trial,
  backend: Backend,
  signal?: AbortSignal,
): Promise<References | undefined> {
  const { scenario, score, seed } = trial;
  if (score === undefined || !scenario.spec.solution) return undefined;
  const key = [backend.label, scenario.fingerprint, solutionDigest(scenario), seed].join(' ');
  const references = KNOWN.get(key) ?? play(trial, backend, signal);
  KNOWN.set(key, references);
  if (KNOWN.size > MOST_KNOWN) KNOWN.delete(KNOWN.keys().next().value ?? key);
  // A game that broke may work for the next episode.
  references.catch(() => KNOWN.delete(key));
  return references;
}
