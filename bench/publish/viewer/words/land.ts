// What changed on the maps: tiles, the floors of the mines, and monsters.
import { type Point, parseTileKey } from '../../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import { type Delta, floorOf } from '../../../../harness/contract/protocol/state.js';
import { formatPoint, formatRect, toRects } from '../../../../harness/contract/text/tiles.js';
import { plural } from '../../../base/format.js';
import { describeTile } from './labels.js';
import { type Part, records, shifts, stackShifts } from './shifts.js';

/** A night touches hundreds of tiles, and the map shows them. */
const PLACES_NAMED = 8;

/** Whether a map's tiles come or go with the map itself, as a mine floor's do, and so are nobody's work. */
export function isSwapped(before: GameState, delta: Delta, location: string): boolean {
  if (delta.maps?.[location] === null || !before.maps.has(location)) return true;
  return floorOf(location) > 0 && ![...before.players.values()].some((one) => one.location === location);
}

function describeTiles(
  before: GameState,
  location: string,
  changed: NonNullable<Delta['tiles']>[string],
): string[] {
  const groups = new Map<string, Point[]>();
  const chests: string[] = [];
  for (const [key, now] of Object.entries(changed)) {
    const was = before.tiles(location).get(key);
    const at = parseTileKey(key);
    chests.push(
      ...stackShifts(`Chest at ${formatPoint(at)}`, was?.thing?.items ?? [], now?.thing?.items ?? []),
    );
    const [from, to] = [describeTile(was), describeTile(now)];
    if (from === to) continue;
    const group = groups.get(`${from} → ${to}`) ?? [];
    groups.set(`${from} → ${to}`, group);
    group.push(at);
  }
  const lines = [...groups].map(([change, points]) => {
    const rects = toRects(points);
    const places = rects.length > PLACES_NAMED ? `(${points.length} tiles)` : rects.map(formatRect).join(' ');
    return `${location} ${places}: ${change}`;
  });
  return [...lines, ...chests];
}

function describeFloor({ tiles = {}, monsters = {} }: Delta, location: string): string {
  const stones = Object.values(tiles[location] ?? {}).filter((tile) => tile?.thing?.kind === 'stone');
  const foes = Object.values(monsters).filter((one) => one?.location === location);
  return `Floor ${floorOf(location)} of the mines was entered. It has ${plural(stones.length, 'stone')} and ${plural(foes.length, 'monster')}`;
}

function isOccupiedAfter({ players }: GameState, delta: Delta, location: string): boolean {
  const after = { ...Object.fromEntries(players), ...delta.players };
  return Object.values(after).some((one) => one?.location === location);
}

export const tiles: Part = (before, delta) =>
  Object.entries(delta.tiles ?? {}).flatMap(([location, changed]) => {
    if (!isSwapped(before, delta, location)) return describeTiles(before, location, changed);
    return floorOf(location) > 0 && isOccupiedAfter(before, delta, location)
      ? [describeFloor(delta, location)]
      : [];
  });

/** Where they wander is left to the map. Those that go when everyone has left were not slain. */
export const monsters: Part = (before, delta) =>
  records('monsters', {
    changed: (_, was, now) =>
      shifts(
        was,
        now,
        { Health: ({ health }) => health },
        `${was.name} at ${was.location} ${formatPoint(was)}`,
      ),
    removed: (_, was) =>
      isOccupiedAfter(before, delta, was.location) &&
      `${was.name} at ${was.location} ${formatPoint(was)} is gone`,
  })(before, delta);
