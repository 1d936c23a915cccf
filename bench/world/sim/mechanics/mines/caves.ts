import {
  type Point,
  reach,
  rectAround,
  tileKey,
  tilesOf,
} from '../../../../../harness/contract/protocol/geometry.js';
import { type GameMap, GROUND } from '../../../../../harness/contract/protocol/state.js';
import { between, type Roll } from '../../core/draws.js';
import { atlas, isOpenGround, MINE, paint } from '../../core/maps.js';
import { mines } from './tables.js';

/** Nothing starts this near a player. */
const ELBOW_ROOM = 3;

/** One room with pillars that touch neither its walls nor each other, so all of its floor is joined. */
export function digCave(roll: Roll, lift: boolean): { map: GameMap; arrival: Point } {
  const { width, height, plot, pillar, dirtWidth, dirtHeight } = mines().cave;
  const rows = Array.from({ length: height }, (_, y) =>
    y < 2 || y === height - 1
      ? GROUND.wall.repeat(width)
      : GROUND.wall + GROUND.firm.repeat(width - 2) + GROUND.wall,
  );
  const arrival = { x: between(2, width - 3, roll('arrival')), y: 2 };
  const { x: toX, y: toY } = atlas().mine.top;
  const map: GameMap = {
    rows,
    outdoors: false,
    exits: [{ kind: 'door', x: arrival.x, y: 1, to: MINE, toX, toY }],
    spots: [],
    ...(lift && { lift: { x: arrival.x + 1, y: 1 } }),
  };
  const from = {
    x: between(1, width - 1 - dirtWidth, roll('dirt', 'x')),
    y: between(3, height - 1 - dirtHeight, roll('dirt', 'y')),
  };
  for (const tile of tilesOf({ from, to: { x: from.x + dirtWidth - 1, y: from.y + dirtHeight - 1 } }))
    paint(map, tile, GROUND.diggable);
  for (let top = 3; top + plot < height; top += plot) {
    for (let left = 2; left + plot < width; left += plot) {
      const span = (axis: string, start: number): [number, number] => {
        const size = between(1, pillar, roll('pillar size', axis, left, top));
        const first = start + between(2, plot - 2 - size, roll('pillar place', axis, left, top));
        return [first, first + size - 1];
      };
      const [[x, right], [y, bottom]] = [span('x', left), span('y', top)];
      for (const tile of tilesOf({ from: { x, y }, to: { x: right, y: bottom } }))
        paint(map, tile, GROUND.wall);
    }
  }
  return { map, arrival };
}

/** A pond fills the corner farthest from the origin, where it cuts nothing off. */
export function floodCorner(map: GameMap): void {
  const { cave, pond } = mines();
  const to = { x: cave.width - 2, y: cave.height - 2 };
  const from = { x: to.x - pond.size + 1, y: to.y - pond.size + 1 };
  for (const tile of tilesOf({ from, to })) paint(map, tile, GROUND.water);
}

/** Tiles in a random order, each with open floor all around: whatever is put on them, every one can be reached. */
export function scatter(map: GameMap, players: readonly Point[], roll: Roll): Point[] {
  const to = { x: (map.rows[0]?.length ?? 0) - 1, y: map.rows.length - 1 };
  const shuffled = tilesOf({ from: { x: 0, y: 0 }, to })
    .filter((tile) => players.every((player) => reach(player, tile) > ELBOW_ROOM) && isOpenGround(map, tile))
    .map((tile) => ({ tile, rank: roll('scatter', tile.x, tile.y) }))
    .sort((a, b) => a.rank - b.rank);
  const crowded = new Set<string>();
  const tiles: Point[] = [];
  for (const { tile } of shuffled) {
    if (crowded.has(tileKey(tile))) continue;
    tiles.push(tile);
    for (const near of tilesOf(rectAround(tile, 1))) crowded.add(tileKey(near));
  }
  return tiles;
}
