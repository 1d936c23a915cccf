// The gate's two stored formats are both a header and a line per entry.

import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { parseStored, type StoredFormat } from '../../base/input/stored.js';
import { readText } from '../../base/input/text.js';
import { storing, writeAtomic } from '../../base/storage.js';

export const GATE_VERSION = 1;
export const GATE_FORMAT: StoredFormat = {
  version: GATE_VERSION,
  damaged: (problem) => `The gate cannot read this: ${problem}.`,
};
const MAX_BYTES = 64 * 2 ** 20;

export function readStored(file: string): Promise<string> {
  return readText(file, MAX_BYTES);
}

export async function readLines<Header, Entry>(
  file: string,
  header: z.ZodType<Header>,
  entry: z.ZodType<Entry>,
): Promise<{ header: Header; entries: Entry[] }> {
  const [first = '', ...rest] = (await readStored(file)).split('\n');
  return {
    header: parseStored(first, header, GATE_FORMAT, { file, line: 1 }),
    entries: rest.flatMap((text, index) =>
      text.trim() ? [parseStored(text, entry, GATE_FORMAT, { file, line: index + 2 })] : [],
    ),
  };
}

export function writeLines(file: string, header: object, entries: readonly object[]): void {
  storing(file, () => mkdirSync(dirname(file), { recursive: true }));
  writeAtomic(file, [header, ...entries].map((line) => `${JSON.stringify(line)}\n`).join(''));
}
