import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { contains } from '../../contract/protocol/geometry.js';
import type { Tile } from '../../contract/protocol/state.js';
import { describeFrame, describeOutside } from '../pictured.js';
import { drawPicture } from './draw.js';
import { frameOf, tagsFor } from './scene.js';
import { PICTURE, svgOf } from './svg.js';
import { monster, sampler, TILES } from './testing/sampler.js';

const svg = (...changes: Parameters<typeof sampler>) => {
  const state = sampler(...changes);
  return svgOf(state, state.farmer);
};
const at = (key: string, tile: Tile | undefined) => ({ tiles: { Farm: { [key]: tile ?? null } } });

test('a picture has one size, and the same bytes on every machine', async () => {
  const png = Buffer.from(await drawPicture(sampler()));
  expect({ width: png.readUInt32BE(16), height: png.readUInt32BE(20) }).toEqual(PICTURE);
  // A change here makes stored runs with pictures diverge in a replay. Look at the new picture first.
  expect(hash('sha256', png).slice(0, 16)).toBe('0dcaa2b9aae6f7be');
});

test('every kind of tile is drawn differently, and none like bare ground', () => {
  const drawn = [undefined, ...TILES].map((tile) => svg(at('9,12', tile)));
  expect(new Set(drawn).size).toBe(TILES.length + 1);
});

test("the order and the ids of a backend's records change nothing", () => {
  const [slime, bug] = [monster('Green Slime', 3, 12), monster('Bug', 3, 12)];
  expect(svg({ monsters: { a: bug, b: slime } })).toBe(
    svg({ monsters: { a: null, b: null, 7: slime, 9: bug } }),
  );
});

test('a name from a save is drawn as text, and a crowded key leaves nothing out', async () => {
  const names = ['</text><&', '\u0000蘑菇', ...Array.from({ length: 40 }, (_, n) => `Thing${'s'.repeat(n)}`)];
  const things = names.map((name, n) => [
    `${n % 15},${13 + Math.floor(n / 15)}`,
    { blocked: true, thing: { kind: 'other', name } },
  ]);
  const changes = { tiles: { Farm: Object.fromEntries(things) } };
  for (const name of ['&#60;/text&#62;&#60;&#38;', ...names.slice(2)])
    expect(svg(changes)).toContain(`: ${name}<`);
  await expect(drawPicture(sampler(changes))).resolves.toBeInstanceOf(Uint8Array);
});

test('a building is drawn and named while any of it is in the frame, and hides no open tile', () => {
  const blueprints = { Well: { type: 'well', width: 3, height: 3, apron: [], materials: {}, days: 2 } };
  const withWell = (x: number, more = {}) =>
    svg({ blueprints, buildings: { Well: { type: 'well', x, y: 0, capacity: 0, ...more } } });
  const grounds = (drawn: string) =>
    drawn.match(/<rect x="0.5" y="0.5" width="47" height="47" fill="#/g)?.length ?? 0;
  expect(withWell(10)).toContain('>Well<');
  expect(withWell(10, { work: { becomes: 'well', due: 9 } })).toContain('>being built<');
  expect(withWell(20)).toContain('>Well<');
  expect(withWell(21)).toBe(svg());
  // Only the top row of the nine tiles is wall.
  expect(grounds(svg()) - grounds(withWell(10))).toBe(3);
});

test('no two names share a tag', () => {
  const marks = ['Parsnip', 'Parrot', 'Green Slime', 'Parsnip'].map((name) => {
    return { x: 0, y: 0, looks: [], label: name, name };
  });
  expect(Object.fromEntries(tagsFor(marks))).toEqual({ 'Green Slime': 'GS', Parrot: 'Par', Parsnip: 'Pa2' });
});

test('the frame holds the player wherever they stand, and the exits beside them', () => {
  const state = sampler();
  for (const x of [-1, 0, 20, 39, 40])
    for (const y of [-1, 0, 15, 29, 30])
      expect(contains(frameOf(state, { ...state.farmer, x, y }), { x, y })).toBe(true);
  expect(frameOf(state, { ...state.farmer, x: 39, y: 0 })).toEqual({
    from: { x: 20, y: -1 },
    to: { x: 40, y: 17 },
  });
});

test('the text names what the picture cannot show', () => {
  const [ripe, weeds] = [TILES[7] ?? null, TILES[9] ?? null];
  const state = sampler({ tiles: { Farm: { '10,9': ripe, '30,9': ripe, '35,9': ripe, '25,9': weeds } } });
  expect(describeFrame(state, state.farmer)).toBe(
    'The picture shows Farm (0,0)-(20,18). Hidden under someone: ripe Kale (10,9)',
  );
  expect(describeOutside(state, state.farmer)).toEqual([
    'Outside the picture, the nearest of each kind: ripe Kale (30,9); exit to BusStop (40,5)',
  ]);
});
