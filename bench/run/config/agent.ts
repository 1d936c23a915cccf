import { z } from 'zod';

export const DEFAULT_TIMEOUT_SECONDS = 120;
export const MAX_TIMEOUT_SECONDS = 86_400;

/** `--agent`, as run.json stores it. The command plays every row that is not a baseline. */
export const AgentSettings = z.object({
  name: z.string().min(1),
  /** Absent if the agent owned the loop, and stepped an environment from Python. */
  command: z.string().min(1).optional(),
  timeoutSeconds: z.int().min(1).max(MAX_TIMEOUT_SECONDS),
});
export type AgentSettings = z.infer<typeof AgentSettings>;
export type CommandSettings = AgentSettings & { readonly command: string };
