import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { samplePrompts } from '../../../harness/agent/actor/sample.js';
import { digest } from '../../base/digest.js';
import { packagePath } from '../../base/paths.js';
import type { Scenario } from '../../tasks/scenario/trial.js';
import type { Fingerprints } from './manifest.js';

/** dist/, which has no comments, so rewording one changes nothing. */
const CODE_ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** .js, or .ts where the tests run the source. */
const MODULE = extname(import.meta.url);

function filesIn(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\.\w+$/.test(file));
}

/** Each path is a folder or a module. */
function digestPaths(root: string, ...paths: string[]): string {
  const files = paths.flatMap((path) => (path.endsWith(MODULE) ? path : filesIn(root, path)));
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
      digestPaths(packagePath('fixtures'), 'maps') +
        digestPaths(CODE_ROOT, 'bench/world/sim', `bench/base/random${MODULE}`),
    ),
    scorer: digestPaths(
      CODE_ROOT,
      'bench/judge/score',
      'bench/judge/referee',
      'harness/contract/predicate',
      'harness/contract/protocol',
      `harness/contract/text/clock${MODULE}`,
    ),
    prompts: digest(samplePrompts()),
    code: digestPaths(CODE_ROOT, 'bench', 'harness'),
  };
}
