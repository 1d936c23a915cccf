// What a scenario needs of the ground: where it sets something down, and where it asks a player to stand.

import { type Point, type Rect, rectBetween, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { type GameMap, GROUND } from '../../../harness/contract/protocol/state.js';
import { matchName } from '../../../harness/contract/text/nearest.js';
import { isRecord } from '../../../harness/model/json.js';
import { FARM, groundAt, isLand } from '../../world/sim/core/maps.js';
import type { KeyPath, Scattered, Start } from '../../world/sim/core/setup.js';
import { type Fits, onBorder } from './layout.js';
import type { Maps } from './open-ground.js';
import type { ScenarioFile } from './schema.js';

export interface Need {
  /** From the top of the file. */
  readonly path: KeyPath;
  readonly location: string;
  readonly map: GameMap;
  /** Fixed tiles, or the lower-case name of a place. */
  readonly where: Rect | string;
  readonly count?: number | undefined;
  readonly ring?: boolean | undefined;
}

type Wish = Omit<Need, 'map'>;

/** `tileX == 5 and tileY == 6`, of the farmer or a companion, in numbers or by a place. */
export const STANDING =
  /(\btileX\s*(?:==?|is)\s*)(\d+|\$\w+)((?:\.x)?\s+and\s+(?:\w+\.)?tileY\s*(?:==?|is)\s*)(\d+|\$\w+)/gi;
const ON_MAP = /\blocation\s*(?:==?|is)\s*["']?(?!not\b)(\w+)/i;

function whereOf({ at, tile, from, to }: Scattered & Start): Need['where'] | undefined {
  const first = at ?? tile ?? from;
  if (!first) return undefined;
  if (typeof first === 'string') return first.slice(1).toLowerCase();
  const last = to ?? first;
  return rectBetween({ x: first[0], y: first[1] }, { x: last[0], y: last[1] });
}

/** Every mechanic names its tiles with the same keys. Only `clear` may cover walls. */
function wishesIn(node: unknown, path: KeyPath): Wish[] {
  if (Array.isArray(node)) return node.flatMap((item, index) => wishesIn(item, [...path, index]));
  if (!isRecord(node)) return [];
  const entry: Scattered & Start = node;
  const { location = FARM, count, ring } = entry;
  const where = whereOf(entry);
  const inside = Object.entries(node).flatMap(([key, value]) =>
    key === 'clear' || key === 'inventory' ? [] : wishesIn(value, [...path, key]),
  );
  return where ? [{ path, location, where, count, ring }, ...inside] : inside;
}

/** The map on which a condition asks a player to stand. */
export function standingMapOf(condition: string, { setup }: Partial<ScenarioFile>): string {
  return ON_MAP.exec(condition)?.[1] ?? setup?.location ?? FARM;
}

function goalsOf(spec: Partial<ScenarioFile>): Wish[] {
  const { success = '' } = spec;
  const location = standingMapOf(success, spec);
  return [...success.matchAll(STANDING)].flatMap(([, , x = '', , y = '']) => {
    const where = whereOf({ tile: x.startsWith('$') ? x : [Number(x), Number(y)] });
    return where ? [{ path: ['success'], location, where }] : [];
  });
}

/** Those on a map that the simulator lacks are left out. */
export function needsOf(spec: Partial<ScenarioFile>, maps: Maps): Need[] {
  return [...wishesIn(spec.setup, ['setup']), ...goalsOf(spec)].flatMap((wish) => {
    const location = matchName(wish.location, maps.keys()) ?? '';
    const map = maps.get(location);
    return map ? [{ ...wish, location, map }] : [];
  });
}

/** Whether the part of `setup` at this path can use the tile. */
export function canUse(map: GameMap, path: KeyPath, tile: Point): boolean {
  return path.at(-2) === 'soil' ? groundAt(map, tile) === GROUND.diggable : isLand(map, tile);
}

/** Whether these needs of one rectangle are all met there. Those with a `count` share its usable tiles. */
export function areMet(needs: readonly Need[], rect: Rect): boolean {
  const tiles = tilesOf(rect);
  const scattered = Math.min(
    tiles.length,
    needs.reduce((sum, { count = 0 }) => sum + count, 0),
  );
  return needs.every(({ map, path, count, ring }) => {
    const wanted = ring ? tiles.filter((tile) => onBorder(rect, tile)) : tiles;
    const usable = wanted.filter((tile) => canUse(map, path, tile)).length;
    return usable >= Math.min(wanted.length, count === undefined ? wanted.length : scattered);
  });
}

/** Tells a layout where the ground suits each place. */
export function groundFor(spec: Partial<ScenarioFile>, maps: Maps): Fits {
  const needs = needsOf(spec, maps);
  return (name, rect) =>
    areMet(
      needs.filter(({ where }) => where === name.toLowerCase()),
      rect,
    );
}
