import { readFile, stat } from 'node:fs/promises';
import { InputError } from '../problems.js';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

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

/** By the byte order mark or, without one, by the side on which the zero bytes of ASCII characters fall. */
export function detectEncoding(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  let even = 0;
  let odd = 0;
  for (const [index, byte] of bytes.subarray(0, 4096).entries()) {
    if (byte !== 0) continue;
    if (index % 2 === 0) even++;
    else odd++;
  }
  // A stray zero in UTF-8 text does not make it UTF-16.
  if (Math.max(even, odd) * 20 < Math.min(bytes.length, 4096) || even === odd) return 'utf-8';
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** A UTF-8 or UTF-16 file's text, with no byte order mark and with `\n` line ends. */
export async function readText(file: string, maxBytes: number): Promise<string> {
  await checkFile(file, maxBytes);
  const bytes = await readFile(file).catch((error: unknown) => {
    throw unreadable(file, error);
  });
  const encoding = detectEncoding(bytes);
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what tells binary data from text
  if (/[\x00-\x08\x0e-\x1a]/.test(text)) {
    throw new InputError({ file, message: 'This is a binary file, not text.' });
  }
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const line = text.slice(0, text.indexOf('\ufffd')).split('\n').length;
    const message = `This is not valid ${encoding.toUpperCase()} text. Save the file as UTF-8.`;
    throw new InputError({ file, line, message });
  }
  return text;
}
