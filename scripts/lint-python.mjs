// Runs ruff on all Python, and mypy on the package and the examples.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { PYTHON } from './python.mjs';

const CHECKS = [
  ['..', 'ruff', 'check'],
  ['..', 'ruff', 'format', '--check'],
  ['../python', 'mypy'],
];

for (const [folder, ...args] of CHECKS) {
  const cwd = fileURLToPath(new URL(folder, import.meta.url));
  const { status, error } = spawnSync(PYTHON, ['-m', ...args], { cwd, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exitCode = 1;
}
