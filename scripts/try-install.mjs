// Installs the package as a user would, from a tarball and from a git URL, and uses it from an empty folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'bench-install-'));
const { GAME_PATH } = process.env;

/** Of each install's run. */
const fingerprints = new Set();

function check(holds, what) {
  if (!holds) throw new Error(`Expected that ${what}.`);
}

/** Through a shell, which Windows needs for npm. The mod's cache is kept out of the user's own. */
async function sh(cwd, command, { code = 0, env = {} } = {}) {
  const options = { cwd, shell: true, stdio: ['ignore', 'pipe', 'pipe'], env: { ...process.env, ...env } };
  const child = spawn(command, options);
  const [[status], stdout, stderr] = await Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
  ]);
  check(status === code, `"${command}" would exit ${code}, not ${status}:\n${stdout}${stderr}`);
  return { stdout, stderr };
}

async function useIn(dir, compile) {
  const bench = (args, options) => sh(dir, `npx --no-install bench ${args}`, options);
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  check((await bench('--version')).stdout.trim() === version, 'bench knows its own version');

  const run = JSON.parse((await bench('run --models oracle --trials 1 --out run --json')).stdout);
  check(run.scenarios >= 60 && run.models[0].completionRate === 1, 'oracle completes the bundled suite');
  fingerprints.add(
    JSON.stringify(JSON.parse(readFileSync(join(dir, 'run', 'run.json'), 'utf8')).fingerprints),
  );
  await bench('leaderboard run --out site');
  check(existsSync(join(dir, 'site', 'index.html')), 'the site has a first page');
  await bench('init');
  await bench('validate scenarios');
  await sh(dir, `node -e "require('stardew-bench/schemas/scenario.json'); import('stardew-bench')"`);

  const env = { XDG_CACHE_HOME: join(dir, 'cache'), LOCALAPPDATA: join(dir, 'cache') };
  if (GAME_PATH) {
    check(JSON.parse((await bench('mod install --json', { env })).stdout).built, 'the mod is built');
    return 'bench mod install built the mod';
  }
  // With no game to build against, the test host proves that the mod's sources came along and compile.
  check(
    (await bench('mod install --game-path none', { code: 2, env })).stderr.includes('none'),
    'a missing game is named',
  );
  const sources = join(dir, 'node_modules/stardew-bench/smapi-mod/Adapter/Adapter.csproj');
  check(existsSync(sources), "the mod's sources are in the package");
  if (!compile) return "the mod's sources are there";
  const builder = pathToFileURL(join(dir, 'node_modules/stardew-bench/dist/bench/world/game/mod-build.js'));
  writeFileSync(
    join(dir, 'host.mjs'),
    `await (await import('${builder}')).buildTestHost({ outDir: 'host' });`,
  );
  await sh(dir, 'node host.mjs');
  return "the mod's core compiled; GAME_PATH is not set, so its game adapter did not";
}

async function tryFrom(name, source, compile) {
  const dir = join(scratch, `from ${name}`);
  mkdirSync(dir);
  writeFileSync(join(dir, 'package.json'), '{}');
  await sh(dir, `npm install --no-audit --no-fund --prefer-offline "${source}"`);
  console.log(`Installed from ${name}: the suite, the site and init work, and ${await useIn(dir, compile)}.`);
}

/** A repository of its own holds the working folder as it is, committed or not, as the tarball does. */
async function publish() {
  const repository = join(scratch, 'repository.git');
  await sh(scratch, `git init --quiet --bare "${repository}"`);
  const git = `git --git-dir="${repository}" --work-tree=.`;
  await sh(root, `${git} add --all`);
  await sh(
    root,
    `${git} -c user.name=try-install -c user.email=try-install@example.invalid -c commit.gpgsign=false commit --quiet -m Try`,
  );
  return `git+${pathToFileURL(repository)}`;
}

try {
  const [{ filename }] = JSON.parse(
    (await sh(root, `npm pack --json --pack-destination "${scratch}"`)).stdout,
  );
  const url = await publish();
  // Both must have ended before their folders are removed.
  const tries = await Promise.allSettled([
    tryFrom('a tarball', join(scratch, filename), true),
    tryFrom('a git URL', url, false),
  ]);
  for (const { status, reason } of tries) if (status === 'rejected') throw reason;
  check(fingerprints.size === 1, "either install could be the other's worker");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
