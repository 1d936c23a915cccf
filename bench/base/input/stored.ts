import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import { isRecord, parseJson } from '../../../harness/model/json.js';
import { InputError, type Problem } from '../problems.js';
import { isFile } from '../storage.js';
import { decodeText } from './decode.js';

/** How one kind of stored JSON is versioned, and what is said of one that cannot be read. */
export interface StoredFormat {
  /** The newest that this release reads. */
  readonly version: number;
  damaged(problem: string): string;
}

/** A stored file may have been through an editor. Bytes that are not text are left for its parser to refuse by line. */
export function decodeStored(bytes: Buffer): string {
  // JSON that begins with these two bytes can only be UTF-8, and guessing an encoding is slow.
  if (bytes.toString('latin1', 0, 2) === '{"') return bytes.toString();
  return decodeText(bytes) ?? bytes.toString();
}

/** With `\n` line ends. Undefined if there is no such file. */
export function storedText(file: string): string | undefined {
  return isFile(file) ? decodeStored(readFileSync(file)).replaceAll('\r\n', '\n') : undefined;
}

/** Reads JSON that the project wrote. What a newer release wrote is refused as that, and not as damaged. */
export function parseStored<T>(
  text: string,
  schema: z.ZodType<T>,
  format: StoredFormat,
  place: Pick<Problem, 'file' | 'line'>,
): T {
  const data = parseJson(text);
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const version = isRecord(data) ? data.formatVersion : undefined;
  const [issue] = parsed.error.issues;
  const problem = data === undefined ? 'it is not JSON' : `${issue?.path.join('.')}: ${issue?.message}`;
  const message =
    typeof version === 'number' && version > format.version
      ? `It has format version ${version}, and this release reads up to ${format.version}. Upgrade stardew-bench.`
      : format.damaged(problem);
  throw new InputError({ ...place, message });
}
