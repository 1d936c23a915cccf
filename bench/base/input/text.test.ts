import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ENCODINGS, refusal, tempFile, tempFolder } from './testing/files.js';
import { readText } from './text.js';

test.each(Object.entries(ENCODINGS))('reads %s with CRLF as clean text', async (_, encode) => {
  expect(await readText(tempFile(encode('# 一块田 🌱\r\na: é\r\n')), 1000)).toBe('# 一块田 🌱\na: é\n');
});

test('names why a file cannot be read', async () => {
  const why = async (file: string): Promise<string[]> => refusal(readText(file, 2048));
  expect(await why(join(tempFolder(), 'absent'))).toEqual(['No such file.']);
  expect(await why(tempFolder())).toEqual(['This is a folder, not a file.']);
  expect(await why(tempFile(gzipSync('a: 1')))).toEqual(['This is a binary file, not text.']);
  expect(await why(tempFile(Buffer.alloc(64)))).toEqual(['This is a binary file, not text.']);
  expect(await why(tempFile('a'.repeat(2049)))).toEqual([
    'This file is too large: 2.1 KB. The limit is 2 KB.',
  ]);
  expect(await why(tempFile(Buffer.from('a: 1\nb: café\n', 'latin1')))).toEqual([
    '2 This is not valid UTF-8 text. Save the file as UTF-8.',
  ]);
});
