import { z } from 'zod';
import { Delta, Tile } from '../../harness/protocol/state.js';

/** A full read, with the tiles that are alike stored once: a new farm has a thousand of three kinds. */
export const PackedState = Delta.omit({ tiles: true }).extend({
  /** By map: each distinct record, and its tiles as `x,y x,y`. */
  tiles: z.record(z.string(), z.array(z.tuple([Tile, z.string()]))),
});
export type PackedState = z.infer<typeof PackedState>;

function packTiles(tiles: Record<string, Tile | null>): [Tile, string][] {
  const groups = new Map<string, { tile: Tile; keys: string[] }>();
  for (const [key, tile] of Object.entries(tiles)) {
    if (!tile) continue;
    const text = JSON.stringify(tile);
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
