import { describe, expect, it } from 'vitest';
import { FarmType } from '../../../../harness/contract/protocol/edits.js';
import { type Point, tileKey, tilesOf } from '../../../../harness/contract/protocol/geometry.js';
import type { GameMap } from '../../../../harness/contract/protocol/state.js';
import { HAS_MASKS, isOpen, maskOf, maskOfFarm, NEEDS_MASKS } from '../testing/masks.js';
import { chartOf, farmChart } from './charts.js';
import { groundAt, isLand, maps, stepsFrom } from './maps.js';

const VALLEY = ['BusStop', 'Town', 'Forest', 'Backwoods', 'Mountain', 'Beach'];
const DRAWN = [
  ...VALLEY.map((name) => ({ mask: name, name, all: maps(), chart: chartOf(name) })),
  ...FarmType.exclude(['meadowlands']).options.map((type) => ({
    mask: maskOfFarm(type),
    name: 'Farm',
    all: maps(type),
    chart: farmChart(type),
  })),
];

describe.skipIf(!HAS_MASKS).each(DRAWN)(
  `$mask against its mask (${NEEDS_MASKS})`,
  ({ mask, name, all, chart }) => {
    const map = all.get(name) as GameMap;
    const real = maskOf(mask) as (tile: Point) => string;
    const tiles = tilesOf({ from: { x: 0, y: 0 }, to: { x: chart.size[0] - 1, y: chart.size[1] - 1 } });

    // Setups, layouts, forage, villagers and anglers can only use land, so this holds for all of them.
    it('has no land where the game has a wall, a bush or water', () => {
      expect(tiles.filter((tile) => isLand(map, tile) && !isOpen(real(tile))).map(tileKey)).toEqual([]);
    });

    it('can be dug only where the game can', () => {
      expect(tiles.filter((tile) => groundAt(map, tile) === '.' && real(tile) !== '.').map(tileKey)).toEqual(
        [],
      );
    });

    it("has walks between its exits and doors within 10% of the game's", () => {
      const arrivals = [...all.values()].flatMap(({ exits }) => exits.filter(({ to }) => to === name));
      const ends = [
        ...new Map(arrivals.map(({ toX: x, toY: y }) => [tileKey({ x, y }), { x, y }])).values(),
        ...Object.values(chart.doors).map(([x, y]) => ({ x, y: y + 1 })),
      ];
      const walks = ends.flatMap((from) => {
        const ours = stepsFrom(from, (tile) => isLand(map, tile));
        const theirs = stepsFrom(from, (tile) => isOpen(real(tile)));
        return ends
          .map(tileKey)
          .map((to) => ({ from: tileKey(from), to, ours: ours.get(to), theirs: theirs.get(to) }));
      });
      expect(walks.filter(({ ours = 0 }) => ours > 0).length).toBeGreaterThan(1);
      expect(
        walks
          .filter(({ ours = -1, theirs = -1 }) => Math.abs(ours - theirs) > Math.max(0, theirs / 10))
          .map((walk) => JSON.stringify(walk)),
      ).toEqual([]);
    });
  },
);
