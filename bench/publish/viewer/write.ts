import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { RunFolder, Slot } from '../../run/folder/folder.js';
import { RUNS_FILE, runAt, runPath, VIEWER_PAGE } from '../site/links.js';
import { dataScript, pageFiles, type SiteFiles, writeSiteFiles } from '../site/shell.js';
import type { Row } from './data.js';
import { ORACLE, RunData } from './run-data.js';

export function viewerFiles(): SiteFiles {
  return pageFiles(VIEWER_PAGE, 'viewer', 'Episodes · stardew-bench');
}

/**
 * Writes the viewer into the folder `site`, with these episodes of a run under the name `run`, where
 * `episodeLink(run, slot)` finds them. Call it once for each run. Returns the rows of the run's index:
 * an unplayed episode has none, and a damaged one has a `problem`.
 */
export async function writeViewer(
  site: string,
  run: string,
  folder: RunFolder,
  slots: readonly Slot[] = folder.allSlots(),
): Promise<Row[]> {
  const files = viewerFiles();
  const put = (name: string, value: unknown): void =>
    void files.set(`${runPath(run)}/${name}`, dataScript(value));
  const data = new RunData(folder, (path, text) => files.set(path, text()));
  const rows: Row[] = [];
  const oracles = new Set<string>();
  for (const slot of slots) {
    const { row, replay } = data.episode(slot) ?? {};
    if (row) rows.push(row);
    if (!row || 'problem' in row) continue;
    put(row.file, replay);
    if (!oracles.has(row.oracle))
      put(row.oracle, await data.oracle(slot, slot.model === ORACLE ? replay : undefined));
    oracles.add(row.oracle);
    writeSiteFiles(site, files);
    files.clear();
  }
  put('index.js', data.index(rows));
  writeSiteFiles(site, files);
  const runs = readdirSync(join(site, 'episodes')).flatMap((name) => runAt(`episodes/${name}`) ?? []);
  writeSiteFiles(site, new Map([[RUNS_FILE, dataScript(runs.sort())]]));
  return rows;
}
