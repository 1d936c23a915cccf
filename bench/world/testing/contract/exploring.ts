import { expect } from 'vitest';
import type { CommandResult } from '../../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import {
  DIRECTIONS,
  distance,
  type Point,
  parseTileKey,
  tileKey,
} from '../../../../harness/contract/protocol/geometry.js';
import { FARMER, GROUND, type Monster, type Thing } from '../../../../harness/contract/protocol/state.js';
import type { Driver } from './driver.js';

export const SWORD: Edit = { type: 'give', item: '(W)0', count: 1 };
export const POLE: Edit = { type: 'give', item: '(T)BambooPole', count: 1 };
export const SUMMON: Edit = { type: 'summon' };

/** Puts the farmer on a floor that holds only these. */
export function floorWith(stock: Partial<Extract<Edit, { type: 'stock' }>>, floor = 1): Edit[] {
  return [
    { type: 'floor', floor },
    { type: 'stock', stones: 0, copper: 0, monsters: [], ladder: false, ...stock },
  ];
}

/** The things of one kind on the farmer's map. */
export function things(game: Driver, kind: Thing['kind']): (Point & Thing)[] {
  const tiles = game.state.snapshot().tiles?.[game.farmer.location] ?? {};
  return Object.entries(tiles).flatMap(([key, tile]) =>
    tile?.thing?.kind === kind ? { ...parseTileKey(key), ...tile.thing } : [],
  );
}

export function monsters(game: Driver): Monster[] {
  return [...game.state.monsters.values()].filter(({ location }) => location === game.farmer.location);
}

export function first<T>(list: readonly T[]): T {
  const [item] = list;
  if (item === undefined) throw new Error('There is none.');
  return item;
}

function isLand(ground: string | undefined): boolean {
  return ground === GROUND.firm || ground === GROUND.diggable;
}

/** By tile key, nearest first: the path to each tile that the player can walk to. */
export function pathsOf(game: Driver, player = FARMER): Map<string, [number, number][]> {
  const { location, ...start } = game.player(player);
  const rows = game.state.maps.get(location)?.rows ?? [];
  const paths = new Map<string, [number, number][]>([[tileKey(start), []]]);
  for (const [key, path] of paths) {
    const from = parseTileKey(key);
    for (const step of DIRECTIONS) {
      const next = { x: from.x + step.x, y: from.y + step.y };
      if (paths.has(tileKey(next)) || !isLand(rows[next.y]?.[next.x])) continue;
      if (!game.state.tile(location, next)?.blocked) paths.set(tileKey(next), [...path, [next.x, next.y]]);
    }
  }
  return paths;
}

export function pathBeside(game: Driver, target: Point, player = FARMER): [number, number][] | undefined {
  return [...pathsOf(game, player)].find(([key]) => distance(parseTileKey(key), target) === 1)?.[1];
}

/** Walks to beside the tile, and returns just its coordinates. */
export async function approach(game: Driver, { x, y }: Point, player = FARMER): Promise<Point> {
  const path = pathBeside(game, { x, y }, player);
  if (!path) throw new Error(`Nothing beside (${x},${y}) can be walked to.`);
  await game.order(player, { type: 'walk', path });
  return { x, y };
}

/** Returns the hits that it took. */
export async function breakRock(game: Driver, rock: Point): Promise<number> {
  const at = await approach(game, rock);
  for (let hits = 1; hits <= 10; hits++) {
    await game.use('Pickaxe', at);
    if (game.state.tile(game.farmer.location, at)?.thing?.kind !== 'stone') return hits;
  }
  throw new Error('The rock does not break.');
}

export async function climb(game: Driver): Promise<CommandResult> {
  return game.interact(await approach(game, first(things(game, 'ladder'))));
}

/** Fights until the floor has no monster, healed before each blow. */
export async function slayAll(game: Driver): Promise<void> {
  for (let round = 0; round < 300 && monsters(game).length > 0; round++) {
    await game.edit({ type: 'health', health: 100 });
    await approach(game, first(monsters(game)));
    await game.act({ type: 'attack', slot: game.slot('Rusty Sword') }, 120);
  }
  expect(monsters(game)).toEqual([]);
}

/** Stands unarmed by a monster, at 1 health, until a command is interrupted. */
export async function succumb(game: Driver, player = FARMER): Promise<CommandResult> {
  await game.edit({ type: 'health', health: 1, player });
  for (let round = 0; round < 100; round++) {
    const path = pathBeside(game, first(monsters(game)), player) ?? [];
    const result = await game.order(
      player,
      round % 2 ? { type: 'wait', ticks: 120 } : { type: 'walk', path },
    );
    if (result.status === 'interrupted') return result;
  }
  throw new Error('The monster never struck.');
}

/** Stands the farmer on a map's bank, and returns the water. */
export async function toWater(game: Driver, location = 'Farm'): Promise<Point> {
  const rows = game.state.maps.get(location)?.rows ?? [];
  const y = rows.findIndex((row) => /[.,]~/.test(row));
  const x = rows[y]?.search(/[.,]~/) ?? -1;
  await game.edit({ type: 'clear', location, x, y, width: 1, height: 1 }, { type: 'place', location, x, y });
  return { x: x + 1, y };
}

/** The counters under a prefix, without it. */
export function tally(game: Driver, prefix: string): Record<string, number> {
  const under = Object.entries(game.counters()).filter(([name]) => name.startsWith(`${prefix}.`));
  return Object.fromEntries(under.map(([name, count]) => [name.slice(prefix.length + 1), count]));
}
