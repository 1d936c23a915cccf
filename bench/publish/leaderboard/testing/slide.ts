// Made-up runs of a model that gets worse night by night. No figure in them is a result.
import { mkdirSync } from 'node:fs';
import { packagePath } from '../../../base/paths.js';
import { resolveModel } from '../../../run/config/model.js';
import { Config } from '../../../run/config/schema.js';
import { RunFolder } from '../../../run/folder/folder.js';
import { runOf } from '../../../testing/runs.js';
import { NIGHT_SUFFIX, writeNight } from '../night-file.js';
import { readRun, type StoredRun } from '../stored-run.js';

const SOURCE = readRun(packagePath('fixtures', 'releases', '0.1.0', 'runs', 'scripted'));

/** The model `a` passes this many of 18 scenarios x 3 trials, on this day of March. */
function played(day: number, passes: number, id = 'v/a'): StoredRun {
  const date = `2026-03-0${day}`;
  const counts = Array.from({ length: 18 }, (_, index) => Math.floor((passes + index) / 18));
  const { manifest, episodes } = runOf({ a: counts }, { trials: 3 });
  const endpoint = resolveModel('a', { config: Config.parse({ models: { a: { id } } }) });
  return {
    id: date,
    date,
    episodes: episodes.map((episode) => ({ ...SOURCE.episodes[0], ...episode, erroredCalls: 0 })),
    manifest: {
      ...SOURCE.manifest,
      createdAt: `${date}T00:00:00.000Z`,
      settings: { ...SOURCE.manifest.settings, models: [{ name: 'a', endpoint }], trials: 3 },
      scenarios: manifest.scenarios.map((one) => ({ ...one, bundled: false, file: one.id })),
    },
  };
}

/** Six nights of 93, 89, 70, 50, 41 and 31%, a seventh that is cut short, and a stranger's run under the same name. */
export function writeSlide(dir: string, strangersLabel: string): void {
  mkdirSync(dir, { recursive: true });
  const nights = [50, 48, 38, 27, 22, 17, 17].map((passes, index) => played(index + 1, passes));
  for (const [index, night] of nights.entries()) {
    const episodes = index < 6 ? night.episodes : night.episodes.slice(0, 9);
    writeNight(`${dir}/${night.date}${NIGHT_SUFFIX}`, night.date, { ...night, episodes });
  }
  const { manifest, episodes } = played(8, 54, 'x/other');
  const folder = new RunFolder(`${dir}/stranger`, { ...manifest, label: strangersLabel });
  mkdirSync(folder.dir);
  folder.writeManifest();
  folder.writeEpisodes(episodes);
}
