import { resolve } from 'node:path';
import { Problems } from '../../base/problems.js';
import { VERSIONS } from '../../base/versions.js';
import { suiteFingerprint } from '../../run/folder/fingerprints.js';
import { loadSuite } from '../../tasks/scenario/suite.js';
import type { RequestTo } from './protocol.js';

/** The scenarios that `bench run` would play, with a version that moves whenever their results could. */
export async function listing({ paths, tags }: RequestTo<'list'>): Promise<object> {
  const problems = new Problems();
  const suite = await loadSuite({ paths, tags, backend: 'sim', skipLong: true }, problems);
  problems.throwIfAny();
  return {
    version: `${VERSIONS.world}.${VERSIONS.scorer}-${suiteFingerprint(suite).slice(0, 8)}`,
    scenarios: suite.map(({ id, file, spec }) => ({
      id,
      file: resolve(file),
      objective: spec.objective,
      decisions: spec.limits.decisions,
      hasSuccess: spec.success !== undefined,
      hasScore: spec.score !== undefined,
    })),
  };
}
