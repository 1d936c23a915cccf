// Anyone can call a model anything, so two models of one name must not share a row.
import { RunFolder, type Slot } from '../../run/folder/folder.js';
import { agentOf, type Manifest, type Settings } from '../../run/folder/manifest.js';
import type { StoredRun } from './stored-run.js';

type Model = Settings['models'][number];

/** What answers to the name. A local server's port changes from day to day, and is no part of it. */
function identityOf({ name, endpoint }: Model, settings: Settings): string {
  const model = endpoint ? `${endpoint.id} at ${new URL(endpoint.baseUrl).hostname}` : 'no model';
  return agentOf(settings, name) ? `an outside agent with ${model}` : model;
}

/** A run's folder under its rows' names. Its traces are where they were. */
class RenamedFolder extends RunFolder {
  constructor(
    dir: string,
    manifest: Manifest,
    private readonly playedAs: ReadonlyMap<string, string>,
  ) {
    super(dir, manifest);
  }

  override tracePath(slot: Slot): string {
    return super.tracePath({ ...slot, model: this.playedAs.get(slot.model) ?? slot.model });
  }
}

/** `suffixes` is by name. */
function renamed(run: StoredRun, suffixes: ReadonlyMap<string, string>): StoredRun {
  const { settings } = run.manifest;
  const nameOf = (name: string): string => name + (suffixes.get(name) ?? '');
  const byRow = <T>(entries: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(entries).map(([name, value]) => [nameOf(name), value]));
  const models = settings.models.map(({ name, endpoint }) => ({ name: nameOf(name), endpoint }));
  const manifest = {
    ...run.manifest,
    settings: {
      ...settings,
      models,
      harness: byRow(settings.harness),
      directors: byRow(settings.directors ?? {}),
    },
  };
  const playedAs = new Map([...suffixes.keys()].map((name) => [nameOf(name), name]));
  return {
    ...run,
    manifest,
    episodes: run.episodes.map((episode) => ({ ...episode, model: nameOf(episode.model) })),
    folder: run.folder && new RenamedFolder(run.folder.dir, manifest, playedAs),
  };
}

/**
 * A name is the nightly's, or else that of the first run to use it. Another model of that name gets its id and host
 * added. The nights stay one row when their model is changed, as the board's keeper did that.
 */
export function withOwnNames(oldestFirst: readonly StoredRun[]): StoredRun[] {
  const owners = new Map<string, string>();
  for (const { manifest, isNight } of oldestFirst) {
    for (const model of manifest.settings.models)
      if (isNight || !owners.has(model.name)) owners.set(model.name, identityOf(model, manifest.settings));
  }
  const taken = new Map(owners);
  const suffixOf = (model: Model, settings: Settings): string => {
    const identity = identityOf(model, settings);
    let suffix = ` (${identity})`;
    while ((taken.get(model.name + suffix) ?? identity) !== identity) suffix += '*';
    taken.set(model.name + suffix, identity);
    return suffix;
  };
  return oldestFirst.map((run) => {
    const { settings } = run.manifest;
    const others = settings.models.filter((model) => owners.get(model.name) !== identityOf(model, settings));
    if (run.isNight || others.length === 0) return run;
    return renamed(run, new Map(others.map((model) => [model.name, suffixOf(model, settings)])));
  });
}
