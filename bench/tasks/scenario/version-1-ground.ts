// Files of version 1 were written for the maps of release 0.1.0, which were mostly open ground. What such a
// file puts on a wall moves to the nearest ground that suits it, along with each mention of those tiles.

import {
  contains,
  type Point,
  type Rect,
  tileKey,
  tilesOf,
} from '../../../harness/contract/protocol/geometry.js';
import { foldName } from '../../../harness/contract/text/nearest.js';
import { formatRect } from '../../../harness/contract/text/tiles.js';
import { isRecord } from '../../../harness/model/json.js';
import { FARM, isThreshold } from '../../world/sim/core/maps.js';
import type { KeyPath } from '../../world/sim/core/setup.js';
import { withFollowers } from './layout.js';
import type { Maps } from './open-ground.js';
import { areMet, groundFor, type Need, needsOf, STANDING, standingMapOf } from './placement.js';
import type { Place, ScenarioFile } from './schema.js';

type Warn = (path: KeyPath, message: string) => void;
type Pair = [number, number];

interface Move {
  readonly location: string;
  readonly rect: Rect;
  readonly by: Point;
}

/** How far a thing may move. Only the edges of the Farm have changed, so a tile deep in its walls is a mistake. */
const REACH = { farm: 6, valley: 48 };
/** The share of a place's positions that must fit for the seed to find one, and that is sought if it moves. */
const SHARE = { enough: 0.1, sought: 0.5 };

function nearestOffset(location: string, suits: (by: Point) => boolean): Point | undefined {
  const reach = location === FARM ? REACH.farm : REACH.valley;
  return tilesOf({ from: { x: -reach, y: -reach }, to: { x: reach, y: reach } })
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .find(suits);
}

const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
const shifted = ({ from, to }: Rect, by: Point): Rect => ({ from: plus(from, by), to: plus(to, by) });
const pairOf = ({ x, y }: Point): Pair => [x, y];

function isOnMap({ map: { rows } }: Need, { to }: Rect): boolean {
  return rows[to.y]?.[to.x] !== undefined;
}

function warning(location: string, rect: Rect, by: Point): string {
  return `${location} ${formatRect(rect)} is not all open ground on today's map, so ${formatRect(shifted(rect, by))} is used instead. Change it in the file, or pick other tiles.`;
}

function entryAt(spec: ScenarioFile, path: KeyPath): Record<string, unknown> {
  return Object(path.reduce<unknown>((node, key) => Reflect.get(Object(node), key), spec));
}

/** Fixed tiles move as a whole, and keep clear of the setup's other fixed tiles. */
function moveFixed(spec: ScenarioFile, maps: Maps, warn: Warn): Move[] {
  const groups = new Map<string, { rect: Rect; needs: [Need, ...Need[]] }>();
  for (const need of needsOf(spec, maps)) {
    const { location, where: rect } = need;
    if (typeof rect === 'string') continue;
    const key = `${location} ${formatRect(rect)}`;
    groups.set(key, { rect, needs: [need, ...(groups.get(key)?.needs ?? [])] });
  }
  const moves: Move[] = [];
  for (const group of groups.values()) {
    const { rect, needs } = group;
    const [{ location }] = needs;
    if (!isOnMap(needs[0], rect) || areMet(needs, rect)) continue;
    const others = [...groups.values()].filter((one) => one !== group && one.needs[0].location === location);
    const isTaken = (tile: Point): boolean =>
      isThreshold(maps, location, tile) || others.some((other) => contains(other.rect, tile));
    const by = nearestOffset(
      location,
      (by) => areMet(needs, shifted(rect, by)) && !tilesOf(shifted(rect, by)).some(isTaken),
    );
    if (!by) continue;
    group.rect = shifted(rect, by);
    moves.push({ location, rect, by });
    warn((needs.at(-1) ?? needs[0]).path, warning(location, rect, by));
    const [from, to] = [pairOf(group.rect.from), pairOf(group.rect.to)];
    for (const { path } of needs) {
      // A goal's new tile may hold debris or forage.
      if (path[0] !== 'setup') spec.setup.clear = [...(spec.setup.clear ?? []), { location, from, to }];
      else Object.assign(entryAt(spec, path), entryAt(spec, path).tile ? { tile: from } : { from, to });
    }
  }
  return moves;
}

/** Every mention of a place follows it, so only its range has to move. */
function moveRanges(spec: ScenarioFile, maps: Maps, warn: Warn): void {
  const fits = withFollowers(spec.layout, groundFor(spec, maps));
  const needs = needsOf(spec, maps);
  for (const [name, place] of Object.entries<Place>(spec.layout)) {
    const need = needs.find(({ where }) => where === name.toLowerCase());
    if (!need || !place.from || !place.to) continue;
    const range = { from: { x: place.from[0], y: place.from[1] }, to: { x: place.to[0], y: place.to[1] } };
    const [width, height] = place.size;
    const positions = [[width, height], ...(place.turn ? [[height, width]] : [])].flatMap(([w = 1, h = 1]) =>
      tilesOf(range)
        .map((from) => ({ from, to: plus(from, { x: w - 1, y: h - 1 }) }))
        .filter(({ to }) => contains(range, to)),
    );
    const known = new Map<string, boolean>();
    const suits = (rect: Rect): boolean => {
      const key = `${tileKey(rect.from)} ${tileKey(rect.to)}`;
      const answer = known.get(key) ?? fits(name, rect);
      known.set(key, answer);
      return answer;
    };
    const reaches = (share: number, by: Point): boolean =>
      positions.filter((rect) => suits(shifted(rect, by))).length >= share * positions.length;
    if (!isOnMap(need, range) || reaches(SHARE.enough, { x: 0, y: 0 })) continue;
    const by = nearestOffset(
      need.location,
      (by) => Math.min(...pairOf(plus(range.from, by))) >= 0 && reaches(SHARE.sought, by),
    );
    if (!by) continue;
    warn(['layout', name], warning(need.location, range, by));
    Object.assign(place, { from: pairOf(plus(range.from, by)), to: pairOf(plus(range.to, by)) });
  }
}

/** The numbers x, y or x1, y1, x2, y2, moved if they lie in what moved. Words and scripts name no map. */
function follow(moves: readonly Move[], numbers: readonly number[], map?: string): number[] {
  const [x = 0, y = 0, toX = x, toY = y] = numbers;
  const move = moves.find(
    ({ location, rect }) =>
      foldName(map ?? location) === foldName(location) &&
      contains(rect, { x, y }) &&
      contains(rect, { x: toX, y: toY }),
  );
  return numbers.map((number, index) => number + (move?.by[index % 2 === 0 ? 'x' : 'y'] ?? 0));
}

function renumber(text: string, moves: readonly Move[], map?: string): string {
  const numbers = follow(moves, (text.match(/\b\d+\b/g) ?? []).map(Number), map);
  return text.replace(/\b\d+\b/g, () => String(numbers.shift()));
}

const NAMED_TILES = /\b(?:tile|area)\s*\(\s*(?:([A-Za-z]\w*)\s*,)?[\d\s,]+\)/gi;
const WRITTEN_TILES = /\(\d+, ?\d+\)(?:(?:-| to )\(\d+, ?\d+\))?|\b\d+, ?\d+\b/g;

function followInScript(node: unknown, moves: readonly Move[]): unknown {
  if (Array.isArray(node)) return node.map((item) => followInScript(item, moves));
  if (!isRecord(node)) return node;
  const copy = Object.fromEntries(
    Object.entries(node).map(([key, value]) => [key, followInScript(value, moves)]),
  );
  if (typeof node.x === 'number' && typeof node.y === 'number')
    [copy.x, copy.y] = follow(moves, [node.x, node.y]);
  return copy;
}

function followMentions(spec: ScenarioFile, moves: readonly Move[]): void {
  const words = (text: string): string => text.replace(WRITTEN_TILES, (tiles) => renumber(tiles, moves));
  const condition = (text: string): string =>
    text
      .replace(NAMED_TILES, (tiles, map: string = FARM) => renumber(tiles, moves, map))
      .replace(STANDING, (tiles) =>
        tiles.includes('$') ? tiles : renumber(tiles, moves, standingMapOf(text, spec)),
      );
  spec.objective = words(spec.objective);
  for (const key of ['requires', 'success', 'fail'] as const) {
    if (spec[key] !== undefined) spec[key] = condition(spec[key]);
  }
  spec.milestones = spec.milestones.map(condition);
  for (const goal of typeof spec.director === 'object' ? spec.director.objectives : [])
    Object.assign(goal, { objective: words(goal.objective), success: condition(goal.success) });
  Object.assign(spec, followInScript({ solution: spec.solution, decoys: spec.decoys }, moves));
}

export function moveOffWalls(written: ScenarioFile, maps: Maps, warn: Warn): ScenarioFile {
  // Through text, so that a YAML alias does not move twice.
  const spec: ScenarioFile = JSON.parse(JSON.stringify(written));
  const moves = moveFixed(spec, maps, warn);
  if (moves.length > 0) followMentions(spec, moves);
  moveRanges(spec, maps, warn);
  return spec;
}
