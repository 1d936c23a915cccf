import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { InputError } from '../../problems.js';

/** A folder that lasts as long as the test. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bench input '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function tempFile(content: string | Uint8Array, name = 'file.yaml'): string {
  const file = join(tempFolder(), name);
  writeFileSync(file, content);
  return file;
}

/** The problems that `work` is refused with, as `line:column message`. */
export async function refusal(work: Promise<unknown>): Promise<string[]> {
  const error = await work.then(
    () => new Error('It was accepted.'),
    (thrown: unknown) => thrown,
  );
  if (!(error instanceof InputError)) throw error;
  return error.problems.map(({ line, column, message }) =>
    `${[line, column].filter(Boolean).join(':')} ${message}`.trim(),
  );
}

export const ENCODINGS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 LE with a BOM': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(text, 'utf16le').swap16(),
  'UTF-16 BE with a BOM': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
