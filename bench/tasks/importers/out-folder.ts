// The folder that an import writes. A later import replaces what an earlier one wrote, and nothing else.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { digest } from '../../base/digest.js';
import { someOf } from '../../base/format.js';
import { parseStored, storedText } from '../../base/input/stored.js';
import { InputError } from '../../base/problems.js';
import { isFile, storing, writeAtomic } from '../../base/storage.js';

/** Its name starts with a dot, so that it is not taken for a scenario. */
const MANIFEST = '.imported.json';
const VERSION = 1;

/** By path in the folder, the digest of each file as it was written. No path can lead out of the folder. */
const Manifest = z.object({
  formatVersion: z.literal(VERSION),
  files: z.record(z.string().regex(/^([\w-]+\/)?\w[\w.-]*$/), z.string()),
});

/** By path in the folder, with `/`. */
export type Files = ReadonlyMap<string, string | Buffer>;

/** What earlier imports wrote there. Throws if the folder holds other things instead. */
export function earlierFiles(dir: string): Record<string, string> {
  if (!existsSync(dir)) return {};
  if (!statSync(dir).isDirectory())
    throw new InputError({ file: dir, message: '--out needs a folder, and this is a file.' });
  const file = join(dir, MANIFEST);
  const text = storedText(file);
  const damaged = (problem: string): string => `It is damaged (${problem}). Import into a new folder.`;
  if (text !== undefined) return parseStored(text, Manifest, { version: VERSION, damaged }, { file }).files;
  // A file manager or git may have left its own.
  const others = readdirSync(dir).filter((name) => !name.startsWith('.'));
  if (others.length === 0) return {};
  const message = `This folder holds files that no import wrote: ${someOf(others, 3)}. Give --out a new or empty folder.`;
  throw new InputError({ file: dir, message });
}

export function writeFiles(dir: string, files: Files): void {
  for (const [name, content] of files) {
    const path = join(dir, name);
    storing(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    });
  }
}

/** It changes nothing if a file that it would replace or remove holds the user's own work. */
export function replaceImport(dir: string, files: Files): void {
  const earlier = earlierFiles(dir);
  const fresh = Object.fromEntries([...files].map(([name, content]) => [name, digest(content)]));
  const changed = Object.keys({ ...earlier, ...fresh }).filter((name) => {
    const path = join(dir, name);
    return isFile(path) && ![earlier[name], fresh[name]].includes(digest(readFileSync(path)));
  });
  if (changed.length > 0) {
    const message = `Importing again would lose the changes to ${someOf(changed, 3)}. Move or rename what you want to keep, or give --out a new folder.`;
    throw new InputError({ file: dir, message });
  }
  const note = (written: Record<string, string>): void =>
    writeAtomic(
      join(dir, MANIFEST),
      `${JSON.stringify({ formatVersion: VERSION, files: written }, null, 1)}\n`,
    );
  storing(dir, () => mkdirSync(dir, { recursive: true }));
  // Noted first, so that an import which is cut short can be run again.
  note({ ...fresh, ...earlier });
  for (const name of Object.keys(earlier))
    if (!files.has(name)) storing(join(dir, name), () => rmSync(join(dir, name), { force: true }));
  writeFiles(dir, files);
  note(fresh);
}
