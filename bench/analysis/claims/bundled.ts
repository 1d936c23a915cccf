import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { digest } from '../../base/digest.js';
import { packagePath } from '../../base/paths.js';
import { Problems } from '../../base/problems.js';
import { BUNDLED } from '../../tasks/scenario/suite.js';
import type { Claim } from './judge.js';
import { loadClaims } from './load.js';

/**
 * Where the build leaves the bundled claims, since finding their scenarios means loading the whole suite,
 * which would be half of a short run. The name comes from the files, so an edit is never answered by an old copy.
 */
function builtCopy(): string {
  const files = readdirSync(BUNDLED, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ya?ml|json)$/i.test(file))
    .sort();
  const texts = files.flatMap((file) => [file, readFileSync(join(BUNDLED, file), 'utf8')]);
  return packagePath('dist', 'claims', `${digest(texts.join('\0'))}.json`);
}

/** Undefined if a bundled claim or scenario has a problem. */
export async function bundledClaims(): Promise<Claim[] | undefined> {
  try {
    return JSON.parse(readFileSync(builtCopy(), 'utf8'));
  } catch {
    // There is no copy of the files as they are now, or one of them cannot be read.
    return new Problems().attempt(() => loadClaims());
  }
}

/** For the build. Claims that do not load leave no copy, and do not stop it. */
export async function writeBundledClaims(): Promise<void> {
  const claims = await bundledClaims();
  if (!claims) return;
  const file = builtCopy();
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(claims));
}
