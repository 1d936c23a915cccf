import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { formatProblem, InputError, Problems } from '../../base/problems.js';
import { errorCode } from '../../base/storage.js';
import { NIGHT_SUFFIX } from './night-file.js';
import { isSite } from './site-folder.js';

/** A folder with any of these is a run's, though it may have lost the others. */
const RUN_FILES = ['run.json', 'episodes.jsonl', 'traces'];

/** Why what is at `path` cannot be used, with no word of where it is on this machine. */
export function whyOf(error: unknown, path: string): string {
  const [problem] = error instanceof InputError ? error.problems : [];
  if (problem)
    return formatProblem({
      ...problem,
      file: problem.file && problem.file !== path ? basename(problem.file) : undefined,
    });
  if (errorCode(error)) return `It cannot be read: ${errorCode(error)}.`;
  throw error;
}

/** The path of each run and night at or under `paths`, whole or not. Throws if a path is missing or holds none. */
export function findRuns(paths: readonly string[]): string[] {
  const found: string[] = [];
  const visited = new Map<string, boolean>();

  const keep = (path: string): boolean => found.push(path) > 0;
  const search = (path: string): boolean => {
    const stats = statSync(path);
    if (!stats.isDirectory()) return stats.isFile() && path.endsWith(NIGHT_SUFFIX) && keep(path);
    const names = readdirSync(path).sort();
    if (RUN_FILES.some((name) => names.includes(name))) return keep(path);
    if (isSite(path)) return false;
    const below = names.filter((name) => !name.startsWith('.') && name !== 'node_modules');
    return below.map((name) => visit(join(path, name))).includes(true);
  };
  /** Whether a run is there. */
  const visit = (path: string): boolean => {
    if (!existsSync(path)) return false;
    const real = realpathSync(path);
    if (visited.has(real)) return visited.get(real) === true;
    visited.set(real, false);
    try {
      visited.set(real, search(path));
    } catch (error) {
      if (!errorCode(error)) throw error;
      // It may be a run, and whoever reads it says what is wrong.
      visited.set(real, keep(path));
    }
    return visited.get(real) === true;
  };

  const problems = new Problems();
  for (const file of paths) {
    if (!visit(file))
      problems.add({ file, message: existsSync(file) ? 'No run is here.' : 'No such folder.' });
  }
  problems.throwIfAny();
  return found;
}

export function isNightFile(path: string): boolean {
  return path.endsWith(NIGHT_SUFFIX) && !statSync(path).isDirectory();
}
