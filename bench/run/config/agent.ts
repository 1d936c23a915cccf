import { z } from 'zod';
import { ModelSettings } from './model.js';

/** The variables that lead an agent to its episode. The user's own values are replaced. */
export const EPISODE_VARIABLES = [
  'STARDEW_BENCH_OBJECTIVE',
  'STARDEW_BENCH_MCP_URL',
  'STARDEW_BENCH_TOKEN',
  'STARDEW_BENCH_MODEL',
  'OPENAI_BASE_URL',
  'OPENAI_API_BASE',
  'OPENAI_API_KEY',
  'NO_PROXY',
  'no_proxy',
] as const;
export type EpisodeVariable = (typeof EPISODE_VARIABLES)[number];

export function isEpisodeVariable(name: string): boolean {
  return EPISODE_VARIABLES.some((one) => one === name);
}

export const DEFAULT_TIMEOUT_SECONDS = 120;
export const DEFAULT_GRACE_SECONDS = 15;
export const MAX_TIMEOUT_SECONDS = 86_400;

/** `--agent`, as run.json stores it. The command plays every row that is not a baseline. */
export const AgentSettings = z.object({
  name: z.string().min(1),
  /** Absent if the agent owned the loop, and stepped an environment from Python. */
  command: z.string().min(1).optional(),
  timeoutSeconds: z.int().min(1).max(MAX_TIMEOUT_SECONDS),
  /** `--agent-grace`, if it was given. */
  graceSeconds: z.int().min(0).max(MAX_TIMEOUT_SECONDS).optional(),
  /** `--agent-env`: the names of variables that it gets although they look like secrets. */
  env: z.array(z.string()).optional(),
  /** `--agent-models`: those that it may use beside each row's own. */
  models: z.array(ModelSettings).optional(),
});
export type AgentSettings = z.infer<typeof AgentSettings>;
export type CommandSettings = AgentSettings & { readonly command: string };

/** What a trace calls the requests to one of `--agent-models`. Those to the row's own model are the actor's. */
export function roleOf(model: string): string {
  return `model:${model}`;
}
