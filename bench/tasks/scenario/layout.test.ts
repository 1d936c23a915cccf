import { expect, test } from 'vitest';
import { contains, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { GROUND } from '../../../harness/contract/protocol/state.js';
import { groundAt, maps } from '../../world/sim/core/maps.js';
import { people } from '../../world/sim/mechanics/villagers/tables.js';
import { resolveLayout } from './layout.js';
import { Place } from './schema.js';

function draw(places: object, seed = 0) {
  const parsed = Object.entries(places).map(([name, place]) => [name, Place.parse(place)]);
  return Object.fromEntries(resolveLayout(Object.fromEntries(parsed), seed));
}

const yard = { location: 'farm', size: [9, 6] };

test('a place on the Farm is diggable and lies anywhere, and those within it keep a tile apart', () => {
  const quarters = new Set<string>();
  for (let seed = 0; seed < 60; seed++) {
    const places = draw({ yard, bed: { within: '$yard', size: [3, 2] }, start: { within: '$yard' } }, seed);
    const { from, to } = places.yard;
    const ground = tilesOf(places.yard).map((tile) => groundAt(maps().get('Farm') as never, tile));
    expect(new Set(ground)).toEqual(new Set([GROUND.diggable]));
    for (const { x, y } of [...tilesOf(places.bed), places.start.from])
      expect(x > from.x && x < to.x && y > from.y && y < to.y).toBe(true);
    const { x, y } = places.start.from;
    const around = tilesOf({ from: { x: x - 1, y: y - 1 }, to: { x: x + 1, y: y + 1 } });
    expect(around.some((tile) => contains(places.bed, tile))).toBe(false);
    quarters.add(`${from.x < 36} ${from.y < 33}`);
  }
  expect(quarters.size).toBe(4);
});

test("a single tile is never drawn on a villager's stop", () => {
  const { x, y, location } = people().villagers.find(({ name }) => name === 'Linus').places.fire;
  const spot = { location, from: [x - 1, y], to: [x + 1, y] };
  const drawn = Array.from({ length: 20 }, (_, seed) => draw({ spot }, seed).spot.from.x);
  expect(drawn).not.toContain(x);
});

test('a place on the Beach is never beyond the broken bridge', () => {
  const drawn = Array.from(
    { length: 60 },
    (_, seed) => draw({ spot: { location: 'Beach' } }, seed).spot.from.x,
  );
  expect(Math.max(...drawn)).toBeLessThan(58);
});

test.each([
  [{ a: { location: 'Farm', size: [70, 50] } }, 'no room for this place on the open ground of Farm'],
  [{ a: { location: 'Frm' } }, 'Did you mean "Farm"?'],
  [{ yard, a: { within: '$yard', size: [8, 1] } }, 'no room for this place within $yard'],
  [{ a: { within: '$yard' }, yard }, '$yard is not one of the places above'],
  [{ yard, a: { within: '$yard', location: 'Town' } }, 'takes its map and bounds from that place'],
])('%j is refused', (places, message) => {
  expect(() => draw(places)).toThrow(message);
});
