import { statSync } from 'node:fs';
import { isLocked } from '../../base/lock.js';
import { claimPath, type RunFolder } from '../../run/folder/folder.js';
import { LOCAL_RUN, RUNS_FILE, runPath, VIEWER_PAGE } from '../site/links.js';
import { dataScript } from '../site/shell.js';
import type { Row } from './data.js';
import { RunData } from './run-data.js';
import { viewerFiles } from './write.js';

const isUnfinished = (row: Row | undefined): boolean =>
  !!row && 'cause' in row && row.cause === 'interrupted';
const isRunning = (row: Row | undefined): boolean => !!row && 'cause' in row && row.running === true;

/** The files that `writeViewer` would write, each made when it is asked for, so a run under way shows too. */
export function liveSite(folder: RunFolder): (path: string) => Promise<string | undefined> {
  const files = viewerFiles();
  files.set(RUNS_FILE, dataScript([LOCAL_RUN]));
  const shared = new Map<string, () => string>();
  const data = new RunData(folder, (path, text) => shared.set(path, text));
  const known = new Map<string, { stamp: string; row: Row | undefined }>();
  const prefix = `${runPath(LOCAL_RUN)}/`;

  const rows = (): Row[] => {
    const isGoing = isLocked(folder.dir);
    return folder.allSlots().flatMap((slot) => {
      const path = folder.tracePath(slot);
      const stats = statSync(path, { throwIfNoEntry: false });
      const stamp = `${stats?.size} ${stats?.mtimeMs}`;
      const isPlayed = (): boolean => isGoing || isLocked(claimPath(folder.dir, slot));
      const last = known.get(path);
      // A run that is killed or resumed changes how an unfinished episode stands, and not its trace.
      if (last?.stamp !== stamp || (isUnfinished(last.row) && isRunning(last.row) !== isPlayed()))
        known.set(path, { stamp, row: stats && data.episode(slot, isPlayed())?.row });
      return known.get(path)?.row ?? [];
    });
  };

  const runFile = async (name: string): Promise<unknown> => {
    if (name === 'index.js') return data.index(rows());
    const row = rows().find((one) => 'file' in one && [one.file, one.oracle].includes(name));
    if (!row || 'problem' in row) return undefined;
    return row.file === name ? data.episode(row, row.running)?.replay : data.oracle(row);
  };

  return async (path) => {
    if (shared.has(path)) return shared.get(path)?.();
    if (!path.startsWith(prefix)) return files.get(path === '' || path === 'index.html' ? VIEWER_PAGE : path);
    const value = await runFile(path.slice(prefix.length));
    return value === undefined ? undefined : dataScript(value);
  };
}
