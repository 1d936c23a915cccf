import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { parseStored } from '../../base/input/stored.js';
import { InputError } from '../../base/problems.js';
import { writeAtomic } from '../../base/storage.js';
import { FORMAT_VERSION } from '../../judge/trace/events.js';
import { RUN_FORMAT } from '../../run/folder/folder.js';
import { Manifest } from '../../run/folder/manifest.js';
import { StoredEpisode, type StoredRun, storedRun } from './stored-run.js';

export const NIGHT_SUFFIX = '.night.json.gz';

/** A night of the history: run.json and episodes.jsonl, without the traces. */
const NightFile = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  night: z.iso.date(),
  run: Manifest,
  episodes: z.array(StoredEpisode),
});

export function writeNight(file: string, night: string, { manifest, episodes }: StoredRun): void {
  const stored = { formatVersion: FORMAT_VERSION, night, run: manifest, episodes };
  writeAtomic(file, gzipSync(JSON.stringify(stored), { level: 9 }));
}

function unzip(file: string): string {
  const packed = readFileSync(file);
  try {
    return gunzipSync(packed).toString();
  } catch {
    throw new InputError({ file, message: 'It is damaged: it is not a whole gzip file.' });
  }
}

export function readNight(file: string): StoredRun {
  const { night, run, episodes } = parseStored(unzip(file), NightFile, RUN_FORMAT, { file });
  return { ...storedRun(run, episodes, file), date: night, isNight: true };
}
