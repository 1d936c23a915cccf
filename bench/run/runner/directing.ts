import { foldName } from '../../../harness/contract/text/nearest.js';
import type { Problems } from '../../base/problems.js';
import type { Trial } from '../../tasks/scenario/trial.js';
import { asksForBaseline, isBaseline } from '../baselines/baselines.js';
import { scriptedDirector } from '../baselines/director.js';
import { harnessEntryOf } from '../config/harness.js';
import { resolveModel, type Sources } from '../config/model.js';
import { localSource } from '../episode/recorder.js';
import { rowName, type Settings } from '../folder/manifest.js';
import { type Contestant, openContestant } from './contestants.js';

type Choice = Settings['director'];

type Choices = Pick<Settings, 'director' | 'directors'>;

/** Reads `--director`, or what `origin` names in the config. */
export async function resolveDirector(
  given: string | undefined,
  sources: Sources,
  problems: Problems,
  origin = '--director',
): Promise<Choice> {
  const name = foldName(given ?? 'auto');
  if (given === undefined || name === 'auto') return 'auto';
  if (name === 'off') return 'off';
  if (asksForBaseline(name, sources.config.models)) {
    problems.add(`${origin} takes auto, off or a model, and "${given}" is a baseline.`);
    return 'auto';
  }
  return (await problems.attempt(() => resolveModel(given, sources))) ?? 'auto';
}

/** The directors that the config gives to these models, by row. A baseline is never given a model. */
export async function resolveOwnDirectors(
  models: Settings['models'],
  observe: Settings['observe'],
  sources: Sources,
  problems: Problems,
): Promise<Settings['directors']> {
  const chosen: [string, Choice][] = [];
  for (const { name, endpoint } of models) {
    const given = harnessEntryOf(name, sources.config).director;
    if (given === undefined) continue;
    const choice = await resolveDirector(given, sources, problems, 'The config\'s "director"');
    if (endpoint || choice === 'off') chosen.push([rowName(name, observe), choice]);
  }
  return chosen.length > 0 ? Object.fromEntries(chosen) : undefined;
}

/** The directors' own models, each once, for what checks and prices a run's models. */
export function directorModels({ director, directors = {} }: Choices): Settings['models'] {
  const own = [director, ...Object.values(directors)].filter((choice) => typeof choice !== 'string');
  return [...new Map(own.map((endpoint) => [endpoint.name, { name: endpoint.name, endpoint }])).values()];
}

/** Passes the directors' own models through a step that updates a run's models. */
export async function updateDirectors(
  choices: Choices,
  update: (models: Settings['models']) => Settings['models'] | Promise<Settings['models']>,
): Promise<Choices> {
  const updated = await update(directorModels(choices));
  const renew = (choice: Choice): Choice =>
    (typeof choice !== 'string' && updated.find(({ name }) => name === choice.name)?.endpoint) || choice;
  const { director, directors } = choices;
  const own = directors && Object.entries(directors).map(([row, choice]) => [row, renew(choice)] as const);
  return { director: renew(director), directors: own && Object.fromEntries(own) };
}

/** The directors' own clients. One that is among the run's models has none: the two share their rate limit. */
export function openDirectors(settings: Settings, warn: (message: string) => void): Promise<Contestant[]> {
  const own = directorModels(settings).filter(({ name }) =>
    settings.models.every((model) => model.name !== name),
  );
  return Promise.all(own.map((model) => openContestant(model, warn)));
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
