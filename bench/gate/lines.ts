// The gate's two stored formats are both a header and a line per entry.

import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { isRecord, parseJson } from '../../harness/model/json.js';
import { InputError } from '../input/faults.js';
import { readText } from '../input/text.js';
import { storing, writeAtomic } from '../run/storage.js';

export const GATE_VERSION = 1;
const MAX_BYTES = 64 * 2 ** 20;

export function parseStored<T>(text: string, schema: z.ZodType<T>, file: string, line?: number): T {
  const data = parseJson(text);
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const version = isRecord(data) ? data.formatVersion : undefined;
  const [issue] = parsed.error.issues;
  const problem = data === undefined ? 'it is not JSON' : `${issue?.path.join('.')}: ${issue?.message}`;
  const message =
    typeof version === 'number' && version > GATE_VERSION
      ? `It has format version ${version}, and this release reads up to ${GATE_VERSION}. Upgrade stardew-bench.`
      : `The gate cannot read this: ${problem}.`;
  throw new InputError({ file, line, message });
}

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
    header: parseStored(first, header, file, 1),
    entries: rest.flatMap((text, index) => (text.trim() ? [parseStored(text, entry, file, index + 2)] : [])),
  };
}

export function writeLines(file: string, header: object, entries: readonly object[]): void {
  storing(file, () => mkdirSync(dirname(file), { recursive: true }));
  writeAtomic(file, [header, ...entries].map((line) => `${JSON.stringify(line)}\n`).join(''));
}
