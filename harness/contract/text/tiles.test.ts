import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tileKey, tilesOf } from '../protocol/geometry.js';
import { formatTiles, parseRects, toRects } from './tiles.js';

test.each([
  ['(1,1)-(3,2) (1,3)', '(1,1)-(3,2) (1,3)'],
  ['(1,1) (1,2)-(3,3)', '(1,1)-(1,3) (2,2)-(3,3)'],
  ['(2,1) (1,2)-(3,2) (2,3)', '(2,1)-(2,3) (1,2) (3,2)'],
  ['(5,5) (-1,0) (0,0) (5,5) (5,7)', '(-1,0)-(0,0) (5,5) (5,7)'],
])('a rectangle grows to the right, then down: %s', (given, written) => {
  expect(formatTiles(parseRects(given).flatMap(tilesOf))).toBe(written);
});

test('the rectangles cover each tile once, in whatever order the tiles come', () => {
  const coordinate = fc.integer({ min: -2, max: 4 });
  const points = fc.array(fc.record({ x: coordinate, y: coordinate }), { maxLength: 80, size: 'max' });
  const property = fc.property(points, (tiles) => {
    const rects = toRects(tiles);
    expect(rects.flatMap(tilesOf).map(tileKey).sort()).toEqual([...new Set(tiles.map(tileKey))].sort());
    expect(toRects(tiles.toReversed())).toEqual(rects);
  });
  fc.assert(property, { seed: 1 });
});
