import type { BackendLabel } from '../../../harness/contract/protocol/messages.js';
import { digest } from '../../base/digest.js';
import { nameVersions, partsThatCount } from '../../base/versions.js';
import { hasSuccess, type Manifest } from '../../run/folder/manifest.js';
import type { StoredRun } from './stored-run.js';

/** Runs whose figures can be set side by side. */
export interface Suite {
  readonly backend: BackendLabel;
  readonly version: string;
  readonly scenarios: readonly string[];
  /** Oldest first. */
  readonly runs: StoredRun[];
}

const BACKEND_ORDER: readonly BackendLabel[] = ['game', 'sim', 'test-host'];

/** All that a result depends on but the agent. */
function partsOf({ backend, versions, scenarios }: Manifest): string[] {
  const judge = `${backend} ${nameVersions(versions, partsThatCount(backend))}`;
  return [judge, ...scenarios.map(({ id, fingerprint }) => `${id} ${fingerprint}`).sort()];
}

/** Unlike a try of a few scenarios, such a run says what the suite was on its day. */
function isWhole({ isNight, manifest }: StoredRun, usual: readonly string[]): boolean {
  if (isNight) return true;
  const played = new Set(manifest.scenarios.flatMap(({ id, bundled }) => (bundled ? [id] : [])));
  return usual.length > 0 && usual.every((id) => played.has(id));
}

/**
 * A run joins a suite that has all of its scenarios. A run of the whole suite may join only the suite of a
 * later such run: when the suite gains a scenario the old runs stay on its board, and when it loses one a new
 * board begins. `usual` is what `bench run` plays by default.
 * `runs` come oldest first; the suites go by backend, those with only scores first, and then newest first.
 */
export function suitesOf(runs: readonly StoredRun[], usual: readonly string[]): Suite[] {
  const suites = new Map<Suite, ReadonlySet<string>>();
  const whole = runs.filter((run) => isWhole(run, usual)).reverse();
  const widestFirst = runs
    .filter((run) => !whole.includes(run))
    .reverse()
    .sort((a, b) => b.manifest.scenarios.length - a.manifest.scenarios.length);
  for (const run of [...whole, ...widestFirst]) {
    const { backend, scenarios } = run.manifest;
    const parts = partsOf(run.manifest);
    const homes = [...suites].filter(([, held]) => parts.every((part) => held.has(part)));
    const [home] = homes.find(([, held]) => held.size === parts.length) ?? homes[0] ?? [];
    const version = digest(parts.join('\n')).slice(0, 8);
    if (home) home.runs.push(run);
    else
      suites.set({ backend, version, scenarios: scenarios.map(({ id }) => id), runs: [run] }, new Set(parts));
  }
  for (const suite of suites.keys()) suite.runs.sort((a, b) => runs.indexOf(a) - runs.indexOf(b));
  const latest = (suite: Suite): number => runs.findLastIndex((run) => suite.runs.includes(run));
  const canPass = ({ runs: own }: Suite): number =>
    Number(own.some(({ manifest }) => manifest.scenarios.some(hasSuccess)));
  return [...suites.keys()].sort(
    (a, b) =>
      BACKEND_ORDER.indexOf(a.backend) - BACKEND_ORDER.indexOf(b.backend) ||
      canPass(a) - canPass(b) ||
      latest(b) - latest(a),
  );
}
