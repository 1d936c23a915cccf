// The package's whole API. Its types name nothing of the inside, so that they can be kept for good.
import { wireTool } from '../harness/model/schema.js';
import { Problems } from './base/problems.js';
import { Trace } from './judge/score/trace.js';
import { Seat } from './run/agents/seat.js';
import { AgentSettings, DEFAULT_TIMEOUT_SECONDS } from './run/config/agent.js';
import { type OutsideAgent, playEpisode } from './run/episode/episode.js';
import { NO_SOURCE } from './run/episode/recorder.js';
import { checkTrials } from './run/runner/prepare.js';
import { loadSuite } from './tasks/scenario/suite.js';
import { resolveTrial } from './tasks/scenario/trial.js';
import { SIM } from './world/embedded/backend.js';

/** One episode, as an agent meets it. */
export interface Game {
  readonly objective: string;
  /** The rules, the objective and the success condition, as a model is given them. */
  readonly instructions: string;
  /** `inputSchema` is JSON Schema. */
  readonly tools: readonly { name: string; description: string; inputSchema: Record<string, unknown> }[];
  /** The referee has called the episode. */
  readonly ended: boolean;
  /** The state as text. It costs no call. */
  observe(): Promise<string>;
  /** One scored call. Calls made together are played in order. */
  call(tool: string, args?: Record<string, unknown>): Promise<{ ok: boolean; text: string }>;
}

/** Returning or throwing before the episode has ended fails it. */
export type Agent = (game: Game) => Promise<unknown>;

export interface RunOptions {
  /** Files, folders or bundled ids. The default is the bundled suite. */
  readonly scenarios?: readonly string[];
  readonly tags?: readonly string[];
  /** Episodes per scenario. The default is 5. */
  readonly trials?: number;
  /** The default is 1. */
  readonly seed?: number;
  /** How long the agent may go without a call. The default is 120. */
  readonly timeoutSeconds?: number;
}

/** These fields mean what they do in a run's episodes.jsonl. */
export interface EpisodeResult {
  readonly backend: string;
  readonly scenario: string;
  readonly trial: number;
  readonly outcome: 'verified' | 'failed' | 'unscored';
  readonly ending: string | null;
  readonly detail: string | null;
  readonly calls: number;
  readonly wastedCalls: number;
  readonly costUsd: number | null;
}

function seated(agent: Agent, timeoutSeconds: number): OutsideAgent {
  return async (session, _model, signal) => {
    const seat = new Seat(session, timeoutSeconds, signal);
    const game: Game = {
      objective: seat.briefing.objective,
      instructions: seat.instructions,
      tools: seat.briefing.tools.map((tool) => {
        const { name, description, parameters } = wireTool(tool).function;
        return { name, description, inputSchema: structuredClone(parameters) };
      }),
      get ended() {
        return seat.ended;
      },
      observe: () => seat.view(),
      call: (tool, args = {}) => seat.call(tool, args).then(({ ok, text }) => ({ ok, text })),
    };
    const played = (async () => agent(game))().then(
      () => seat.leave('The agent returned before the episode had ended.'),
      (error: unknown) => seat.leave(`The agent threw ${String(error)}`),
    );
    await seat.outlast(played);
    return seat.close();
  };
}

/** Plays each scenario's trials on the simulator, one after another, and stores nothing. */
export async function runAgent(agent: Agent, options: RunOptions = {}): Promise<EpisodeResult[]> {
  const { scenarios = [], tags = [], trials = 5, seed = 1 } = options;
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  const problems = new Problems();
  if (!Number.isSafeInteger(trials) || trials < 1) problems.add('trials must be a whole number from 1.');
  if (!Number.isSafeInteger(seed) || seed < 0) problems.add('seed must be a whole number from 0.');
  if (!AgentSettings.shape.timeoutSeconds.safeParse(timeoutSeconds).success)
    problems.add('timeoutSeconds must be a whole number from 1 to 86400.');
  problems.throwIfAny();
  const suite = await loadSuite({ paths: scenarios, tags, backend: 'sim', sparing: true }, problems);
  for (const scenario of suite) await problems.attempt(() => checkTrials(scenario, seed, trials));
  problems.throwIfAny();

  const results: EpisodeResult[] = [];
  for (const one of suite) {
    for (let number = 1; number <= trials; number++) {
      const { backend, scenario, trial, outcome, ending, detail, calls, wastedCalls, costUsd } =
        await playEpisode({
          backend: SIM,
          trial: resolveTrial(one, seed, number),
          model: 'agent',
          source: () => NO_SOURCE,
          trace: new Trace(),
          agent: seated(agent, timeoutSeconds),
        });
      results.push({ backend, scenario, trial, outcome, ending, detail, calls, wastedCalls, costUsd });
    }
  }
  return results;
}
