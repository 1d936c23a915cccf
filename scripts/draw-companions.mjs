// Draws the companions' sheets into smapi-mod/Adapter/assets. Each is 64x128: a sprite has four steps of
// 16x32 in rows that face down, right, up and left, and a portrait has a rested face above a weary one.
import { mkdirSync, writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';

const [WIDTH, HEIGHT] = [64, 128];
const [SKIN, DARK] = ['e8b890', '33302e'];
const LOOKS = {
  Companion1: { shirt: '3f7fbf', hair: '5a3a22' },
  Companion2: { shirt: 'c8553d', hair: 'e0c060' },
};

function sprite({ shirt, hair }) {
  const eyes = [[5, 9], [10], [], [4]];
  return eyes.flatMap((columns, row) =>
    [0, 1, 2, 3].flatMap((step) =>
      [
        [DARK, 5, 24, 2, step === 1 ? 5 : 7],
        [DARK, 9, 24, 2, step === 3 ? 5 : 7],
        [shirt, 3, 15, 10, 9],
        [hair, 3, 5, 10, 10],
        ...(columns.length > 0 ? [[SKIN, 4, 9, 8, 6]] : []),
        ...columns.map((x) => [DARK, x, 11, 2, 2]),
      ].map(([colour, x, y, ...size]) => [colour, x + step * 16, y + row * 32, ...size]),
    ),
  );
}

function portrait({ shirt, hair }) {
  return [0, 64].flatMap((top) => [
    [shirt, 8, top + 50, 48, 14],
    [hair, 12, top + 4, 40, 36],
    [SKIN, 16, top + 18, 32, 32],
    ...[22, 38].map((x) => [DARK, x, top + 28, 4, top ? 2 : 6]),
    [DARK, 27, top + 42, 10, 2],
  ]);
}

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function png(rectangles) {
  // Each row starts with a byte that names its filter: none.
  const rows = Array.from({ length: HEIGHT }, () => Buffer.alloc(1 + WIDTH * 4));
  for (const [colour, x, y, width, height] of rectangles) {
    for (const row of rows.slice(y, y + height))
      row.fill(`${colour}ff`, 1 + x * 4, 1 + (x + width) * 4, 'hex');
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from([0, 0, 0, WIDTH, 0, 0, 0, HEIGHT, 8, 6, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const folder = new URL('../smapi-mod/Adapter/assets/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, look] of Object.entries(LOOKS)) {
  for (const [kind, draw] of Object.entries({ sprite, portrait })) {
    writeFileSync(new URL(`${name}_${kind}.png`, folder), png(draw(look)));
  }
}
