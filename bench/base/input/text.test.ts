import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ENCODINGS, refusal, tempFile, tempFolder } from './testing/files.js';
import { readText } from './text.js';

test.each(Object.entries(ENCODINGS))('reads %s with CRLF as clean text', async (_, encode) => {
  expect(await readText(tempFile(encode('# 一块田 🌱\r\na: é\r\n')), 1000)).toBe('# 一块田 🌱\na: é\n');
});

const AWKWARD = [
  '',
  'trials: 1',
  '{"at":[[62,20],[63,20],[64,21]],"to":{"x":70,"y":28}}',
  'a: \ufffd\n',
  `${'# padding\n'.repeat(500)}a: é\n`,
  `${'# 一块田 🌱 is a field\n'.repeat(400)}a: 1\n`,
  '# coding: latin-1\n# <meta charset="utf-16">\na: é\n',
  '<?xml version="1.0" encoding="utf-16"?><a/>',
  'a: +AGE- ~{ b ~}\n',
];

test.each(Object.entries(ENCODINGS))('the content of a file in %s does not mislead', async (_, encode) => {
  for (const text of AWKWARD) expect(await readText(tempFile(encode(text)), 2 ** 16)).toBe(text);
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
