// An outside agent that is a function in this process.
import { Observe, pictured } from '../../../harness/contract/session/observe.js';
import { Problems } from '../../base/problems.js';
import { type OfferedTool, offeredTools } from '../../env/offer.js';
import type { Episode } from '../../judge/score/episode.js';
import { Trace } from '../../judge/score/trace.js';
import { loadSuite } from '../../tasks/scenario/suite.js';
import { resolveTrial } from '../../tasks/scenario/trial.js';
import { SIM } from '../../world/embedded/backend.js';
import { checkTrials } from '../checks/trials.js';
import { AgentSettings, DEFAULT_TIMEOUT_SECONDS } from '../config/agent.js';
import { type OutsideAgent, playEpisode } from '../episode/episode.js';
import { NO_SOURCE } from '../episode/recorder.js';
import { referencesOf } from '../episode/references.js';
import { Seat } from './seat.js';

/** A function is not killed afterwards, as a command is, so it loses nothing if it takes longer. */
const GRACE_SECONDS = 2;

interface Game {
  readonly objective: string;
  readonly instructions: string;
  readonly tools: readonly OfferedTool[];
  readonly ended: boolean;
  observe(): Promise<string>;
  picture(): Promise<Uint8Array>;
  call(tool: string, args?: Record<string, unknown>): Promise<{ ok: boolean; text: string }>;
}

type Agent = (game: Game) => Promise<unknown>;

interface Options {
  readonly scenarios?: readonly string[];
  readonly tags?: readonly string[];
  readonly trials?: number;
  readonly seed?: number;
  readonly timeoutSeconds?: number;
  readonly observe?: Observe;
}

function seated(agent: Agent, timeoutSeconds: number): OutsideAgent {
  return async (session, _model, signal) => {
    const seat = new Seat(session, timeoutSeconds, signal);
    const game: Game = {
      objective: seat.briefing.objective,
      instructions: seat.instructions,
      tools: offeredTools(seat.briefing),
      get ended() {
        return seat.ended;
      },
      observe: () => seat.view(),
      picture: () => seat.picture(),
      call: (tool, args = {}) => seat.call(tool, args).then(({ ok, text }) => ({ ok, text })),
    };
    const played = (async () => agent(game))().then(
      () => seat.leave('The agent returned before the episode had ended.'),
      (error: unknown) => seat.leave(`The agent threw ${String(error)}`),
    );
    await seat.outlast(played, GRACE_SECONDS);
    return seat.close();
  };
}

/** Plays each scenario's trials on the simulator, one after another, and stores nothing. */
export async function playInProcess(agent: Agent, options: Options): Promise<Episode[]> {
  const { scenarios = [], tags = [], trials = 5, seed = 1 } = options;
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  const problems = new Problems();
  if (!Number.isSafeInteger(trials) || trials < 1) problems.add('trials must be a whole number from 1.');
  if (!Number.isSafeInteger(seed) || seed < 0) problems.add('seed must be a whole number from 0.');
  if (!AgentSettings.shape.timeoutSeconds.safeParse(timeoutSeconds).success)
    problems.add('timeoutSeconds must be a whole number from 1 to 86400.');
  if (!Observe.optional().safeParse(options.observe).success)
    problems.add('observe must be text, image or both.');
  problems.throwIfAny();
  const suite = await loadSuite({ paths: scenarios, tags, backend: 'sim', skipLong: true }, problems);
  for (const scenario of suite) await problems.attempt(() => checkTrials(scenario, seed, trials));
  problems.throwIfAny();

  const episodes: Episode[] = [];
  const job = { backend: SIM, model: 'agent', source: () => NO_SOURCE, agent: seated(agent, timeoutSeconds) };
  for (const scenario of suite) {
    for (let number = 1; number <= trials; number++) {
      const trial = resolveTrial(scenario, seed, number);
      episodes.push(
        await playEpisode({
          ...job,
          trial,
          observe: pictured(options.observe),
          trace: new Trace(),
          references: () => referencesOf(trial, SIM),
        }),
      );
    }
  }
  return episodes;
}
