// What a picture shows, before any of it is drawn.

import { byReadingOrder, type Point, type Rect, tileKey, tilesOf } from '../../contract/protocol/geometry.js';
import { areMinecartsPaidFor } from '../../contract/protocol/minecarts.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { FARMER, type GameMap, type Player, type Tile } from '../../contract/protocol/state.js';
import { creatureLook, looksOf } from './looks.js';

/** In tiles. Both are odd, so that a player can stand in the middle. */
export const SIGHT = { columns: 21, rows: 19 };

/** One thing on a tile. */
export interface Mark extends Point {
  /** Its art, in the order of drawing. */
  readonly looks: readonly string[];
  /** What the key calls it. */
  readonly label: string;
  /** Many things share this art, so the tile also gets a tag that is made from this name. */
  readonly name?: string | undefined;
  /** A growing crop's days left, or a monster's health. */
  readonly figure?: number | undefined;
}

/** Things whose art says all that their name does. */
const PLAIN = new Set(['Weeds', 'Stone', 'Twig', 'Grass', 'Tree', 'Stump', 'Chest', 'Ladder']);

export function sizeOf({ rows }: GameMap): Point {
  return { x: rows[0]?.length ?? 0, y: rows.length };
}

/** The tiles in a player's picture. It stops one tile past a map's edge, where an exit may lie. */
export function frameOf({ maps }: GameState, player: Player): Rect {
  const map = maps.get(player.location);
  const size = map ? sizeOf(map) : { x: 0, y: 0 };
  const first = (at: number, seen: number, whole: number): number =>
    whole + 2 <= seen
      ? Math.floor((whole - seen) / 2)
      : Math.max(-1, Math.min(at - (seen - 1) / 2, whole + 1 - seen));
  const from = { x: first(player.x, SIGHT.columns, size.x), y: first(player.y, SIGHT.rows, size.y) };
  return { from, to: { x: from.x + SIGHT.columns - 1, y: from.y + SIGHT.rows - 1 } };
}

export function markOf(tile: Tile, at: Point): Mark {
  const { soil, crop, thing } = tile;
  const mark = { ...at, looks: looksOf(tile) };
  if (thing?.fruit) {
    const { name, count, daysLeft } = thing.fruit;
    const label = `${count > 0 ? 'ripe' : daysLeft > 0 ? 'young' : 'bare'} ${name} tree`;
    return { ...mark, label, name, figure: daysLeft || undefined };
  }
  if (thing) {
    const state = thing.machine?.status ?? (thing.kind === 'pickup' ? 'pickup' : undefined);
    const name = PLAIN.has(thing.name) && !state ? undefined : thing.name;
    return { ...mark, label: state ? `${state} ${thing.name}` : thing.name, name };
  }
  if (!crop) return { ...mark, label: soil === 'wet' ? 'empty wet soil' : 'empty dry soil' };
  if (crop.dead) return { ...mark, label: 'dead crop' };
  if (crop.ripe) return { ...mark, label: `ripe ${crop.name}`, name: crop.name };
  const label = `${soil === 'wet' ? 'watered' : 'unwatered'} ${crop.name}`;
  return { ...mark, label, name: crop.name, figure: crop.daysLeft };
}

function fixturesOf({ exits, spots, troughs = [], displays = [], lift, television }: GameMap): Mark[] {
  return [
    ...exits.map(({ kind, x, y, to }) => {
      return { x, y, looks: [kind], label: `${kind === 'door' ? 'door' : 'exit'} to ${to}`, name: to };
    }),
    ...[...spots, ...displays].map(({ kind, x, y }) => ({ x, y, looks: [kind], label: kind })),
    ...troughs.map(({ x, y }) => ({ x, y, looks: ['trough'], label: 'trough' })),
    ...(lift ? [{ ...lift, looks: ['lift'], label: 'lift' }] : []),
    ...(television ? [{ ...television, looks: ['television'], label: 'television' }] : []),
  ];
}

/** A cart that is out of order is scenery, and is left out. */
function minecartIn(state: GameState, { minecart: cart }: GameMap): Mark[] {
  return cart && areMinecartsPaidFor(state) ? [{ ...cart, looks: ['minecart'], label: 'minecart' }] : [];
}

/** Sorted, since each backend lists them in an order of its own. Players come last, and so are drawn on top. */
export function figuresOn({ animals, villagers, monsters, players }: GameState, location: string): Mark[] {
  const marks = <T extends Point & { location: string }>(
    all: ReadonlyMap<string, T>,
    describe: (id: string, one: T) => Omit<Mark, 'x' | 'y'>,
  ): Mark[] =>
    [...all]
      .filter(([, one]) => one.location === location)
      .map(([id, one]) => ({ x: one.x, y: one.y, ...describe(id, one) }))
      .sort((a, b) => byReadingOrder(a, b) || byLabel(a, b) || (a.figure ?? 0) - (b.figure ?? 0));
  return [
    ...marks(animals, (name, { type }) => ({
      looks: [creatureLook('animal', type)],
      label: `${type} ${name}`,
      name,
    })),
    ...marks(villagers, (name) => ({ looks: ['villager'], label: `villager ${name}`, name })),
    ...marks(monsters, (_, { name, health }) => {
      return { looks: [creatureLook('monster', name)], label: `monster ${name}`, name, figure: health };
    }),
    ...marks(players, (id) =>
      id === FARMER ? { looks: ['farmer'], label: 'you' } : { looks: ['companion'], label: id, name: id },
    ),
  ];
}

/** By code unit, which is the same in every locale. */
export function byLabel(a: Mark, b: Mark): number {
  return Number(a.label > b.label) - Number(a.label < b.label);
}

export function tilesIn(state: GameState, location: string, frame: Rect): Mark[] {
  const tiles = state.tiles(location);
  return tilesOf(frame).flatMap((at) => {
    const tile = tiles.get(tileKey(at));
    return tile && (tile.soil || tile.thing) ? [markOf(tile, at)] : [];
  });
}

/** A short tag for each name: `Par` for Parsnip and `GS` for Green Slime, with a number where two would match. */
export function tagsFor(marks: readonly Mark[]): Map<string, string> {
  const tags = new Map<string, string>();
  const taken = new Set<string>();
  for (const name of [...new Set(marks.flatMap((mark) => mark.name ?? []))].sort()) {
    const initials = name.match(/[A-Z]|\d+/g) ?? [];
    const short = initials.length > 1 ? initials.join('').slice(0, 3) : [...name].slice(0, 3).join('');
    let tag = short;
    for (let number = 2; taken.has(tag); number++) tag = [...short].slice(0, 2).join('') + number;
    taken.add(tag);
    tags.set(name, tag);
  }
  return tags;
}

/** All that is on a map, in the order in which it is drawn. Of its tiles, only those in `area`. */
export function marksOn(state: GameState, location: string, map: GameMap, area: Rect): Mark[] {
  return [
    ...fixturesOf(map),
    ...minecartIn(state, map),
    ...tilesIn(state, location, area),
    ...figuresOn(state, location),
  ];
}
