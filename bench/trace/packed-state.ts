import { z } from 'zod';
import { Mirror } from '../../harness/protocol/mirror.js';
import { Delta, Tile } from '../../harness/protocol/state.js';

/** A full read, with the tiles that are alike stored once: a new farm has a thousand of three kinds. */
export const PackedState = Delta.omit({ tiles: true }).extend({
  /** By map: each distinct record, and its tiles as `x,y x,y`. */
  tiles: z.record(z.string(), z.array(z.tuple([Tile, z.string()]))),
});
export type PackedState = z.infer<typeof PackedState>;

function packTiles(tiles: Record<string, Tile | null>): [Tile, string][] {
  const groups = new Map<string, { tile: Tile; keys: string[] }>();
  // The simulator gives tiles that are alike one record, which need be spelled out only once.
  const texts = new Map<Tile, string>();
  for (const key in tiles) {
    const tile = tiles[key];
    if (!tile) continue;
    const text = texts.get(tile) ?? JSON.stringify(tile);
    texts.set(tile, text);
    const group = groups.get(text);
    if (group) group.keys.push(key);
    else groups.set(text, { tile, keys: [key] });
  }
  return [...groups.values()].map(({ tile, keys }) => [tile, keys.join(' ')]);
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

export function packState(full: Delta): PackedState {
  return { ...full, tiles: mapValues(full.tiles ?? {}, packTiles) };
}

export function unpackState(packed: PackedState): Delta {
  const tiles = mapValues(packed.tiles, (groups) =>
    Object.fromEntries(groups.flatMap(([tile, keys]) => keys.split(' ').map((key) => [key, tile]))),
  );
  return { ...packed, tiles };
}

export function mirrorOf({ tiles, ...records }: PackedState): Mirror {
  const mirror = new Mirror(records);
  for (const [location, groups] of Object.entries(tiles)) {
    for (const [tile, keys] of groups) mirror.fill(location, keys.split(' '), tile);
  }
  return mirror;
}
