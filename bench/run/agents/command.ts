import { withoutSecrets } from '../../base/processes/environment.js';
import { Processes } from '../../base/processes/processes.js';
import {
  type CommandSettings,
  DEFAULT_GRACE_SECONDS,
  type EpisodeVariable,
  isEpisodeVariable,
} from '../config/agent.js';
import type { OutsideAgent } from '../episode/episode.js';
import type { Settings } from '../folder/manifest.js';
import { type Endpoints, openEndpoints } from './endpoints.js';
import { ModelMeter } from './meter.js';
import { type AgentProcess, startAgent } from './process.js';
import { Seat } from './seat.js';
import { Starts } from './starts.js';

function variables(
  seat: Seat,
  { origin, token }: Endpoints,
  model: string | undefined,
): Record<EpisodeVariable, string | undefined> {
  // A proxy cannot reach this machine's loopback, and must not be shown the token.
  const direct = [process.env.no_proxy ?? process.env.NO_PROXY, '127.0.0.1'].filter(Boolean).join();
  return {
    STARDEW_BENCH_OBJECTIVE: seat.briefing.objective,
    STARDEW_BENCH_MCP_URL: `${origin}/mcp`,
    STARDEW_BENCH_TOKEN: token,
    STARDEW_BENCH_MODEL: model,
    OPENAI_BASE_URL: `${origin}/v1`,
    OPENAI_API_BASE: `${origin}/v1`,
    OPENAI_API_KEY: token,
    NO_PROXY: direct,
    no_proxy: direct,
  };
}

/** A run's `--agent`. Nothing that it starts outlives the run. */
export class AgentCommand {
  readonly #processes: Processes;
  readonly #warned = new Set<string>();
  readonly #starts = new Starts();

  constructor(
    private readonly settings: CommandSettings,
    keyNames: readonly string[],
    private readonly warn: (message: string) => void,
    /** Told if the command cannot start, after which no episode is worth trying. */
    private readonly stopRun: (message: string) => void,
  ) {
    const env = withoutSecrets(process.env, keyNames);
    for (const name of settings.env ?? []) env[name] = process.env[name];
    const withheld = Object.keys(process.env).filter((name) => !(name in env) && !isEpisodeVariable(name));
    if (withheld.length > 0)
      warn(
        `The agent does not get these variables: ${withheld.sort().join(', ')}. --agent-env NAME passes one.`,
      );
    this.#processes = new Processes(env);
  }

  /** Plays one episode of `row`, with the command's output in the file `log`. */
  player({ name, endpoint }: Settings['models'][number], log: string): OutsideAgent {
    const { command, timeoutSeconds, graceSeconds = DEFAULT_GRACE_SECONDS } = this.settings;
    return async (session, model, signal, keep) => {
      const seat = new Seat(session, timeoutSeconds, signal, keep);
      let endpoints: Endpoints | undefined;
      let agent: AgentProcess | undefined;
      let exit: string | undefined;
      const start = this.#starts.begin();
      try {
        endpoints = await openEndpoints(
          seat,
          new ModelMeter(seat, endpoint && { ...endpoint, model }),
          start.reach,
        );
        const env = variables(seat, endpoints, endpoint?.id);
        agent = startAgent(this.#processes, command, env, log, (error) => seat.break(error));
        void agent.ended.then((how) => {
          if (!seat.ended) exit = how;
          seat.leave(`The agent ${how} before the episode had ended.`);
        });
        await seat.outlast(agent.ended, graceSeconds);
      } catch (error) {
        seat.break(error);
      }
      await agent?.stop();
      await endpoints?.close();
      const cannotStart = await start.end(exit, agent?.lastOutput ?? '');
      if (cannotStart) {
        seat.break(cannotStart);
        this.stopRun(cannotStart.message);
      }
      const failure = await seat.close();
      if (failure && !this.#warned.has(name)) {
        this.#warned.add(name);
        this.warn(`${name}: ${failure} Its output is in ${log}`);
      }
      return failure;
    };
  }

  close(): Promise<void> {
    return this.#processes.close();
  }
}
