import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { InputError } from '../problems.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'No such file.',
  ENOTDIR: 'No such file.',
  EACCES: 'No permission to read this file.',
  EPERM: 'No permission to read this file.',
  EBUSY: 'Another program has this file locked.',
};

/** Says why the system could not read a file. */
export function unreadable(file: string, error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError({ file, message: CAUSES[code] ?? `Cannot read this file: ${message}` });
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  const [unit, name] = bytes < 2 ** 20 ? [2 ** 10, 'KB'] : [2 ** 20, 'MB'];
  return `${Math.ceil((bytes / unit) * 10) / 10} ${name}`;
}

/** Refuses, without reading it, whatever is not an ordinary file of at most `maxBytes`. */
export async function checkFile(file: string, maxBytes: number): Promise<void> {
  const stats = await stat(file).catch((error: unknown) => {
    throw unreadable(file, error);
  });
  if (stats.isDirectory()) throw new InputError({ file, message: 'This is a folder, not a file.' });
  if (!stats.isFile()) throw new InputError({ file, message: 'This is not an ordinary file.' });
  if (stats.size > maxBytes) {
    const message = `This file is too large: ${formatSize(stats.size)}. The limit is ${formatSize(maxBytes)}.`;
    throw new InputError({ file, message });
  }
}

/** A UTF-8 or UTF-16 file's text, with no byte order mark and with `\n` line ends. */
export async function readText(file: string, maxBytes: number): Promise<string> {
  await checkFile(file, maxBytes);
  const bytes = await readFile(file).catch((error: unknown) => {
    throw unreadable(file, error);
  });
  // Loaded only here, so that a command that reads no file of the user's starts sooner.
  const { decodeText } = await import('./decode.js');
  const text = decodeText(bytes)?.replace(/\r\n?/g, '\n');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: no text file holds these
  if (text === undefined || /[\x00-\x08\x0e-\x1a]/.test(text)) {
    throw new InputError({ file, message: 'This is a binary file, not text.' });
  }
  // UTF-16 has zero bytes, and valid UTF-8 may hold the replacement character itself.
  if (text.includes('\ufffd') && !bytes.includes(0) && !isUtf8(bytes)) {
    const line = text.slice(0, text.indexOf('\ufffd')).split('\n').length;
    throw new InputError({ file, line, message: 'This is not valid UTF-8 text. Save the file as UTF-8.' });
  }
  return text;
}
