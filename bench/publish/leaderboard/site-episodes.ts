// The viewer's part of a site. Every run that is kept has its episodes there, so that a shared link lasts.
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { groupBy } from '../../../harness/base/collections.js';
import { parseJson } from '../../../harness/model/json.js';
import { contentOf, keyToday } from '../../analysis/verify/kept.js';
import { storedText } from '../../base/input/stored.js';
import { isFile, storing } from '../../base/storage.js';
import { type RunFolder, type Slot, slotKey } from '../../run/folder/folder.js';
import { runPath } from '../site/links.js';
import { writeSiteFiles } from '../site/shell.js';
import { writeViewer } from '../viewer/write.js';
import { tellingEpisode } from './entries.js';
import type { StoredRun } from './stored-run.js';

const STAMP = 'built.json';
const SHARED_FILE = /episodes\/shared\/[\w-]+\.js/g;

/** What a run's files were made from, and which episodes they are. `key` is null if one could not be shown. */
const Stamp = z.object({
  formatVersion: z.literal(1),
  key: z.string().nullable(),
  slots: z.array(z.string()),
});

export function hasTrace({ folder }: StoredRun, slot: Slot): boolean {
  return folder !== undefined && isFile(folder.tracePath(slot));
}

/** `published` are the keys of those that the last site had, to which there may be links. */
function slotsOf(run: StoredRun, folder: RunFolder, sampled: boolean, published: readonly string[]): Slot[] {
  const traced = run.episodes.filter((episode) => hasTrace(run, episode));
  if (traced.length === 0) return [];
  if (!sampled) return folder.allSlots();
  const cells = groupBy(traced, ({ model, scenario }) => JSON.stringify([model, scenario]));
  const opened = [...cells.values()].flatMap((own) => tellingEpisode(own) ?? []);
  const wanted = new Set([...opened.map((slot) => slotKey(slot)), ...published]);
  return folder.allSlots().filter((slot) => wanted.has(slotKey(slot)));
}

/** A run's files in `site`, with the shared ones that they name. Undefined if one of those is gone. */
function filesOfRun(site: string, run: string): Set<string> | undefined {
  const files = new Set(readdirSync(join(site, runPath(run))).map((name) => `${runPath(run)}/${name}`));
  for (const file of files) {
    if (!isFile(join(site, file))) return undefined;
    for (const shared of readFileSync(join(site, file), 'utf8').match(SHARED_FILE) ?? []) files.add(shared);
  }
  return files;
}

/** Writes a run's episodes into `staging`, or copies them from `site` if neither the run nor the code has changed. */
export async function writeEpisodes(
  { site, staging }: { readonly site: string; readonly staging: string },
  run: StoredRun,
  sampled: boolean,
  warn: (message: string) => void,
): Promise<void> {
  const { id, folder } = run;
  if (!folder?.hasTraces()) return;
  const stampPath = `${runPath(id)}/${STAMP}`;
  const last = Stamp.safeParse(parseJson(storedText(join(site, stampPath)) ?? '')).data;
  const slots = slotsOf(run, folder, sampled, last?.slots ?? []);
  if (slots.length === 0) return;
  const keys = slots.map((slot) => slotKey(slot));
  const key = keyToday(JSON.stringify([contentOf(folder), keys]));
  const built = last?.key === key ? filesOfRun(site, id) : undefined;

  const broken = (await writeViewer(staging, id, folder, built ? [] : slots)).filter(
    (row) => 'problem' in row,
  );
  for (const row of broken) warn(`Warning: ${folder.tracePath(row)} cannot be shown. ${row.problem}`);
  for (const file of built ?? []) {
    storing(join(staging, file), () => {
      mkdirSync(dirname(join(staging, file)), { recursive: true });
      copyFileSync(join(site, file), join(staging, file));
    });
  }
  const stamp = { formatVersion: 1, key: broken.length > 0 ? null : key, slots: keys };
  writeSiteFiles(staging, new Map([[stampPath, JSON.stringify(stamp)]]));
}
