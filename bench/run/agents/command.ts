import { Halt } from '../../base/halt.js';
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

/** What lets other SDKs work on their defaults. `passed` is `--agent-env`. */
function sdkVariables(
  { origin, token }: Endpoints,
  model: string | undefined,
  passed: readonly string[] = [],
): NodeJS.ProcessEnv {
  // An agent that is given a key of its own for Anthropic means to use it.
  const hasOwnKey = passed.some((name) => name.startsWith('ANTHROPIC_'));
  return {
    ...(model && !hasOwnKey && { ANTHROPIC_BASE_URL: origin, ANTHROPIC_API_KEY: token }),
    ...(model && { OPENAI_DEFAULT_MODEL: model }),
    // OpenAI's Agents SDK would otherwise send the episode, with the token as its key, to OpenAI.
    OPENAI_AGENTS_DISABLE_TRACING: process.env.OPENAI_AGENTS_DISABLE_TRACING ?? '1',
  };
}

/** A run's `--agent`. Nothing that it starts outlives the run. */
export class AgentCommand {
  readonly #processes: Processes;
  readonly #warned = new Set<string>();
  /** The rows in which the agent has made a call. */
  readonly #played = new Set<string>();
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
    const { command, timeoutSeconds, graceSeconds = DEFAULT_GRACE_SECONDS, models = [] } = this.settings;
    return async (session, model, signal, keep, modelOf) => {
      const seat = new Seat(session, timeoutSeconds, signal, keep);
      const others = models.map((other) => ({ ...other, model: modelOf(other.name) }));
      const targets = endpoint ? [{ ...endpoint, model }, ...others] : [];
      const meter = new ModelMeter(seat, targets, (message) =>
        this.#warnOnce(name + message, `${name}: ${message}`),
      );
      let endpoints: Endpoints | undefined;
      let agent: AgentProcess | undefined;
      let exit: string | undefined;
      const start = this.#starts.begin();
      try {
        endpoints = await openEndpoints(seat, meter, start.reach);
        const env = {
          ...variables(seat, endpoints, endpoint?.id),
          ...sdkVariables(endpoints, endpoint?.id, this.settings.env),
        };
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
      if (seat.calls > 0) this.#played.add(name);
      // Once the agent has played with this model, it cannot escape a score by asking for what is not served.
      const unserved = exit !== undefined && !this.#played.has(name) && meter.unserved;
      const cannotStart =
        (await start.end(exit, agent?.lastOutput ?? '')) ??
        (unserved && new Halt('harness', `The agent left before its first call. ${unserved}`));
      if (cannotStart) {
        seat.break(cannotStart);
        this.stopRun(cannotStart.message);
      }
      const failure = await seat.close();
      if (failure) this.#warnOnce(name, `${name}: ${failure} Its output is in ${log}`);
      return failure;
    };
  }

  #warnOnce(key: string, message: string): void {
    if (!this.#warned.has(key)) this.warn(message);
    this.#warned.add(key);
  }

  close(): Promise<void> {
    return this.#processes.close();
  }
}
