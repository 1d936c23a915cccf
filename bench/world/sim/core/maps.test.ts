import { describe, expect, it } from 'vitest';
import { DIRECTIONS, distance, tileKey } from '../../../../harness/contract/protocol/geometry.js';
import { people } from '../mechanics/villagers/tables.js';
import { isLand, isOpenGround, isThreshold, maps } from './maps.js';
import type { Place } from './world.js';

const keyOf = (at: Place): string => `${at.location} ${tileKey(at)}`;
const stops = people().villagers.flatMap(({ places }) => Object.values(places));
const bedrooms = people().villagers.flatMap(({ places }) => places.bedroom ?? []);

describe('the maps', () => {
  it('lead from the house to every exit, stand and stop but the bedrooms, even with every stop taken', () => {
    const taken = new Set(stops.map(keyOf));
    const queue: Place[] = [{ location: 'FarmHouse', x: 9, y: 9 }];
    const seen = new Set(queue.map(keyOf));
    const visit = (at: Place): void => {
      const map = maps().get(at.location);
      if (!map || seen.has(keyOf(at))) return;
      seen.add(keyOf(at));
      const exit = map.exits.find(({ x, y }) => x === at.x && y === at.y);
      if (exit) visit({ location: exit.to, x: exit.toX, y: exit.toY });
      else if (isLand(map, at) && !taken.has(keyOf(at))) queue.push(at);
    };
    for (const at of queue)
      for (const step of DIRECTIONS) visit({ ...at, x: at.x + step.x, y: at.y + step.y });
    const exits = [...maps()].flatMap(([location, map]) => map.exits.map((exit) => ({ ...exit, location })));
    expect([...exits, ...stops].map(keyOf).filter((key) => !seen.has(key))).toEqual([
      'Town -1,93', // A bush stands before it.
      ...bedrooms.map(keyOf),
    ]);
    const stood = new Set(queue.map(keyOf));
    const arrivals = exits.map(({ to, toX, toY }) => `${to} ${toX},${toY}`);
    const stands = ['Mountain 54,5', 'Mountain 60,37', 'Forest 70,50', 'Beach 53,24', 'SeedShop 4,19'];
    expect([...arrivals, ...stands].filter((key) => !stood.has(key))).toEqual([]);
  });

  it("keep villagers' stops on open ground, but for those behind a counter", () => {
    const tight = stops.filter((stop) => {
      const map = maps().get(stop.location);
      if (map?.spots.some((spot) => spot.kind === 'counter' && distance(spot, stop) === 1)) return false;
      return !map || !isOpenGround(map, stop) || isThreshold(maps(), stop.location, stop);
    });
    expect(tight.map(keyOf)).toEqual([]);
  });
});
