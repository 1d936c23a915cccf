/** The Python that has the packages in python/requirements-dev.txt. */
export const PYTHON =
  process.env.STARDEW_BENCH_PYTHON ?? (process.platform === 'win32' ? 'python' : 'python3');
