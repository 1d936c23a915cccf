import { z } from 'zod';
import { Mirror } from '../../../harness/contract/protocol/mirror.js';
import { Delta, Tile } from '../../../harness/contract/protocol/state.js';

/**
 * A full read, made small. Tiles that are alike are stored once, and in the rows of `maps` a number
 * before a character repeats it: `3#.` is `###.`.
 */
export const PackedState = Delta.omit({ tiles: true }).extend({
  /** By map: each distinct record, and its tiles as `x,y x,y`. */
  tiles: z.record(z.string(), z.array(z.tuple([Tile, z.string()]))),
});
export type PackedState = z.infer<typeof PackedState>;

function packTiles(tiles: Record<string, Tile | null>): [Tile, string][] {
  const groups = new Map<string, { tile: Tile; keys: string[] }>();
  // The simulator gives tiles that are alike one record, which need be spelled out only once.
  const known = new Map<Tile, string[]>();
  const keysOf = (tile: Tile): string[] => {
    const text = JSON.stringify(tile);
    const group = groups.get(text) ?? { tile, keys: [] };
    groups.set(text, group);
    known.set(tile, group.keys);
    return group.keys;
  };
  for (const key of Object.keys(tiles)) {
    const tile = tiles[key];
    if (tile) (known.get(tile) ?? keysOf(tile)).push(key);
  }
  return [...groups.values()].map(({ tile, keys }) => [tile, keys.join(' ')]);
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** Nearly every episode has the same rows. Mine floors and real farms must not grow this for ever. */
const ROWS_KEPT = 8192;

function rewriteRows(change: (row: string) => string): (maps: Delta['maps']) => Delta['maps'] {
  const known = new Map<string, string>();
  const rewrite = (row: string): string => {
    const changed = known.get(row) ?? change(row);
    if (known.size < ROWS_KEPT) known.set(row, changed);
    return changed;
  };
  return (maps = {}) => mapValues(maps, (map) => map && { ...map, rows: map.rows.map(rewrite) });
}

const packMaps = rewriteRows((row) =>
  row.replace(/(.)\1{2,998}/g, (run, ground) => `${run.length}${ground}`),
);
const unpackMaps = rewriteRows((row) =>
  row.replace(/(\d{1,3})(\D)/g, (_, count, ground) => ground.repeat(count)),
);

export function packState(full: Delta): PackedState {
  return { ...full, maps: packMaps(full.maps), tiles: mapValues(full.tiles ?? {}, packTiles) };
}

function unpackTiles(groups: readonly [Tile, string][]): Record<string, Tile> {
  const tiles: Record<string, Tile> = {};
  for (const [tile, keys] of groups) for (const key of keys.split(' ')) tiles[key] = tile;
  return tiles;
}

export function mirrorOf({ tiles, maps, ...records }: PackedState): Mirror {
  return new Mirror({ ...records, maps: unpackMaps(maps), tiles: mapValues(tiles, unpackTiles) });
}
