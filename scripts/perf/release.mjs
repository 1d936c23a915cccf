// Release 0.1.0, built from its commit, as the yardstick for today's build.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { buildCommit, resolveCommit } from '../../dist/bench/analysis/compare/checkout.js';
import { InputError } from '../../dist/bench/base/problems.js';
import { fromRoot } from './measure.mjs';

const COMMIT = 'bc1691d';
const FOLDER = fromRoot(`node_modules/.cache/stardew-bench/release-${COMMIT}`);

/** The folder of its build. Undefined in a copy that lacks the commit, as a shallow clone does. */
export function firstRelease() {
  if (existsSync(FOLDER)) return FOLDER;
  try {
    resolveCommit(COMMIT);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`0.1.0 is not measured: this copy does not have its commit, ${COMMIT}.`);
    return undefined;
  }
  const [partial, index] = [`${FOLDER}.partial`, `${FOLDER}.index`];
  rmSync(partial, { recursive: true, force: true });
  mkdirSync(dirname(FOLDER), { recursive: true });
  // It warns that the lock files differ. Both builds are meant to run on the same packages.
  buildCommit(COMMIT, partial, index, () => {});
  rmSync(index);
  renameSync(partial, FOLDER);
  return FOLDER;
}
