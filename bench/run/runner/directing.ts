import { foldName } from '../../../harness/contract/text/nearest.js';
import type { Problems } from '../../base/problems.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { asksForBaseline, isBaseline } from '../baselines/baselines.js';
import { scriptedDirector } from '../baselines/director.js';
import { resolveModel, type Sources } from '../config/model.js';
import { localSource } from '../episode/recorder.js';
import type { Settings } from '../folder/manifest.js';
import { type Contestant, openContestant } from './contestants.js';

type Choice = Settings['director'];

/** Reads `--director`. */
export async function resolveDirector(
  given: string | undefined,
  sources: Sources,
  problems: Problems,
): Promise<Choice> {
  const name = foldName(given ?? 'auto');
  if (given === undefined || name === 'auto') return 'auto';
  if (name === 'off') return 'off';
  if (asksForBaseline(name, sources.config.models)) {
    problems.add(`--director takes auto, off or a model, and "${given}" is a baseline.`);
    return 'auto';
  }
  return (await problems.attempt(() => resolveModel(given, sources))) ?? 'auto';
}

/** The director's own model as a list of none or one, for what checks and prices a run's models. */
export function directorModels(choice: Choice): Settings['models'] {
  return typeof choice === 'string' ? [] : [{ name: choice.name, endpoint: choice }];
}

/** Passes the director's own model through a step that updates a run's models. */
export async function updateDirector(
  choice: Choice,
  update: (models: Settings['models']) => Settings['models'] | Promise<Settings['models']>,
): Promise<Choice> {
  return (await update(directorModels(choice)))[0]?.endpoint ?? choice;
}

/** The director's own client, unless it is one of the run's models: they then share their rate limit. */
export function openDirector(
  { director, models }: Settings,
  warn: (message: string) => void,
): Promise<Contestant | undefined> {
  const [own] = directorModels(director).filter(({ name }) => models.every((model) => model.name !== name));
  return own ? openContestant(own, warn) : Promise.resolve(undefined);
}

const SCRIPTED: Contestant = {
  name: 'oracle',
  costs: false,
  stopped: undefined,
  source: (trial) => localSource(scriptedDirector(trial)),
  close: async () => {},
};

/** Who directs this actor in this trial, if anyone. A baseline is never given a model. */
export function directorOf(
  actor: Contestant,
  trial: Trial,
  choice: Choice,
  open: readonly (Contestant | undefined)[],
): Contestant | undefined {
  if (choice === 'off' || !trial.scenario.spec.director) return undefined;
  if (isBaseline(actor.name)) return ['oracle', 'hasty'].includes(actor.name) ? SCRIPTED : undefined;
  return choice === 'auto' ? actor : open.find((one) => one?.name === choice.name);
}
