import { createReadStream } from 'node:fs';
import { open, readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { pipeline } from 'node:stream';
import { createUnzip } from 'node:zlib';
import { decodeText } from '../../base/input/decode.js';
import { checkFile, formatSize, unreadable } from '../../base/input/text.js';
import { InputError } from '../../base/problems.js';

const MAX_BYTES = 256 * 2 ** 20;
const CHUNK_BYTES = 2 ** 17;
const GZIP_HEADER = 0x1f8b;
/** One for each level of compression. */
const ZLIB_HEADERS = [0x7801, 0x785e, 0x789c, 0x78da];
const SUMMARY = /^SaveGameInfo(_old)?(\.gz)?$/i;
const BACKUP = /_old(\.gz)?$/i;

export const SUMMARY_ADVICE =
  'SaveGameInfo is only the summary on the load screen. Give its folder, or the larger file beside it.';

/** The main file of a save, given that file or its folder. */
export async function findSaveFile(path: string): Promise<string> {
  const stats = await stat(path).catch((error: unknown) => {
    throw unreadable(path, error);
  });
  if (stats.isDirectory()) return findInFolder(path);
  const name = basename(path);
  if (SUMMARY.test(name)) throw new InputError({ file: path, message: SUMMARY_ADVICE });
  if (BACKUP.test(name)) {
    const main = name.replace(BACKUP, '$1');
    const message = `This is the game's backup of the day before. Give "${main}", or a copy of this file without "_old" in its name.`;
    throw new InputError({ file: path, message });
  }
  return path;
}

async function findInFolder(folder: string): Promise<string> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw unreadable(folder, error);
  });
  const own = basename(resolve(folder));
  const files: string[] = [];
  const folders: string[] = [];
  for (const name of names.sort()) {
    const path = join(folder, name);
    if (await isFile(join(path, 'SaveGameInfo'))) folders.push(name);
    if (BACKUP.test(name) || !(await isFile(path))) continue;
    // The game names a save after its folder, but people rename folders.
    if (name === own) return path;
    if (await startsLikeSave(path)) files.push(name);
  }
  const [only, second] = files;
  if (only && !second) return join(folder, only);
  const choices = [...files, ...folders];
  const message =
    choices.length > 0
      ? `Give one of the saves in this folder: ${choices.slice(0, 10).join(', ')}.`
      : 'This folder holds no save. A save is a file named like its folder, such as Name_123456789.';
  throw new InputError({ file: folder, message });
}

function isFile(path: string): Promise<boolean> {
  return stat(path).then(
    (stats) => stats.isFile(),
    () => false,
  );
}

async function startsLikeSave(file: string): Promise<boolean> {
  try {
    for await (const chunk of unpack(file)) {
      return /<SaveGame[\s>]/.test(decodeText(chunk.subarray(0, 1024)) ?? '');
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return false;
}

/** By the file's first two bytes. A Switch packs its saves with zlib. */
async function packingOf(file: string): Promise<'gzip' | 'zlib' | undefined> {
  const handle = await open(file, 'r');
  try {
    const header = (await handle.read(Buffer.alloc(2), 0, 2, 0)).buffer.readUInt16BE();
    if (header === GZIP_HEADER) return 'gzip';
    return ZLIB_HEADERS.includes(header) ? 'zlib' : undefined;
  } finally {
    await handle.close();
  }
}

/** The file's bytes, unpacked if they are packed. */
async function* unpack(file: string): AsyncGenerator<Buffer> {
  let packing: Awaited<ReturnType<typeof packingOf>>;
  try {
    packing = await packingOf(file);
    const source = createReadStream(file, { highWaterMark: CHUNK_BYTES });
    // An error on either side ends the iteration, so the callback has nothing to add.
    yield* packing ? pipeline(source, createUnzip({ chunkSize: CHUNK_BYTES }), () => {}) : source;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw unreadable(file, error);
    throw new InputError({ file, message: `This ${packing} file is cut short or damaged (${message}).` });
  }
}

/** A save's bytes in chunks. The size is checked first, because unpacking is far quicker than parsing. */
export async function* saveChunks(file: string): AsyncGenerator<Buffer> {
  await checkFile(file, MAX_BYTES);
  let size = 0;
  for await (const chunk of unpack(file)) {
    size += chunk.length;
    if (size <= MAX_BYTES) continue;
    const message = `This file is too large once unpacked. The limit is ${formatSize(MAX_BYTES)}.`;
    throw new InputError({ file, message });
  }
  if (size === 0) throw new InputError({ file, message: 'This file is empty.' });
  yield* unpack(file);
}

/** The save's main file, unpacked, for copying to a game instance. It is not parsed. */
export async function readSaveBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of saveChunks(await findSaveFile(path))) chunks.push(chunk);
  return Buffer.concat(chunks);
}
