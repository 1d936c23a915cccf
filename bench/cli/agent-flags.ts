import { foldName } from '../../harness/contract/text/nearest.js';
import type { Flags } from '../base/terminal/flags.js';
import { isBaseline } from '../run/baselines/baselines.js';
import { type AgentSettings, DEFAULT_TIMEOUT_SECONDS, MAX_TIMEOUT_SECONDS } from '../run/config/agent.js';
import type { Config } from '../run/config/schema.js';
import type { Settings } from '../run/folder/manifest.js';

export const AGENT_FLAGS = ['agent', 'agent-name', 'agent-timeout'];

/** Reads `--agent`. Results carry the agent's name, so that they are not mistaken for the built-in agent's. */
export function readAgent(
  flags: Flags,
  models: Settings['models'],
): { agent?: AgentSettings; rows: Settings['models'] } {
  const { problems } = flags;
  if (!flags.has('agent')) {
    for (const flag of AGENT_FLAGS.filter((one) => flags.has(one))) problems.add(`--${flag} needs --agent.`);
    return { rows: models };
  }
  const command = flags.text('agent') ?? '';
  const timeoutSeconds = flags.whole('agent-timeout', 1, MAX_TIMEOUT_SECONDS) ?? DEFAULT_TIMEOUT_SECONDS;
  const name = flags.text('agent-name')?.trim() ?? 'agent';
  if (isBaseline(foldName(name))) problems.add(`--agent-name: "${name}" is a baseline. Choose another name.`);
  if (flags.has('director')) problems.add('--director cannot be given with --agent, which plans for itself.');
  const rows = models.map((row) => (row.endpoint ? { ...row, name: `${name}:${row.name}` } : row));
  return {
    agent: { name, command, timeoutSeconds },
    rows: rows.some(({ endpoint }) => endpoint) ? rows : [{ name }, ...rows],
  };
}

/** Every variable that the config or the run reads a key from. */
export function keyNamesOf(config: Config | undefined, models: Settings['models']): string[] {
  const endpoints = [...Object.values(config?.endpoints ?? {}), ...models.map(({ endpoint }) => endpoint)];
  return endpoints.flatMap((endpoint) => endpoint?.apiKeyEnv ?? []);
}
