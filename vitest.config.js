import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{bench,harness}/test/**/*.test.ts'],
    // Many tests start the real command line, and may share two cores.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
