// Lets `npm start` and `npm test` work in a fresh clone: installs if needed, then builds.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

const { dependencies, devDependencies } = readJson('package.json');
const locked = readJson('package-lock.json').packages;
const installed = Object.keys({ ...dependencies, ...devDependencies }).every(
  (name) =>
    existsSync(join(root, 'node_modules', name, 'package.json')) &&
    readJson('node_modules', name, 'package.json').version === locked[`node_modules/${name}`]?.version,
);

// `npm ci` builds too, through the prepare script. Windows needs a shell to start npm.
const command = installed ? 'npm run --silent build' : 'npm ci --include=dev';
process.exit(spawnSync(command, { cwd: root, stdio: ['ignore', 2, 2], shell: true }).status ?? 1);
