import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{bench,harness}/test/**/*.test.ts'],
    // Nothing is mocked, and loading the project afresh for each file would take minutes in all.
    isolate: false,
    // The default leaves one core idle, which on a machine with two is half of it.
    maxWorkers: '100%',
    // Many tests start the real command line, and may share two cores.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
