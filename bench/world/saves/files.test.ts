import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENCODINGS, refusal, tempFile, tempFolder } from '../../base/input/testing/files.js';
import { InputError } from '../../base/problems.js';
import { describeSave, type SaveDescription } from './describe.js';
import { findSaveFile, readSaveBytes } from './file.js';
import { readSave } from './save.js';
import { edited, fixture, XML } from './testing/saves.js';

const describeAt = async (path: string): Promise<SaveDescription> => describeSave(await readSave(path));
const why = async (path: string): Promise<string> => (await refusal(readSave(path))).join('\n');

test.each(Object.entries(ENCODINGS))(
  'reads %s with CRLF, plain or gzipped, whatever its name',
  async (_, encode) => {
    const clean = await describeAt(fixture('desktop-1.6'));
    const bytes = encode(XML.replaceAll('\n', '\r\n'));
    expect(await describeAt(tempFile(bytes, 'plain.gz'))).toEqual(clean);
    expect(await describeAt(tempFile(gzipSync(bytes), 'packed'))).toEqual(clean);
    expect((await readSaveBytes(tempFile(gzipSync(bytes)))).equals(bytes)).toBe(true);
  },
);

test.each([1, 2, 6, 9])(
  'reads a Switch save, packed by zlib at level %i, from its file or its folder',
  async (level) => {
    const file = tempFile(deflateSync(XML, { level }), 'Léa_1');
    expect(await describeAt(dirname(file))).toEqual(await describeAt(fixture('desktop-1.6')));
    expect((await readSaveBytes(file)).toString()).toBe(XML);
  },
);

test('keeps a character that falls across two chunks', async () => {
  const name = '蛋'.repeat(100_000);
  const { inventory } = await describeAt(edited(['Mayonnaise Machine', name]));
  expect(inventory.at(-1)?.name === name).toBe(true);
});

function saveFolder(parent: string, name: string): string {
  const folder = join(parent, name);
  mkdirSync(folder);
  const files = { Léa_1: XML, Léa_1_old: XML, SaveGameInfo: '<Farmer />', 'steam_autocloud.vdf': '{}' };
  for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), content);
  return folder;
}

test.each(['Léa_1', 'renamed copy'])('finds the save in the folder %s, and changes nothing', async (name) => {
  const folder = saveFolder(tempFolder(), name);
  const contents = (): string[] =>
    readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  const before = contents();
  expect(await findSaveFile(folder)).toBe(join(folder, 'Léa_1'));
  expect((await describeAt(folder)).money).toBe(1234);
  expect(contents()).toEqual(before);
});

test('points from a near miss to the save', async () => {
  const saves = tempFolder();
  expect(await why(saves)).toContain('holds no save');
  const folder = saveFolder(saves, 'Léa_1');
  expect(await why(saves)).toBe('Give one of the saves in this folder: Léa_1.');
  expect(await why(join(folder, 'SaveGameInfo'))).toContain('only the summary');
  expect(await why(join(folder, 'Léa_1_old'))).toContain('backup of the day before. Give "Léa_1"');
  expect(await why(join(folder, 'absent'))).toBe('No such file.');
});

test.each<[string, string | Buffer]>([
  ['is empty', ''],
  ['not XML', '{"money": 500}'],
  ['zip archive', 'PK\x03\x04'],
  ['starts with <html>', '<html></html>'],
  ['only the summary', '<Farmer></Farmer>'],
  ['DOCTYPE', '<!DOCTYPE SaveGame [<!ENTITY a "b">]><SaveGame>&a;</SaveGame>'],
  ['save is cut short', XML.slice(0, 3000)],
  ['gzip file is cut short', gzipSync(XML).subarray(0, 500)],
  ['zlib file is cut short', deflateSync(XML).subarray(0, 500)],
  ['damaged: unexpected close tag', XML.replace('</money>', '</gold>')],
  ['<money> holds "lots"', XML.replace('1234', 'lots')],
  ['has no <year>', XML.replace('<year>2</year>', '')],
  ['"monsoon" is no season', XML.replace('spring', 'monsoon')],
  ['no location named Farm', XML.replace('<name>Farm</name>', '')],
  ['the limit is 1000', XML.replace('<maxItems>12', '<maxItems>2000000000')],
  ['the limit is 32', XML.replace('<width>2', '<width>90000')],
  ['limit is 256 levels', `<SaveGame>${'<a>'.repeat(100_000)}`],
])('refuses a file with "%s"', async (words, content) => {
  expect(await why(tempFile(content))).toContain(words);
});

test('refuses a save past the size limit, plain or packed', async () => {
  const plain = tempFile('');
  truncateSync(plain, 256 * 2 ** 20 + 1);
  expect(await why(plain)).toContain('The limit is 256 MB.');
  const megabyte = gzipSync(' '.repeat(2 ** 20));
  expect(await why(tempFile(Buffer.concat(Array(300).fill(megabyte))))).toContain('too large once unpacked');
  const zlib = deflateSync(Buffer.alloc(256 * 2 ** 20 + 1), { level: 1 });
  expect(await why(tempFile(zlib))).toContain('too large once unpacked');
});

test('a save with any one value changed or removed is read, or refused as bad input', async () => {
  const leaves = [...XML.matchAll(/<(\w+)>[^<]*<\/\1>/g)];
  const values = fc.constantFrom(null, '', '-1', '1.5', '1e99', 'NaN', 'true', '__proto__', '99999');
  const file = tempFile('');
  const check = async (leaf: RegExpExecArray, value: string | null): Promise<void> => {
    const changed = value === null ? '' : `<${leaf[1]}>${value}</${leaf[1]}>`;
    writeFileSync(file, XML.slice(0, leaf.index) + changed + XML.slice(leaf.index + leaf[0].length));
    await describeAt(file).catch((error: unknown) => expect(error).toBeInstanceOf(InputError));
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...leaves), values, check), { seed: 1, numRuns: 200 });
});
