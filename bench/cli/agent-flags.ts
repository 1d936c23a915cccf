import { foldName } from '../../harness/contract/text/nearest.js';
import type { Flags } from '../base/terminal/flags.js';
import { isBaseline } from '../run/baselines/baselines.js';
import {
  type AgentSettings,
  DEFAULT_TIMEOUT_SECONDS,
  isEpisodeVariable,
  MAX_TIMEOUT_SECONDS,
} from '../run/config/agent.js';
import type { Config } from '../run/config/schema.js';
import type { Settings } from '../run/folder/manifest.js';

export const AGENT_FLAGS = [
  'agent',
  'agent-name',
  'agent-timeout',
  'agent-grace',
  'agent-env',
  'agent-models',
];

function passedVariables(flags: Flags): string[] | undefined {
  // A value may hold a comma, and must not be printed in pieces.
  if (flags.values('agent-env').some((value) => value.includes('='))) {
    flags.problems.add('--agent-env takes only a name. Set the variable itself in your shell.');
    return undefined;
  }
  const names = flags.list('agent-env');
  for (const name of names) {
    if (isEpisodeVariable(name))
      flags.problems.add(`--agent-env: ${name} is set for each episode, and cannot be passed.`);
    // What was typed may be the secret itself, as "$NAME" gives.
    else if (process.env[name] === undefined)
      flags.problems.add(
        `--agent-env: no variable is named ${/^[A-Z_][A-Z_\d]*$/.test(name) ? name : 'so'}.`,
      );
  }
  return names.length > 0 ? names : undefined;
}

/** Reads `--agent`. Results carry the agent's name, so that they are not mistaken for the built-in agent's. */
export function readAgent(
  flags: Flags,
  models: Settings['models'],
  /** `--agent-models`. */
  others: Settings['models'],
): { agent?: AgentSettings; rows: Settings['models'] } {
  const { problems } = flags;
  if (!flags.has('agent')) {
    for (const flag of AGENT_FLAGS.filter((one) => flags.has(one))) problems.add(`--${flag} needs --agent.`);
    return { rows: models };
  }
  const command = flags.text('agent') ?? '';
  const timeoutSeconds = flags.whole('agent-timeout', 1, MAX_TIMEOUT_SECONDS) ?? DEFAULT_TIMEOUT_SECONDS;
  const graceSeconds = flags.whole('agent-grace', 0, MAX_TIMEOUT_SECONDS);
  const name = flags.text('agent-name')?.trim() ?? 'agent';
  if (isBaseline(foldName(name))) problems.add(`--agent-name: "${name}" is a baseline. Choose another name.`);
  if (flags.has('director'))
    problems.add(
      '--director cannot be given with --agent, which plans for itself. --agent-models gives it more models.',
    );
  for (const baseline of others.filter(({ endpoint }) => !endpoint))
    problems.add(`--agent-models: "${baseline.name}" is a baseline, not a model.`);
  if (others.length > 0 && !models.some(({ endpoint }) => endpoint))
    problems.add('--agent-models needs a model in --models, which is the one that the results are of.');
  const rows = models.map((row) => (row.endpoint ? { ...row, name: `${name}:${row.name}` } : row));
  return {
    agent: withAgentModels(
      { name, command, timeoutSeconds, graceSeconds, env: passedVariables(flags) },
      others,
    ),
    rows: rows.some(({ endpoint }) => endpoint) ? rows : [{ name }, ...rows],
  };
}

/** `--agent-models` as rows, for what checks, prices and opens a run's models. */
export function agentModelsOf(agent: AgentSettings | undefined): Settings['models'] {
  return (agent?.models ?? []).map((endpoint) => ({ name: endpoint.name, endpoint }));
}

export function withAgentModels(agent: AgentSettings, rows: Settings['models']): AgentSettings {
  return rows.length > 0 ? { ...agent, models: rows.flatMap(({ endpoint }) => endpoint ?? []) } : agent;
}

/** Every variable that the config or the run reads a key from. */
export function keyNamesOf(config: Config | undefined, models: Settings['models']): string[] {
  const endpoints = [...Object.values(config?.endpoints ?? {}), ...models.map(({ endpoint }) => endpoint)];
  return endpoints.flatMap((endpoint) => endpoint?.apiKeyEnv ?? []);
}
