// The package's whole API. Its types name nothing of the inside, so that they can be kept for good.
import { playInProcess } from './run/agents/in-process.js';
import { openEnv, resetOptions } from './run/backends/open-env.js';

export interface ToolInfo {
  name: string;
  description: string;
  /** JSON Schema. */
  inputSchema: Record<string, unknown>;
}

/** One episode, as an agent meets it. */
export interface Game {
  readonly objective: string;
  /** The rules, the objective and the success condition, as a model is given them. */
  readonly instructions: string;
  readonly tools: readonly ToolInfo[];
  /** The referee has called the episode. */
  readonly ended: boolean;
  /** The state as text. It costs no call. */
  observe(): Promise<string>;
  /** The farmer's surroundings as a PNG. It costs no call. */
  picture(): Promise<Uint8Array>;
  /** One scored call. Calls made together are played in order. */
  call(tool: string, args?: Record<string, unknown>): Promise<{ ok: boolean; text: string }>;
}

/** Returning or throwing before the episode has ended fails it, or ends it at its present score. */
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
  /** With `image` or `both`, the instructions explain the picture. With `image`, the text leaves out the map's lists. */
  readonly observe?: 'text' | 'image' | 'both';
}

/** These fields mean what they do in a run's episodes.jsonl. */
export interface EpisodeResult {
  readonly backend: string;
  readonly scenario: string;
  readonly trial: number;
  readonly outcome: 'verified' | 'failed' | 'graded' | 'unscored';
  /** Null unless the scenario has a `score`. */
  readonly score: number | null;
  /** 0 is doing nothing and 1 is the oracle. Null unless the scenario also has a solution. */
  readonly relativeScore: number | null;
  readonly ending: string | null;
  readonly detail: string | null;
  readonly calls: number;
  readonly wastedCalls: number;
  readonly costUsd: number | null;
}

/** Plays each scenario's trials on the simulator, one after another, and stores nothing. */
export async function runAgent(agent: Agent, options: RunOptions = {}): Promise<EpisodeResult[]> {
  return (await playInProcess(agent, options)).map((episode) => {
    const { backend, scenario, trial, outcome, ending, detail, calls, wastedCalls, costUsd } = episode;
    const { score, relativeScore } = episode;
    return {
      backend,
      scenario,
      trial,
      outcome,
      score,
      relativeScore,
      ending,
      detail,
      calls,
      wastedCalls,
      costUsd,
    };
  });
}

export interface EnvOptions {
  /** A bundled id, or the path of a scenario file. */
  readonly scenario: string;
  /** With false, every `view` is empty, and steps are quicker. The default is true. */
  readonly view?: boolean;
  /** With `image` or `both`, each reset and step has a `picture`. With `image`, `view` leaves out the map's lists. */
  readonly observe?: 'text' | 'image' | 'both';
  /** The default is `sim`. */
  readonly backend?: 'sim' | 'game';
  /** The game's folder, if it is not found by itself. */
  readonly gamePath?: string;
}

export interface EnvStart {
  readonly objective: string;
  /** The rules, the objective and the success condition, as a model is given them. */
  readonly instructions: string;
  readonly tools: readonly ToolInfo[];
  /** The state as text. */
  readonly view: string;
  /** A PNG, if `observe` asks for one. */
  readonly picture?: Uint8Array;
  /** These two make the same world again, here or in `bench run`. */
  readonly seed: number;
  readonly trial: number;
}

export interface EnvStep {
  /** What the tool reports. The reward does not depend on it. */
  readonly ok: boolean;
  readonly text: string;
  readonly view: string;
  readonly picture?: Uint8Array;
  /** An episode's rewards add up to its result: the rise in its score if it has one, and otherwise 1 or 0. */
  readonly reward: number;
  readonly done: boolean;
  /** These mean what they do in a run's episodes.jsonl. The first two are null until the episode is done. */
  readonly outcome: 'verified' | 'failed' | 'graded' | null;
  readonly ending: string | null;
  readonly score: number | null;
}

/** The game's whole state. docs/protocol.md describes each part, and later releases may add more. */
export interface EnvState {
  readonly world: {
    day: number;
    season: string;
    year: number;
    daysPlayed: number;
    time: number;
    weather: string;
  };
  /** The player is `farmer`. */
  readonly players: Record<
    string,
    { location: string; x: number; y: number; money: number; [field: string]: unknown }
  >;
  /** By map, then by `x,y`. Bare ground has no record. */
  readonly tiles: Record<string, Record<string, Record<string, unknown>>>;
  readonly counters: Record<string, number>;
  readonly [part: string]: unknown;
}

/** Plain JSON. Its other fields are private. */
export interface EnvSnapshot {
  readonly scenario: string;
  readonly seed: number;
  readonly trial: number;
}

/** A scenario whose loop is the caller's. */
export interface Env {
  /** Starts an episode. A seed alone gives its trial 1, and no options give the next trial. */
  reset(options?: { readonly seed?: number; readonly trial?: number }): Promise<EnvStart>;
  /** One scored call. A call that makes no sense fails and counts, and does not throw. */
  step(tool: string, args?: Record<string, unknown>): Promise<EnvStep>;
  state(): EnvState;
  /** The farmer's surroundings as a PNG, whatever `observe` is. */
  picture(): Promise<Uint8Array>;
  /** The episode as it is now, with its calls left and its progress. Only the simulator has snapshots. */
  snapshot(): EnvSnapshot;
  /** Goes back to a snapshot of the same scenario, seed and trial, as often as is wanted. */
  restore(snapshot: EnvSnapshot): void;
  close(): Promise<void>;
}

export async function createEnv(options: EnvOptions): Promise<Env> {
  const env = await openEnv(options);
  return {
    reset: async (start) => env.reset(resetOptions(start)),
    step: (tool, args) => env.step(tool, args),
    state: () => env.state() as EnvState,
    picture: () => env.picture(),
    snapshot: () => env.snapshot(),
    restore: (snapshot) => env.restore(snapshot),
    close: () => env.close(),
  };
}
