import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { formatProblem, InputError, Problems } from '../../base/problems.js';
import { errorCode } from '../../base/storage.js';
import { isScored } from '../../judge/score/summary.js';
import type { LeftOut } from './data.js';
import { NIGHT_SUFFIX, readNight } from './night-file.js';
import { isSite } from './site-folder.js';
import { readRun, type StoredRun } from './stored-run.js';

interface Found {
  /** Oldest first. */
  readonly runs: readonly StoredRun[];
  /** `name` and `why` may be published, so only `path` says where on this machine it is. */
  readonly damaged: readonly (LeftOut & { readonly path: string })[];
}

/** A folder with any of these is a run's, though it may have lost the others. */
const RUN_FILES = ['run.json', 'episodes.jsonl', 'traces'];

function whyOf(error: unknown, path: string): string {
  const [problem] = error instanceof InputError ? error.problems : [];
  if (problem)
    return formatProblem({
      ...problem,
      file: problem.file && problem.file !== path ? basename(problem.file) : undefined,
    });
  if (errorCode(error)) return `It cannot be read: ${errorCode(error)}.`;
  throw error;
}

/** Of two copies of a run, the one that got further; it keeps the other's night and traces. */
function merged(a: StoredRun, b: StoredRun): StoredRun {
  const scored = ({ episodes }: StoredRun): number => episodes.filter(isScored).length;
  const traced = ({ folder }: StoredRun): number =>
    Number(!!folder && existsSync(join(folder.dir, 'traces')));
  const further = (scored(b) - scored(a) || traced(b) - traced(a)) > 0 ? b : a;
  const { date, isNight } = a.isNight ? a : b;
  return { ...further, date, isNight, folder: further.folder ?? a.folder ?? b.folder };
}

/** Every run and night at or under `paths`, each once. Throws if a path is missing or holds none. */
export function findRuns(paths: readonly string[]): Found {
  const runs = new Map<string, StoredRun>();
  const damaged: Found['damaged'][number][] = [];
  const visited = new Map<string, boolean>();

  const keep = (run: StoredRun): true => {
    const twin = runs.get(run.id);
    runs.set(run.id, twin ? merged(twin, run) : run);
    return true;
  };
  const read = (path: string): boolean => {
    const stats = statSync(path);
    if (!stats.isDirectory()) return stats.isFile() && path.endsWith(NIGHT_SUFFIX) && keep(readNight(path));
    const names = readdirSync(path).sort();
    if (RUN_FILES.some((name) => names.includes(name))) return keep(readRun(path));
    if (isSite(path)) return false;
    const below = names.filter((name) => !name.startsWith('.') && name !== 'node_modules');
    return below.map((name) => visit(join(path, name))).includes(true);
  };
  /** Whether a run is there, whole or not. */
  const visit = (path: string): boolean => {
    if (!existsSync(path)) return false;
    const real = realpathSync(path);
    if (visited.has(real)) return visited.get(real) === true;
    visited.set(real, false);
    try {
      visited.set(real, read(path));
    } catch (error) {
      damaged.push({ path, name: basename(resolve(path)), why: whyOf(error, path) });
      visited.set(real, true);
    }
    return visited.get(real) === true;
  };

  const problems = new Problems();
  for (const file of paths) {
    if (!visit(file))
      problems.add({ file, message: existsSync(file) ? 'No run is here.' : 'No such folder.' });
  }
  problems.throwIfAny();
  const order = ({ date, manifest, id }: StoredRun): string => `${date} ${manifest.createdAt} ${id}`;
  return { runs: [...runs.values()].sort((a, b) => (order(a) < order(b) ? -1 : 1)), damaged };
}
