import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tileKey, tilesOf } from './geometry.js';
import type { Tile } from './state.js';
import { FirstTiles, TileLayer } from './tile-layer.js';

const DRY: Tile = { blocked: false, soil: 'dry' };
const WET: Tile = { blocked: false, soil: 'wet' };
const WEEDS: Tile = { blocked: true, thing: { kind: 'weeds', name: 'Weeds' } };
const CHEST: Tile = { blocked: true, thing: { kind: 'chest', name: 'Chest', items: [] } };
const FIELD = tilesOf({ from: { x: 9, y: 9 }, to: { x: 11, y: 10 } });

const soilOf = ({ soil }: Tile) => soil;

test('groups that are kept through any changes are those of the tiles as they stand', () => {
  const change = fc.tuple(
    fc.constantFrom(...FIELD.map(tileKey)),
    fc.constantFrom(DRY, WET, WEEDS, CHEST, null),
  );
  const property = fc.property(fc.array(change), fc.array(fc.array(change)), (first, reads) => {
    const layer = new TileLayer(new FirstTiles(Object.fromEntries(first)));
    for (const changes of reads) {
      for (const [key, tile] of changes) layer.set(key, tile);
      const placed = FIELD.map((at) => ({ ...at, tile: layer.get(tileKey(at)) }));
      const groups = ['dry', 'wet'].map(
        (soil) => [soil, placed.filter(({ tile }) => tile?.soil === soil)] as const,
      );
      expect(layer.grouped(soilOf)).toEqual(new Map(groups.filter(([, tiles]) => tiles.length > 0)));
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a change goes through no other tile, and leaves other groups and earlier answers as they were', () => {
  const layer = new TileLayer(new FirstTiles(Object.fromEntries(FIELD.map((at) => [tileKey(at), DRY]))));
  const labelled: Tile[] = [];
  const labelOf = (tile: Tile) => {
    labelled.push(tile);
    return tile.soil;
  };
  const before = layer.grouped(labelOf);
  labelled.length = 0;
  layer.set('1,1', WET);
  const after = layer.grouped(labelOf);
  expect(labelled).toEqual([WET]);
  expect(after.get('dry')).toBe(before.get('dry'));
  expect([[...before.keys()], [...after.keys()]]).toEqual([['dry'], ['dry', 'wet']]);
});
