import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { samplePrompts } from '../../harness/actor/sample.js';
import { digest } from '../digest.js';
import { packagePath } from '../paths.js';
import type { Scenario } from '../scenario/trial.js';
import type { Fingerprints } from './manifest.js';

/** dist/, which has no comments, so rewording one changes nothing. */
const CODE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

function digestFolders(root: string, ...folders: string[]): string {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
      .filter((file) => /\.\w+$/.test(file)),
  );
  const read = (file: string): string => readFileSync(join(root, file), 'utf8').replaceAll('\r\n', '\n');
  return digest(
    files
      .sort()
      .flatMap((file) => [file, read(file)])
      .join('\0'),
  );
}

export function fingerprintsOf(scenarios: readonly Scenario[]): Fingerprints {
  return {
    scenarios: digest(
      scenarios
        .map(({ id, fingerprint }) => `${id} ${fingerprint}`)
        .sort()
        .join('\n'),
    ),
    rules: digest(
      digestFolders(packagePath('fixtures'), 'rules', 'maps') + digestFolders(CODE_ROOT, 'bench/sim'),
    ),
    scorer: digestFolders(CODE_ROOT, 'bench/score', 'bench/referee', 'harness/predicate', 'harness/protocol'),
    prompts: digest(samplePrompts()),
    code: digestFolders(CODE_ROOT, 'bench', 'harness'),
  };
}
