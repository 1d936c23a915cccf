import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { foldName, likelyName, matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { packagePath } from '../../base/paths.js';
import { InputError, type Problems } from '../../base/problems.js';
import { loadScenario } from './load.js';
import type { Scenario } from './trial.js';
import type { BackendName } from './vocabulary.js';

export const BUNDLED: string = packagePath('scenarios');

/** A folder of this name holds claims, not scenarios. */
export const CLAIMS_FOLDER = 'claims';

export const LONG = 'long';
/** The tag of a scenario from another benchmark, whose `difficulty` is that benchmark's. */
export const IMPORTED = 'imported';
/** The tag of the long, graded suite, and its folder among the bundled scenarios. */
export const FRONTIER = 'frontier';
const SIM_ONLY = 'An unknown valley exists only in the simulator. Play this scenario with --backend sim.';
const SCENARIO_FILE = /\.(ya?ml|json)$/i;
/** Files that may lie in a folder of scenarios, and are not scenarios. */
const NOT_SCENARIOS = /^(\..*|node_modules|bench\.config\.yaml|package(-lock)?\.json)$/i;

function filesIn(folder: string): string[] {
  if (existsSync(join(folder, 'run.json'))) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !NOT_SCENARIOS.test(entry.name) && entry.name !== CLAIMS_FOLDER)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : SCENARIO_FILE.test(entry.name) ? [path] : [];
    });
}

/** By id. */
export function bundledFiles(): Map<string, string> {
  return new Map(filesIn(BUNDLED).map((file) => [basename(file, extname(file)), file]));
}

/** A file, a folder, or the id of a bundled scenario. */
function filesAt(path: string): string[] {
  if (existsSync(path)) {
    const files = statSync(path).isDirectory() ? filesIn(path) : [path];
    if (files.length === 0) throw new InputError({ file: path, message: 'This folder holds no scenario.' });
    return files;
  }
  const bundled = bundledFiles();
  const file = bundled.get(matchName(path, bundled.keys()) ?? '');
  if (file) return [file];
  const meant = likelyName(basename(path, extname(path)), bundled.keys());
  throw new InputError({
    file: path,
    message: `No such file, folder or bundled scenario. ${meant ? `Did you mean "${meant}"?` : '"bench list" shows those.'}`,
  });
}

export interface Selection {
  /** None means the bundled suite. */
  readonly paths: readonly string[];
  /** Keeps the scenarios that have any of these. */
  readonly tags: readonly string[];
  /** `any` is for a caller that plays nothing: it gets the scenarios that only one of the backends can play, too. */
  readonly backend: BackendName | 'any';
  /** Leaves out those tagged `long`, unless that tag is asked for or they are named by file or id. */
  readonly skipLong?: boolean;
}

/** The bundled suite has its `frontier` folder only if the tag `frontier` or `long` is asked for. */
function bundledPaths(tags: readonly string[]): string[] {
  if (tags.some((tag) => [FRONTIER, LONG].includes(foldName(tag)))) return [BUNDLED];
  return readdirSync(BUNDLED)
    .filter((folder) => folder !== FRONTIER && folder !== CLAIMS_FOLDER && !NOT_SCENARIOS.test(folder))
    .sort()
    .map((folder) => join(BUNDLED, folder));
}

/** Loads what it can, and adds to `problems` all that is wrong. */
export async function loadSuite(
  { paths, tags, backend, skipLong }: Selection,
  problems: Problems,
): Promise<Scenario[]> {
  const files = new Map<string, string>();
  const named = new Set<string>();
  for (const path of paths.length > 0 ? paths : bundledPaths(tags)) {
    for (const file of (await problems.attempt(() => filesAt(path))) ?? []) {
      const real = existsSync(file) ? realpathSync(file) : file;
      files.set(real, file);
      if (file === path || !existsSync(path)) named.add(real);
    }
  }

  let passedOver = 0;
  const byId = new Map<string, Scenario>();
  for (const file of files.values()) {
    const scenario = await problems.attempt(() => loadScenario(file, backend === 'any' ? 'game' : backend));
    if (scenario?.spec.setup.valley && backend !== 'sim' && backend !== 'any') {
      // One that only a folder or a tag brought in is passed over, so that the rest of a suite can be played.
      if (named.has(realpathSync(file))) problems.add(scenario.problem(['setup', 'valley'], SIM_ONLY));
      passedOver++;
      continue;
    }
    const twin = scenario && byId.get(foldName(scenario.id));
    if (twin) problems.add(scenario.problem(['id'], `The id "${scenario.id}" is also that of ${twin.file}.`));
    else if (scenario) byId.set(foldName(scenario.id), scenario);
  }

  const scenarios = [...byId.values()];
  const known = new Set(scenarios.flatMap((scenario) => scenario.spec.tags));
  const wanted = tags.map(foldName);
  // A file that did not load may be the one that has the tag.
  if (scenarios.length + passedOver === files.size) {
    for (const tag of wanted)
      if (!known.has(tag))
        problems.add(`--tags: ${unknownName('tag', tag, paths.length > 0 ? known : [...known, FRONTIER])}`);
  }
  if (scenarios.length === 0 && passedOver > 0 && named.size === 0) problems.add(SIM_ONLY);
  const tagged = scenarios.filter(
    ({ spec }) => wanted.length === 0 || wanted.some((tag) => spec.tags.includes(tag)),
  );
  if (!skipLong || wanted.includes(LONG)) return tagged;
  const kept = tagged.filter(({ spec, file }) => !spec.tags.includes(LONG) || named.has(realpathSync(file)));
  if (kept.length === 0 && tagged.length > 0)
    problems.add(
      `Every scenario selected is tagged ${LONG}. Ask for them with --tags ${LONG}, or by file or id.`,
    );
  return kept;
}
