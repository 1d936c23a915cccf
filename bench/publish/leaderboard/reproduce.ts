import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import { DEFAULT_HARNESS } from '../../../harness/agent/actor/settings.js';
import { shellQuote } from '../../base/terminal/output.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../../run/config/agent.js';
import { type ModelSettings, resolveModel } from '../../run/config/model.js';
import { Config } from '../../run/config/schema.js';
import { agentOf, directorChoiceOf, type Manifest } from '../../run/folder/manifest.js';
import type { Row } from './data.js';
import { NO_SEED } from './private-seed.js';

function changed(own: object, usual: object): Record<string, unknown> {
  const known = new Map(Object.entries(usual));
  return Object.fromEntries(
    Object.entries(own).filter(([key, value]) => !isDeepStrictEqual(value, known.get(key))),
  );
}

/** What a config must say for the name to mean these settings again. */
function entriesFor(settings: ModelSettings, label: string): { endpoint?: object; model: object } {
  const { name, baseUrl, kind, apiKeyEnv, apiKeyRequired, price, ...asked } = settings;
  const builtIn = resolveModel(name, { config: Config.parse({}) });
  const isBuiltIn = builtIn.baseUrl === baseUrl && builtIn.apiKeyEnv === apiKeyEnv && builtIn.kind === kind;
  // OpenRouter's list prices are looked up afresh.
  if (isBuiltIn) return { model: changed(asked, builtIn) };
  const endpoint = { baseUrl, kind, ...(apiKeyRequired && apiKeyEnv !== null && { apiKeyEnv }) };
  const usual = resolveModel(name, { config: Config.parse({ endpoints: { openrouter: endpoint } }) });
  return { endpoint, model: { endpoint: label, ...changed({ ...asked, price }, usual) } };
}

function configOf({ settings }: Manifest, name: string): string | null {
  const endpoints = new Map<string, object>();
  const models = new Map<string, object>();
  const roles = {
    director: directorChoiceOf(settings, name),
    ...Object.fromEntries(
      (agentOf(settings, name)?.models ?? []).map((own, place) => [`other${place + 1}`, own]),
    ),
    actor: settings.models.find((one) => one.name === name)?.endpoint,
  };
  for (const [role, own] of Object.entries(roles)) {
    if (typeof own !== 'object') continue;
    const { endpoint, model } = entriesFor(own, role);
    if (endpoint) endpoints.set(role, endpoint);
    if (Object.keys(model).length > 0) models.set(own.name, model);
  }
  const { instructions, ...switches } =
    new Map(Object.entries(settings.harness)).get(name) ?? DEFAULT_HARNESS;
  const harness = {
    ...changed(switches, DEFAULT_HARNESS),
    ...(instructions && { instructions: instructions.file }),
  };
  const sections = Object.entries({ endpoints, models, harness: new Map(Object.entries(harness)) });
  const needed = sections.filter(([, entries]) => entries.size > 0);
  return needed.length > 0 ? stringify(new Map(needed)).trimEnd() : null;
}

function playerFlags({ settings }: Manifest, row: string): Record<string, string[]> {
  const agent = agentOf(settings, row);
  const endpoint = settings.models.find(({ name }) => name === row)?.endpoint;
  if (agent?.command === undefined) return { models: [endpoint?.name ?? row] };
  return {
    agent: [agent.command],
    'agent-name': [agent.name],
    'agent-timeout': agent.timeoutSeconds === DEFAULT_TIMEOUT_SECONDS ? [] : [String(agent.timeoutSeconds)],
    'agent-grace': agent.graceSeconds === undefined ? [] : [String(agent.graceSeconds)],
    'agent-env': agent.env ?? [],
    'agent-models': (agent.models ?? []).map(({ name }) => name),
    models: endpoint ? [endpoint.name] : [],
  };
}

/** How to play one model's part of a run again. `usual` holds the ids that `bench run` plays unasked. */
export function reproduce(
  manifest: Manifest,
  model: string,
  usual: readonly string[],
): Pick<Row, 'command' | 'config'> {
  const { backend, seed, settings, scenarios, save } = manifest;
  const director = directorChoiceOf(settings, model);
  if (settings.agent && settings.agent.command === undefined) {
    const command = `# Played from Python, on ${backend}: seed ${seed === NO_SEED ? 'private' : seed}, trials 1 to ${settings.trials}`;
    return { command, config: null };
  }
  const isUsual =
    scenarios.length === usual.length && scenarios.every(({ id, bundled }) => bundled && usual.includes(id));
  const flags: Record<string, string[]> = {
    ...playerFlags(manifest, model),
    backend: [backend === 'sim' ? 'sim' : 'game'],
    trials: [String(settings.trials)],
    seed: [seed === NO_SEED ? 'PRIVATE' : String(seed)],
    director: director === 'auto' ? [] : [typeof director === 'string' ? director : director.name],
    observe: settings.observe ? [settings.observe] : [],
    save: save ? [save.workingFile] : [],
    scenarios: isUsual
      ? []
      : scenarios.map(({ id, bundled, file, workingFile }) => (bundled ? id : (workingFile ?? file))),
  };
  const words = Object.entries(flags).flatMap(([name, values]) => {
    if (values.some((value) => value.startsWith('-'))) return values.map((value) => `--${name}=${value}`);
    return values.length > 0 ? [`--${name}`, ...values] : [];
  });
  const quoted = words.map((word) => (/^--\w+$/.test(word) ? word : shellQuote(word)));
  return { command: `bench run ${quoted.join(' ')}`, config: configOf(manifest, model) };
}
