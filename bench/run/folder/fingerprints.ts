// Hashes that record what made a run. Whether two runs are comparable goes by their declared versions.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { samplePrompts } from '../../../harness/agent/actor/sample.js';
import { digest } from '../../base/digest.js';
import { PACKAGE_ROOT } from '../../base/paths.js';
import { isFile } from '../../base/storage.js';
import type { Scenario } from '../../tasks/scenario/trial.js';
import type { Fingerprints } from './manifest.js';

/** The folder that holds the running code: dist/, or the package itself when tests run the source. */
const CODE_ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** A hash of the names and contents of all files under `folders`. It is the same on Windows. */
function hashFolders(root: string, ...folders: string[]): string {
  const files = folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
        join(folder, name),
      ),
    )
    .filter((file) => /\.\w+$/.test(file))
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
  const read = (file: string): string => readFileSync(join(root, file), 'utf8').replaceAll('\r\n', '\n');
  return digest(files.flatMap((file) => [file, read(file)]).join('\0'));
}

/** A hash of the text that a model is sent for one fixed world. It moves only when that text does. */
export function promptsFingerprint(): string {
  return digest(samplePrompts());
}

export function suiteFingerprint(scenarios: readonly Pick<Scenario, 'id' | 'fingerprint'>[]): string {
  const suite = scenarios.map(({ id, fingerprint }) => `${id} ${fingerprint}`).sort();
  return digest(suite.join('\n'));
}

export function fingerprintsOf(scenarios: readonly Scenario[]): Fingerprints {
  const maps = hashFolders(PACKAGE_ROOT, 'fixtures/maps');
  return {
    scenarios: suiteFingerprint(scenarios),
    rules: digest(maps + hashFolders(CODE_ROOT, 'bench/world/sim')),
    scorer: hashFolders(CODE_ROOT, 'bench/judge'),
    prompts: promptsFingerprint(),
    code: hashFolders(CODE_ROOT, 'bench', 'harness'),
  };
}

/** The git commit that the build was made from, if it was made in a checkout. */
export function builtCommit(): string | undefined {
  const file = join(PACKAGE_ROOT, 'dist', 'commit.txt');
  return isFile(file) ? readFileSync(file, 'utf8').trim() : undefined;
}
