import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT, packagePath } from '../../base/paths.js';
import { InputError } from '../../base/problems.js';

export const ENTRY = join('dist', 'bench', 'main.js');

/** Its output, or undefined if it failed. */
function git(args: readonly string[], cwd = PACKAGE_ROOT, env = process.env): string | undefined {
  const { status, stdout, error } = spawnSync('git', args, { cwd, env, encoding: 'utf8' });
  if (error) throw new InputError(`--against needs git, which did not start: ${error.message}.`);
  return status === 0 ? stdout.trim() : undefined;
}

/** The ref is of the repository that this code is in, wherever the command is run. */
export function resolveCommit(ref: string): string {
  if (!git(['ls-files', 'bench/main.ts']))
    throw new InputError(`--against needs a git checkout of stardew-bench, and ${PACKAGE_ROOT} is not one.`);
  const commit = git(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
  if (!commit) throw new InputError(`--against: "${ref}" names no commit in ${PACKAGE_ROOT}.`);
  return commit;
}

/** An edit that was never built would pass any check. Says so, if there is one. An installed package has no source. */
export function staleBuild(): string | undefined {
  const builtAt = statSync(packagePath(ENTRY)).mtimeMs;
  const edited = ['bench', 'harness']
    .filter((folder) => existsSync(packagePath(folder)))
    .flatMap((folder) =>
      readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
        .filter((file) => /^(?!test[\\/]).*\.ts$/.test(file))
        .map((file) => join(folder, file)),
    )
    .find((file) => (statSync(packagePath(file), { throwIfNoEntry: false })?.mtimeMs ?? 0) > builtAt);
  return edited && `${edited} is newer than the build. Run "npm run build" first.`;
}

export function checkBuildIsFresh(): void {
  const stale = staleBuild();
  if (stale) throw new InputError(stale);
}

/** Builds a commit in the new folder `root`, with this checkout's packages. `index` is a scratch file. */
export function buildCommit(
  commit: string,
  root: string,
  index: string,
  warn: (message: string) => void,
): void {
  mkdirSync(root);
  // With an index of its own, this leaves the repository as it is, and registers no worktree.
  const env = { ...process.env, GIT_INDEX_FILE: index };
  const top = git(['rev-parse', '--show-toplevel']);
  const tree = `${commit}:${git(['rev-parse', '--show-prefix']) ?? ''}`;
  const copied =
    git(['read-tree', tree], top, env) !== undefined &&
    git(['checkout-index', '--all', `--prefix=${root.replaceAll('\\', '/')}/`], top, env) !== undefined;
  const script = join(root, 'scripts', 'build.mjs');
  if (!copied || !existsSync(script))
    throw new InputError(`--against: git could not give a copy of stardew-bench from commit ${commit}.`);

  const lockOf = (folder: string): string => {
    const file = join(folder, 'package-lock.json');
    return existsSync(file) ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n') : '';
  };
  if (lockOf(root) !== lockOf(PACKAGE_ROOT))
    warn("The base's package-lock.json differs. Both sides use the packages that are installed here.");
  symlinkSync(realpathSync(packagePath('node_modules')), join(root, 'node_modules'), 'junction');
  const { status, stderr } = spawnSync(process.execPath, [script], { cwd: root, encoding: 'utf8' });
  if (status !== 0)
    throw new InputError(`--against: commit ${commit} does not build.\n${stderr.slice(0, 2000)}`);
}
