import { Problems } from '../../base/problems.js';
import type { RunFolder } from '../../run/folder/folder.js';
import { scenariosOf } from '../../run/runner/prepare.js';
import { loadScenario } from '../../tasks/scenario/load.js';
import { bundledFiles } from '../../tasks/scenario/suite.js';
import type { Scenario } from '../../tasks/scenario/trial.js';

/**
 * The run's scenarios that can be loaded, by id. What is wrong with a scenario's file is not held against the run.
 * A run joins a board by its scenarios' fingerprints, so one that has a bundled scenario's is held to the bundled
 * file. It could otherwise name a missing file, to have its goal trusted, or a copy with a weaker solution.
 */
export async function scenariosAtHand(folder: RunFolder): Promise<Map<string, Scenario>> {
  const found = new Map((await scenariosOf(folder, new Problems())).map((one) => [one.id, one]));
  const backend = folder.manifest.backend === 'sim' ? 'sim' : 'game';
  const files = bundledFiles();
  for (const { id, fingerprint } of folder.manifest.scenarios) {
    const file = files.get(id);
    if (file === undefined || found.get(id)?.file === file) continue;
    const twin = await new Problems().attempt(() => loadScenario(file, backend));
    if (twin?.fingerprint === fingerprint) found.set(id, twin);
  }
  return found;
}
