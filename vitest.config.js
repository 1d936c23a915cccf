import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{bench,harness,smapi-mod/tests}/**/*.test.ts'],
    // Nothing is mocked, and loading the project afresh for each file would take minutes in all.
    isolate: false,
    // One more than the cores, since some tests spend their time waiting for a timeout.
    maxWorkers: availableParallelism() + 1,
    // Many tests start the real command line, and may share two cores.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
