import { z } from 'zod';
import { HarnessSettings } from '../../../harness/agent/actor/settings.js';
import { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { Pictured } from '../../../harness/contract/session/observe.js';
import { StoredVersions, Versions } from '../../base/versions.js';
import type { Plan } from '../../judge/score/summary.js';
import { FORMAT_VERSION } from '../../judge/trace/events.js';
import { GameSettings } from '../../world/game/settings.js';
import { isBaseline } from '../baselines/baselines.js';
import { AgentSettings } from '../config/agent.js';
import { ModelSettings } from '../config/model.js';

const DirectorChoice = z.union([z.enum(['auto', 'off']), ModelSettings]);

export const Settings = z
  .object({
    /** In the order given. A baseline has no endpoint, nor has an outside agent that was given no model. */
    models: z.array(z.object({ name: z.string(), endpoint: ModelSettings.optional() })),
    agent: AgentSettings.optional(),
    /** `--director`: a word, or the model that it named. */
    director: DirectorChoice.default('auto'),
    /** By model, for those that the config gives a director of their own. */
    directors: z.record(z.string(), DirectorChoice).optional(),
    /** `--observe`. Absent for text. */
    observe: Pictured.optional(),
    /** By model. */
    harness: z.record(z.string(), HarnessSettings).default({}),
    trials: z.int().min(1),
    concurrency: z.int().min(1),
    maxCostUsd: z.number().min(0),
    /** The user chose the cap, so a model whose cost cannot be counted is stopped. */
    maxCostGiven: z.boolean(),
    /** Absent on the simulator. */
    game: GameSettings.optional(),
  })
  .refine(
    ({ agent, models }) => agent || models.every(({ name, endpoint }) => endpoint || isBaseline(name)),
    {
      path: ['models'],
      error: 'one is no baseline, and has no endpoint',
    },
  );
export type Settings = z.infer<typeof Settings>;

/** `rules`, `scorer` and `code` are hashes of files. They are provenance, and decide nothing about results. */
export const Fingerprints = z.object({
  scenarios: z.string(),
  rules: z.string(),
  scorer: z.string(),
  prompts: z.string(),
  code: z.string(),
});
export type Fingerprints = z.infer<typeof Fingerprints>;

/** Marks a run that `bench upgrade` made, with the release and versions under which it was played. */
export const CarriedFrom = z.object({ release: z.string(), versions: Versions });
export type CarriedFrom = z.infer<typeof CarriedFrom>;

/** How a run was played, in its sender's words. It is shown beside the figures, and nothing verifies it. */
export const Label = z
  .string()
  .min(1)
  .max(200)
  .regex(/^[^\r\n]*$/, 'It must be one line');

/** run.json. It holds no key, and no path that depends on where the project is. */
export const Manifest = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  /** Of stardew-bench. */
  release: z.string(),
  /** The git commit of the build, where it is known. */
  commit: z.string().optional(),
  versions: StoredVersions,
  createdAt: z.iso.datetime(),
  backend: BackendLabel,
  seed: z.int(),
  label: Label.optional(),
  settings: Settings,
  scenarios: z.array(
    z.object({
      id: z.string(),
      /** With forward slashes: relative to the bundled suite if `bundled`, else to the run's folder. */
      file: z.string(),
      /** Unless `bundled`: the same file from the working folder, which finds it after the run's has moved. */
      workingFile: z.string().optional(),
      bundled: z.boolean(),
      fingerprint: z.string(),
      /** What it has to be judged by. Absent for `success` alone. */
      judgedBy: z.enum(['score', 'both']).optional(),
    }),
  ),
  /** Only for `--save`. The two paths are as a scenario's. */
  save: z
    .object({
      file: z.string(),
      workingFile: z.string(),
      fingerprint: z.string(),
      skipped: z.array(z.object({ id: z.string(), reason: z.string() })),
    })
    .optional(),
  fingerprints: Fingerprints,
  /** Only for `bench replay --out`: the run whose replies these are. */
  replayOf: z.object({ createdAt: z.iso.datetime() }).optional(),
  carriedFrom: CarriedFrom.optional(),
});
export type Manifest = z.infer<typeof Manifest>;

export function hasSuccess({ judgedBy }: Manifest['scenarios'][number]): boolean {
  return judgedBy !== 'score';
}

export function planOf({ backend, settings, scenarios }: Manifest): Plan {
  const models = settings.models.map(({ name }) => name);
  return {
    backend,
    models,
    scenarios: scenarios.length,
    successScenarios: scenarios.filter(hasSuccess).length,
    scoreScenarios: scenarios.filter(({ judgedBy }) => judgedBy).length,
    trials: settings.trials,
  };
}

/** A run's label speaks of its models, and not of the baselines that played beside them. */
export function labelOf({ label, settings }: Manifest, row: string): string | undefined {
  return isBaseline(row) && settings.models.some(({ name }) => !isBaseline(name)) ? undefined : label;
}

/** The outside agent that plays a row, if one does. */
export function agentOf({ agent }: Settings, row: string): AgentSettings | undefined {
  return isBaseline(row) ? undefined : agent;
}

/**
 * A row's name says what it was shown, so that no table pools it with the same model's play from text.
 * A baseline plays from the text whatever is shown, and so keeps its name.
 */
export function rowName(name: string, observe: Pictured | undefined): string {
  return observe && !isBaseline(name) ? `${name}+${observe}` : name;
}

/** The director that was chosen for a row. */
export function directorChoiceOf(
  { director, directors = {} }: Pick<Settings, 'director' | 'directors'>,
  row: string,
): Settings['director'] {
  return (Object.hasOwn(directors, row) && directors[row]) || director;
}
