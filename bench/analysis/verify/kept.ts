// What has been verified already, in the user's cache. It is never in a run or a site, where a stranger could write it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { z } from 'zod';
import { parseJson } from '../../../harness/model/json.js';
import { cacheFolder, release } from '../../base/paths.js';
import { errorCode, isFile, StorageError, writeAtomic } from '../../base/storage.js';
import { fingerprintsOf } from '../../run/folder/fingerprints.js';
import type { RunFolder } from '../../run/folder/folder.js';
import { BUNDLED } from '../../tasks/scenario/suite.js';

const UNUSED_MS = 30 * 24 * 60 * 60 * 1000;

function filesUnder(dir: string): string[] {
  const isFolder = existsSync(dir) && statSync(dir).isDirectory();
  return isFolder
    ? readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((name) => join(dir, name))
    : [];
}

/** The whole SHA-256, since a forger could find two runs that share a short one. */
function hashFiles(root: string, files: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of [...new Set(files)].filter(isFile).sort()) {
    const bytes = readFileSync(file);
    hash.update(`${JSON.stringify([relative(root, file), bytes.length])}\n`).update(bytes);
  }
  return hash.digest('hex');
}

const CONTENTS = new WeakMap<RunFolder, string>();

/** Changes with any byte that verifying a run reads: of its files, and of the scenarios that it names. It is
 * worked out once each time that the run is opened. */
export function contentOf(folder: RunFolder): string {
  const known = CONTENTS.get(folder);
  if (known) return known;
  const { dir, manifest } = folder;
  const own = manifest.scenarios.flatMap(({ file, workingFile = file, bundled }) =>
    bundled ? [join(BUNDLED, file)] : [resolve(dir, file), resolve(workingFile)],
  );
  const scenarios = own.map((file) => hashFiles(file, [file]));
  const files = hashFiles(dir, [
    ...['run.json', 'episodes.jsonl', 'episodes.csv', 'summary.json'].map((name) => join(dir, name)),
    ...folder.allSlots().map((slot) => folder.tracePath(slot)),
    ...['traces', 'pictures'].flatMap((name) => filesUnder(join(dir, name))),
  ]);
  const content = createHash('sha256')
    .update([files, ...scenarios].join())
    .digest('hex');
  CONTENTS.set(folder, content);
  return content;
}

let product: string | undefined;

/** A name for `key` under today's code, maps and bundled scenarios, and under no others. */
export function keyToday(key: string): string {
  product ??= JSON.stringify([release(), fingerprintsOf([]), hashFiles(BUNDLED, filesUnder(BUNDLED))]);
  return createHash('sha256').update(`${product}\n${key}`).digest('hex');
}

function fileOf(key: string): string {
  return join(cacheFolder(), 'verified', `${keyToday(key)}.json`);
}

/** A cache that cannot be used costs only time. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof StorageError || errorCode(error)) return undefined;
    throw error;
  }
}

export function recall<T>(key: string, schema: z.ZodType<T>): T | undefined {
  const file = fileOf(key);
  ifPossible(() => utimesSync(file, new Date(), new Date()));
  return ifPossible(() => schema.safeParse(parseJson(readFileSync(file, 'utf8'))).data);
}

let isSwept = false;

export function keep(key: string, value: object): void {
  const file = fileOf(key);
  ifPossible(() => {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeAtomic(file, JSON.stringify(value));
    if (isSwept) return;
    isSwept = true;
    for (const old of filesUnder(dirname(file)))
      if (Date.now() - statSync(old).mtimeMs > UNUSED_MS) rmSync(old, { force: true });
  });
}
