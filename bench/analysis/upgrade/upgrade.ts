// Carries a run into today's versions, from its recorded calls alone.

import { InputError, Problems } from '../../base/problems.js';
import { VERSIONS, type Versions } from '../../base/versions.js';
import type { Episode } from '../../judge/score/episode.js';
import { readTrace, writeTrace } from '../../judge/trace/file.js';
import { withPicture } from '../../judge/trace/pictures.js';
import { RunFolder, type Slot, slotKey } from '../../run/folder/folder.js';
import type { CarriedFrom } from '../../run/folder/manifest.js';
import type { Report } from '../../run/folder/standing.js';
import { manifestAgain, scenariosOf } from '../../run/runner/prepare.js';
import { resolveTrial, type Scenario } from '../../tasks/scenario/trial.js';
import { nameOf } from '../verify/stored.js';
import { type Carried, carryEpisode } from './carry-episode.js';

export interface LeftOut extends Slot {
  readonly why: string;
}

/** What `bench upgrade --json` prints. */
export interface Upgrade {
  readonly formatVersion: 1;
  readonly carriedFrom: CarriedFrom;
  readonly versions: Versions;
  /** How many episodes the new run has. */
  readonly carried: number;
  readonly leftOut: readonly LeftOut[];
  readonly summary: Report;
}

/** What an upgrade needs of the old run, all read before anything is written. */
export interface Source {
  readonly folder: RunFolder;
  readonly episodes: readonly Episode[];
  /** Those that episodes.jsonl lists, and whose trace is missing. */
  readonly untraced: readonly Slot[];
  /** Those that still mean what they did. */
  readonly scenarios: readonly Scenario[];
}

export async function readSource(dir: string): Promise<Source> {
  const folder = RunFolder.open(dir);
  const { replayOf, versions, release } = folder.manifest;
  const refuse = (message: string): InputError => new InputError({ file: dir, message });
  if (replayOf) throw refuse('This is a replay. Give the run that it was made from.');
  if (versions.world > VERSIONS.world)
    throw refuse(
      `This run has a later world than this release. Upgrade stardew-bench to ${release} or later.`,
    );
  const { episodes, lost } = folder.score();
  if (episodes.length === 0 && lost.length > 0)
    throw refuse('This run has no traces, so it has no calls to carry. Put its "traces" folder back.');
  const traced = new Set(episodes.map(slotKey));
  const changed = new Problems();
  const scenarios = await scenariosOf(folder, changed);
  if (scenarios.length === 0) changed.throwIfAny();
  return { folder, episodes, untraced: lost.filter((one) => !traced.has(slotKey(one))), scenarios };
}

export function describeLeftOut(one: LeftOut): string {
  return `${nameOf(one)}: ${one.why}`;
}

async function carry({ folder, scenarios }: Source, recorded: Episode): Promise<Carried> {
  const scenario = scenarios.find(({ id }) => id === recorded.scenario);
  if (!scenario) return { why: 'Its scenario has changed, or is missing.' };
  const problems = new Problems();
  const trial = await problems.attempt(() => resolveTrial(scenario, folder.manifest.seed, recorded.trial));
  if (!trial) return { why: `Its world cannot be set up today: ${problems.toError().message}` };
  const file = folder.tracePath(recorded);
  const events = readTrace(file).events.map((event) => withPicture(file, event));
  return carryEpisode(events, recorded, trial, file);
}

/** Writes the new run into `dir`, which is empty. The old run is only read. */
export async function upgradeRun(source: Source, dir: string): Promise<Upgrade> {
  const { release, versions, createdAt, fingerprints } = source.folder.manifest;
  const carriedFrom = source.folder.manifest.carriedFrom ?? { release, versions };
  const fresh = await manifestAgain(source.folder, source.scenarios, dir);
  // The model played when it did, and under the prompts of that day.
  const folder = new RunFolder(dir, {
    ...fresh,
    createdAt,
    fingerprints: { ...fresh.fingerprints, prompts: fingerprints.prompts },
    carriedFrom,
  });
  const episodes: Episode[] = [];
  const leftOut = source.untraced.map(
    ({ model, scenario, trial }): LeftOut => ({ model, scenario, trial, why: 'Its trace is missing.' }),
  );
  for (const recorded of source.episodes) {
    const carried = await carry(source, recorded);
    const { model, scenario, trial } = recorded;
    if ('why' in carried) {
      leftOut.push({ model, scenario, trial, why: carried.why });
      continue;
    }
    writeTrace(folder.tracePath(recorded), carried.events);
    episodes.push(carried.episode);
  }
  const summary = folder.summarize(episodes);
  folder.writeResults(episodes, summary);
  // Written last, so that an upgrade that was cut short is never taken for a run.
  folder.writeManifest();
  return { formatVersion: 1, carriedFrom, versions: VERSIONS, carried: episodes.length, leftOut, summary };
}
