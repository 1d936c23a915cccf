// Where crops can go: under the sprinklers that stand or are still in the bag, and by the house.

import { sum } from '../../../../harness/base/collections.js';
import {
  byReadingOrder,
  distance,
  type Point,
  parseTileKey,
  rectAround,
  tileKey,
  tilesOf,
} from '../../../../harness/contract/protocol/geometry.js';
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import { GROUND, type Thing, type Tile } from '../../../../harness/contract/protocol/state.js';
import { countOf, itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { FARM } from '../../../world/sim/core/maps.js';
import { placingRules } from '../../../world/sim/mechanics/placing/tables.js';
import { isVacant, waysOf } from '../routines/field.js';
import { remembered } from '../routines/memo.js';
import type { Player } from '../routines/planner.js';

export interface Fixture {
  readonly at: Point;
  readonly thing: Pick<Thing, 'name' | 'machine'>;
}

export interface Plot {
  readonly at: Point;
  readonly sprinkled: boolean;
  /** The sprinkler that must first be set down. */
  readonly awaits?: Fixture | undefined;
}

/** The Farm's sprinklers, scarecrows and machines. */
export function fixturesOf(state: GameState): Fixture[] {
  const found: Fixture[] = [];
  for (const [key, { thing }] of state.tiles(FARM))
    if (thing?.kind === 'other' && thing.name in placingRules().placeables)
      found.push({ at: parseTileKey(key), thing });
  return found.sort((a, b) => byReadingOrder(a.at, b.at));
}

/** The tiles that a sprinkler waters, or a scarecrow guards. */
export function coverOf({ at, thing }: Fixture, effect: 'waters' | 'guards'): Point[] {
  const radius = placingRules().placeables[thing.name]?.[effect] ?? 0;
  return tilesOf(rectAround(at, Math.floor(radius))).filter(({ x, y }) => {
    const gap = Math.hypot(x - at.x, y - at.y);
    return gap > 0 && gap < radius;
  });
}

/** How many of the nearest tiles are tried as a sprinkler's place. */
const NEAR = 1500;

/** A place for each sprinkler that the farmer starts with: near the house, with the most free ground about it. */
function planSprinklers(player: Player): Fixture[] {
  const { start } = player;
  const { ground } = waysOf(player);
  const free = new Map<string, number>();
  for (const at of ground) {
    const tile = start.tile(FARM, at);
    if (isVacant(tile) || tile?.crop) free.set(tileKey(at), tile?.thing ? 0.9 : 1);
  }
  const take = (one: Fixture): void => {
    for (const at of [one.at, ...coverOf(one, 'waters')]) free.delete(tileKey(at));
  };
  fixturesOf(start).forEach(take);
  const held = itemsOf(start.farmer).filter(({ name }) => placingRules().placeables[name]?.waters);
  return held.flatMap((thing) => {
    const shape = coverOf({ at: { x: 0, y: 0 }, thing }, 'waters');
    return Array.from({ length: thing.count }).flatMap(() => {
      let best: { at: Point; score: number } | undefined;
      for (const [rank, at] of ground.slice(0, NEAR).entries()) {
        if (!free.has(tileKey(at)) || start.tile(FARM, at)?.crop) continue;
        const covered = sum(shape, ({ x, y }) => free.get(tileKey({ x: at.x + x, y: at.y + y })) ?? 0);
        const score = covered / shape.length - (0.15 * rank) / NEAR;
        if (!best || score > best.score) best = { at, score };
      }
      if (best) take({ at: best.at, thing });
      return best ? { at: best.at, thing } : [];
    });
  });
}

const planned = remembered<Fixture[]>();
const diggable = remembered<Set<string>>();

export function sprinkledTiles(state: GameState): Set<string> {
  return new Set(fixturesOf(state).flatMap((one) => coverOf(one, 'waters').map(tileKey)));
}

/** The most tiles that are weighed for watering by hand. */
const BY_HAND = 680;
/** In steps: what debris on a tile counts for, and what each piece beside it does. */
const LITTER = { on: 5, beside: 1.5 };

const laidOut = remembered<Point[]>();

/** One close field between the house and the nearest water, so that the walks with the can are short. */
function groundByHand(player: Player): Point[] {
  const { start } = player;
  const near = waysOf(player).ground.slice(0, NEAR);
  const [door = start.farmer] = near;
  const [pond = door] = (start.maps.get(FARM)?.rows ?? [])
    .flatMap((row, y) => [...row].flatMap((ground, x) => (ground === GROUND.water ? { x, y } : [])))
    .sort((a, b) => distance(a, door) - distance(b, door));
  const isLittered = (at: Point): number =>
    Number((start.tile(FARM, at)?.thing?.kind ?? 'other') !== 'other');
  const remoteness = (at: Point): number =>
    Math.hypot(at.x - (door.x + pond.x) / 2, at.y - (door.y + pond.y) / 2) +
    LITTER.on * isLittered(at) +
    LITTER.beside * sum(tilesOf(rectAround(at, 1)), isLittered);
  return near
    .map((at) => ({ at, remoteness: remoteness(at) }))
    .sort((a, b) => a.remoteness - b.remoteness)
    .slice(0, BY_HAND)
    .map(({ at }) => at);
}

export function isReady(tile: Tile | undefined): boolean {
  return tile?.soil !== undefined && !tile.crop && !tile.thing;
}

/** The tiles that can be sown now, the cheapest to tend first. */
export function vacantPlots(player: Player): Plot[] {
  const { state, start } = player;
  const ground = diggable(start, FARM, () => new Set(waysOf(player).ground.map(tileKey)));
  const waiting = planned(start, FARM, () => planSprinklers(player)).filter(
    ({ at, thing }) =>
      player.offers('place') && countOf(state.farmer, thing.name) > 0 && isVacant(state.tile(FARM, at)),
  );
  const under = (one: Fixture, awaits?: Fixture): Plot[] =>
    coverOf(one, 'waters').map((at) => ({ at, sprinkled: true, awaits }));
  const isTilled = ({ at }: Plot): number => Number(state.tile(FARM, at)?.soil !== undefined);
  const tilledFirst = (plots: Plot[]): Plot[] => plots.sort((a, b) => isTilled(b) - isTilled(a));
  // The grass is the animals'.
  const isPasture = (at: Point): boolean =>
    state.animals.size > 0 && state.tile(FARM, at)?.thing?.kind === 'grass';
  const seen = new Set(waiting.map(({ at }) => tileKey(at)));
  return [
    ...tilledFirst(fixturesOf(state).flatMap((one) => under(one))),
    ...waiting.flatMap((one) => under(one, one)),
    ...tilledFirst(
      laidOut(start, FARM, () => groundByHand(player))
        .filter((at) => !isPasture(at))
        .map((at) => ({ at, sprinkled: false })),
    ),
  ].filter(({ at }) => {
    const key = tileKey(at);
    return ground.has(key) && isVacant(state.tile(FARM, at)) && !seen.has(key) && seen.add(key);
  });
}
