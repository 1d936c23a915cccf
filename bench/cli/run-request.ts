import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { HarnessSettings } from '../../harness/agent/actor/settings.js';
import type { Flags } from '../base/terminal/flags.js';
import { say } from '../base/terminal/output.js';
import { gameSettingsOf } from '../run/backends/flags.js';
import type { OwnSave } from '../run/checks/portable.js';
import { checkTrials } from '../run/checks/trials.js';
import { harnessOf } from '../run/config/harness.js';
import { loadConfig } from '../run/config/load.js';
import { Config } from '../run/config/schema.js';
import { baseUrlProblem } from '../run/config/url.js';
import { checkVacant, RunFolder } from '../run/folder/folder.js';
import { rowName, type Settings } from '../run/folder/manifest.js';
import type { QueueRequest } from '../run/queue/address.js';
import {
  directorModels,
  resolveDirector,
  resolveOwnDirectors,
  updateDirectors,
} from '../run/runner/directing.js';
import { checkKeys, resolveModels, scenariosOf, withPrices } from '../run/runner/prepare.js';
import { resumeWarning, whoCanFinish, whyNotResumable } from '../run/runner/resume.js';
import { retuned } from '../run/runner/retune.js';
import type { Scenario } from '../tasks/scenario/trial.js';
import type { BackendName } from '../tasks/scenario/vocabulary.js';
import { AGENT_FLAGS, agentModelsOf, keyNamesOf, readAgent, withAgentModels } from './agent-flags.js';
import { readLabel } from './label-flag.js';
import { observeOf } from './observe-flag.js';
import { applySave } from './own-save.js';
import { NO_AGENT, queueRequestOf } from './queue-request.js';
import { seedOf, selectScenarios, trialsOf } from './selection.js';

/** What `bench run` was asked for, with every problem already reported. */
export interface RunRequest {
  readonly dir: string;
  readonly backend: BackendName;
  readonly seed: number;
  readonly settings: Settings;
  readonly scenarios: readonly Scenario[];
  /** From `--label`, for a new run. */
  readonly label?: string | undefined;
  /** From `--save`, for a new run. */
  readonly save?: OwnSave | undefined;
  /** The variables that an outside agent must not inherit. */
  readonly keyNames: readonly string[];
  /** From `--queue`: workers play the episodes, and hold the keys. */
  readonly queue?: QueueRequest | undefined;
  readonly resumed: RunFolder | undefined;
}

const DEFAULTS = { concurrency: 4, maxCostUsd: 5, maxCostGiven: false };

/** The flags that say what is measured. The others only say how fast, and for how much. */
const FIXED_BY_THE_RUN = [
  'models',
  ...AGENT_FLAGS,
  'director',
  'observe',
  'scenarios',
  'tags',
  'trials',
  'seed',
  'backend',
  'base-url',
  'out',
  'save',
  'label',
];

function adjustable(flags: Flags, stored: typeof DEFAULTS): typeof DEFAULTS {
  const cap = flags.number('max-cost', 'an amount in US dollars, such as 2.50');
  return {
    concurrency: flags.whole('concurrency', 1, 1024) ?? stored.concurrency,
    maxCostUsd: cap ?? stored.maxCostUsd,
    maxCostGiven: cap !== undefined || stored.maxCostGiven,
  };
}

function newFolderName(): string {
  const stamp = new Date().toISOString().slice(0, 19).replace('T', '_').replaceAll(':', '');
  return join('results', 'runs', `${stamp}-${randomBytes(2).toString('hex')}`);
}

async function newRequest(flags: Flags, needsKeys: boolean): Promise<RunRequest> {
  const { problems } = flags;
  const queue = queueRequestOf(flags);
  if (!flags.has('models') && !flags.has('agent'))
    problems.add('--models is required. To try it without a key: --models oracle,random');
  const [seed, trials] = [seedOf(flags), trialsOf(flags)];
  const backend = flags.choice('backend', ['sim', 'game'] as const) ?? 'sim';
  const dir = flags.text('out') ?? newFolderName();
  const game = gameSettingsOf(flags, backend, dir);
  const concurrency = Math.max(DEFAULTS.concurrency, game?.instances ?? 0);
  const limits = adjustable(flags, { ...DEFAULTS, concurrency });
  await problems.attempt(() => checkVacant(dir));

  const baseUrl = flags.text('base-url');
  const problem = baseUrl === undefined ? undefined : baseUrlProblem(baseUrl);
  if (problem) problems.add(`--base-url ${problem}`);
  const config = await problems.attempt(() => loadConfig(flags.text('config')));
  const sources = { config: config ?? Config.parse({}), baseUrl };
  const models = await resolveModels(flags.list('models'), sources, problems);
  const others = await resolveModels(flags.list('agent-models'), sources, problems, 'agent-models');
  const { agent, rows } = readAgent(flags, models, others);
  const observe = observeOf(flags);
  const label = readLabel(flags);
  // The harness's settings mean nothing to an outside agent.
  const own = agent ? models.filter(({ endpoint }) => !endpoint) : models;
  const directing = {
    director: await resolveDirector(flags.text('director'), sources, problems),
    directors: flags.has('director') ? undefined : await resolveOwnDirectors(own, observe, sources, problems),
  };
  const harness: [string, HarnessSettings][] = [];
  for (const { name } of own) {
    const read = await problems.attempt(() => harnessOf(name, sources.config, flags.text('config')));
    if (read) harness.push([rowName(name, observe), read]);
  }
  if (config && !flags.on('dry-run') && !flags.has('queue'))
    checkKeys(
      [...(needsKeys ? models : []), ...others, ...directorModels(directing)],
      Object.keys(config.models),
      problems,
    );

  const { scenarios, save } = await applySave(
    flags,
    await selectScenarios(flags, backend, true),
    seed,
    // A queue's coordinator runs no game, so it cannot ask one which scenarios fit the save.
    queue ? 'sim' : backend,
  );
  for (const scenario of scenarios) await problems.attempt(() => checkTrials(scenario, seed, trials));
  problems.throwIfAny();

  const unsolved = scenarios.filter(({ spec }) => !spec.solution).map(({ id }) => id);
  if (unsolved.length > 0 && models.some(({ name }) => name === 'oracle')) {
    say(`Warning: oracle gives up on scenarios that have no solution: ${unsolved.join(', ')}.`);
  }
  if (directorModels(directing).length > 0 && !scenarios.some(({ spec }) => spec.director)) {
    const origin = flags.has('director') ? '--director' : 'the config\'s "director"';
    say(`Warning: ${origin} has no effect, as none of these scenarios has a director.`);
  }
  const settings = {
    models: await withPrices(rows.map((row) => ({ ...row, name: rowName(row.name, observe) }))),
    agent: agent && withAgentModels(agent, await withPrices(others)),
    ...(await updateDirectors(directing, withPrices)),
    observe,
    harness: Object.fromEntries(harness),
    trials,
    ...limits,
    game,
  };
  return {
    dir,
    backend,
    seed,
    settings,
    scenarios,
    label,
    save,
    keyNames: keyNamesOf(config, [...models, ...others]),
    queue,
    resumed: undefined,
  };
}

async function resumeRequest(flags: Flags, dir: string, needsKeys: boolean): Promise<RunRequest> {
  const { problems } = flags;
  const queue = queueRequestOf(flags);
  for (const name of FIXED_BY_THE_RUN.filter((flag) => flags.has(flag))) {
    problems.add(`--${name} cannot be given with --resume: the run keeps its own, from run.json.`);
  }
  const resumed = await problems.attempt(() => RunFolder.open(dir));
  if (!resumed) throw problems.toError();
  const { manifest } = resumed;
  if (manifest.replayOf) problems.add(`--resume: ${dir} is a replay. Resume the run that it was made from.`);
  const config = await problems.attempt(() => loadConfig(flags.text('config')));
  const models = retuned(manifest.settings.models, config ?? Config.parse({}));
  const backend = manifest.backend === 'sim' ? 'sim' : 'game';
  const game = gameSettingsOf(flags, backend, dir, manifest.settings.game);
  const concurrency = Math.max(
    manifest.settings.concurrency,
    (flags.has('instances') && game?.instances) || 0,
  );
  const limits = adjustable(flags, { ...manifest.settings, concurrency });
  const directing = await updateDirectors(manifest.settings, (own) =>
    retuned(own, config ?? Config.parse({})),
  );
  const others = retuned(agentModelsOf(manifest.settings.agent), config ?? Config.parse({}));
  const agent = manifest.settings.agent && withAgentModels(manifest.settings.agent, others);
  const settings = { ...manifest.settings, models, agent, ...directing, ...limits, game };
  if (queue && settings.agent) problems.add(NO_AGENT);
  if (settings.agent && settings.agent.command === undefined)
    problems.add(`--resume: ${dir} was played from Python. Give it as "out" there to go on with it.`);
  if (!flags.on('dry-run') && !flags.has('queue'))
    checkKeys(
      [...(needsKeys ? models : []), ...others, ...directorModels(directing)],
      [...models, ...others, ...directorModels(directing)].map(({ name }) => name),
      problems,
    );

  const refusal = whyNotResumable(resumed);
  if (refusal) problems.add(refusal);
  // If the run cannot be resumed under today's versions, problems in its scenarios would only distract from that.
  const scenarios = refusal ? [] : await scenariosOf(resumed, problems);
  const lost = manifest.scenarios.filter(({ id }) => !scenarios.some((scenario) => scenario.id === id));
  if (!refusal && lost.some(({ bundled }) => bundled)) problems.add(whoCanFinish(resumed));
  problems.throwIfAny();
  if (settings.agent)
    say(
      `This run's agent is a command from its run.json, which runs in the current folder:\n  ${settings.agent.command}`,
    );
  if (settings.agent?.env) say(`It gets these variables of yours: ${settings.agent.env.join(', ')}.`);
  const warning = resumeWarning(resumed);
  if (warning) say(warning);
  return {
    dir,
    backend,
    seed: manifest.seed,
    settings,
    scenarios,
    keyNames: keyNamesOf(config, [...models, ...others]),
    queue,
    resumed,
  };
}

/** Without `needsKeys`, a model that lacks its key is left unplayed, and the others go on. */
export function readRunRequest(flags: Flags, needsKeys = true): Promise<RunRequest> {
  const dir = flags.text('resume');
  return dir === undefined ? newRequest(flags, needsKeys) : resumeRequest(flags, dir, needsKeys);
}
