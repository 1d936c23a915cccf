import type { Model } from '../../../harness/model/types.js';
import { packagePath } from '../../base/paths.js';
import { Trace } from '../../judge/score/trace.js';
import type { CallEvent, TraceEvent } from '../../judge/trace/events.js';
import { BASELINES } from '../../run/baselines/baselines.js';
import { scriptedDirector } from '../../run/baselines/director.js';
import { scriptModel } from '../../run/baselines/script.js';
import { type Harnessing, playEpisode } from '../../run/episode/episode.js';
import { localSource } from '../../run/episode/recorder.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { resolveTrial, type Scenario, type Trial, untimed } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { type Entry, entryOf } from './baseline.js';
import { nameOfTool } from './prompt-parts.js';
import { inOrder, type Recorded } from './recordings.js';
import { STRESS_AGENTS } from './stress-agents.js';

/** Decoys are played where an episode is allowed no more calls than this. `bench validate` plays them all. */
const DECOY_DECISIONS = 12;
export const DECOY = 'decoy: ';

interface Play extends Harnessing {
  readonly agent: string;
  readonly trial: Trial;
  /** What the agent plays from, beside the scenario. */
  readonly script: unknown;
  model(calls: readonly CallEvent[]): Model;
}

export interface Played {
  readonly entry: Entry;
  readonly calls: readonly Pick<CallEvent, 'decision' | 'result'>[];
  /** The names of the tools that were offered. */
  readonly tools: readonly string[];
  /** Why it has no score, if so. */
  readonly broke: string | null;
}

function trialOf(scenario: Scenario, seed = 1, number = 1): Trial {
  return untimed(resolveTrial(scenario, seed, number));
}

function scriptedPlays(scenario: Scenario): Play[] {
  const trial = trialOf(scenario);
  const { solution, decoys, director, limits } = trial.scenario.spec;
  return [
    {
      agent: 'oracle',
      trial,
      script: [solution, director],
      model: () => BASELINES.oracle(trial),
      director: director && { source: () => localSource(scriptedDirector(trial)) },
    },
    ...Object.entries(limits.decisions <= DECOY_DECISIONS ? decoys : {}).map(([name, script]) => ({
      agent: DECOY + name,
      trial,
      script,
      model: () => scriptModel(script),
    })),
  ];
}

async function stressPlays(): Promise<Play[]> {
  const trials = new Map<string, Trial>();
  const plays: Play[] = [];
  for (const { agent, scenario, model } of STRESS_AGENTS) {
    const file = packagePath('fixtures', 'gate', `${scenario}.yaml`);
    const trial = trials.get(scenario) ?? trialOf(await loadScenario(file, 'sim'));
    trials.set(scenario, trial);
    const script = trial.scenario.spec.solution;
    plays.push({ agent, trial, script, model: (calls) => model(BASELINES.oracle(trial), calls) });
  }
  return plays;
}

function recordedPlay(recorded: Recorded, scenario: Scenario): Play {
  const { model, seed, trial, directed, harness } = recorded;
  return {
    agent: `recorded: ${model}, trial ${trial}`,
    trial: trialOf(scenario, seed, trial),
    script: recorded,
    model: () => inOrder(recorded, 'actor'),
    harness,
    director: directed ? { source: () => localSource(inOrder(recorded, 'director')) } : undefined,
  };
}

async function playOne({ agent, trial, script, model, ...harnessing }: Play): Promise<Played> {
  const events: TraceEvent[] = [];
  const calls: CallEvent[] = [];
  const write = (event: TraceEvent): void => {
    events.push(event);
    if (event.type === 'call') calls.push(event);
  };
  const episode = await playEpisode({
    backend: SIM,
    trial,
    model: agent,
    source: () => localSource(model(calls)),
    trace: new Trace({ write, flush: async () => {} }),
    ...harnessing,
  });
  const { id, fingerprint } = trial.scenario;
  return {
    entry: entryOf({ scenario: id, agent, source: [fingerprint, script] }, { episode, events }),
    calls: calls.map(({ decision, result }) => ({ decision, result })),
    tools: events.flatMap((event) =>
      event.type === 'prompt' ? event.tools.flatMap((tool) => nameOfTool(tool) ?? []) : [],
    ),
    broke: episode.detail,
  };
}

/** The oracle and the cheap decoys on each scenario, every stress agent, and the recordings of those scenarios. */
export async function playGate(
  scenarios: readonly Scenario[],
  recordings: readonly Recorded[],
): Promise<Played[]> {
  const plays = [
    ...scenarios.flatMap((scenario) => [
      ...scriptedPlays(scenario),
      ...recordings.filter((one) => one.scenario === scenario.id).map((one) => recordedPlay(one, scenario)),
    ]),
    ...(await stressPlays()),
  ];
  const played: Played[] = [];
  for (const play of plays) played.push(await playOne(play));
  return played;
}
