import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** Files that take long, because they compile the mod, play the whole suite or wait out real timeouts. */
const SLOWEST = /\b(build|machines|kills|processes|doctor|python|suite|against)\.e2e\./;

/** Starts the slow files first, so that the quick ones fill the end and no core waits for a last long file. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (SLOWEST.test(moduleId) ? 0 : moduleId.includes('.e2e.') ? 1 : 2);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    include: ['{bench,harness,smapi-mod/tests}/**/*.test.ts'],
    // Nothing is mocked, and loading the project afresh for each file would take minutes in all.
    isolate: false,
    // More than the cores, since some tests spend their time waiting for a timeout.
    maxWorkers: availableParallelism() + 2,
    sequence: { sequencer: SlowFirst },
    // Many tests start the real command line, and may share two cores.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
