import { statSync } from 'node:fs';
import type { RunFolder } from '../../run/folder/folder.js';
import { LOCAL_RUN, runPath, VIEWER_PAGE } from '../site/links.js';
import { dataScript } from '../site/shell.js';
import type { Row } from './data.js';
import { RunData } from './run-data.js';
import { viewerFiles } from './write.js';

/** The files that `writeViewer` would write, each made when it is asked for, so a run under way shows too. */
export function liveSite(folder: RunFolder): (path: string) => Promise<string | undefined> {
  const files = viewerFiles();
  const shared = new Map<string, () => string>();
  const data = new RunData(folder, (path, text) => shared.set(path, text));
  const known = new Map<string, { stamp: string; row: Row | undefined }>();
  const prefix = `${runPath(LOCAL_RUN)}/`;

  const rows = (): Row[] =>
    folder.allSlots().flatMap((slot) => {
      const path = folder.tracePath(slot);
      const stats = statSync(path, { throwIfNoEntry: false });
      const stamp = `${stats?.size} ${stats?.mtimeMs}`;
      if (known.get(path)?.stamp !== stamp) known.set(path, { stamp, row: data.episode(slot)?.row });
      return known.get(path)?.row ?? [];
    });

  const runFile = async (name: string): Promise<unknown> => {
    if (name === 'index.js') return data.index(rows());
    const row = rows().find((one) => 'file' in one && [one.file, one.oracle].includes(name));
    if (!row || 'problem' in row) return undefined;
    return row.file === name ? data.episode(row)?.replay : data.oracle(row);
  };

  return async (path) => {
    if (shared.has(path)) return shared.get(path)?.();
    if (!path.startsWith(prefix)) return files.get(path === '' || path === 'index.html' ? VIEWER_PAGE : path);
    const value = await runFile(path.slice(prefix.length));
    return value === undefined ? undefined : dataScript(value);
  };
}
