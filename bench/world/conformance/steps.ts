// Short ways to write a probe's steps.

import type { Action } from '../../../harness/contract/protocol/actions.js';
import type { Edit, PLACEABLE } from '../../../harness/contract/protocol/edits.js';
import type { Point } from '../../../harness/contract/protocol/geometry.js';
import type { Season, Skill } from '../../../harness/contract/protocol/state.js';
import { dateOf } from '../sim/core/calendar.js';
import { catalogue } from '../sim/core/items.js';
import type { Move } from './player.js';
import type { Reading, Step } from './probe.js';
import { SAMPLE, STAND, TARGET } from './yard.js';

/** An animation may differ by a few frames without changing what a day holds. */
export const TICKS_APART = 10;

export function edit(change: Edit): Move {
  return { edit: change };
}

export function act(action: Action): Move {
  return { act: action };
}

export function read(...paths: string[]): Reading[] {
  return paths.map((path) => ({ read: path }));
}

export function lacking(name: string): never {
  throw new Error(`A probe names ${name}, which the rule tables lack.`);
}

export function idOf(name: string): string {
  return catalogue().itemByName.get(name)?.id ?? lacking(name);
}

export function give(name: string, count = 1, quality?: number): Move {
  return edit({ type: 'give', item: idOf(name), count, quality });
}

export function take(name: string): Move {
  return edit({ type: 'take', item: idOf(name) });
}

export function date(season: Season, day: number, year = 1): Move {
  return edit({ type: 'date', season, day, year });
}

/** A day of its own for each part of a sample, from the first on which the mines are open. */
export function sampleDay(index: number): Move {
  return edit({ type: 'date', ...dateOf(6 + index) });
}

export function clock(time: number): Move {
  return edit({ type: 'time', time });
}

export function level(skill: Skill, to: number): Move {
  return edit({ type: 'level', skill, level: to });
}

export function stamina(to: number): Move {
  return edit({ type: 'stamina', stamina: to });
}

export function place(location: string, { x, y }: Point): Move {
  return edit({ type: 'place', location, x, y });
}

/** On a tile of the farm that may have debris on it. */
export function standAt(at: Point): Move[] {
  return [edit({ type: 'clear', ...TARGET, ...at, width: 1, height: 1 }), place('Farm', at)];
}

export function standAbove({ x, y }: Point): Move {
  return place('Farm', { x, y: y - 1 });
}

export function thing(kind: (typeof PLACEABLE)[number], at: Point = TARGET): Move {
  return edit({ type: 'thing', ...TARGET, ...at, kind });
}

export function object(name: string, at: Point = TARGET): Move {
  return edit({ type: 'object', ...TARGET, ...at, item: idOf(name), holds: [] });
}

export function soil(at: Point = TARGET): Move {
  return edit({ type: 'soil', ...TARGET, ...at, watered: false });
}

export function interact({ x, y }: Point = TARGET): Move {
  return act({ type: 'interact', x, y });
}

export function walk(...path: [number, number][]): Move {
  return act({ type: 'walk', path });
}

/** On the farmer's floor of the mines. */
export function stock(things: Partial<Extract<Edit, { type: 'stock' }>>): Move {
  return edit({ type: 'stock', stones: 0, copper: 0, monsters: [], ladder: false, ...things });
}

export function times<T extends Step[]>(count: number, ...steps: T): T[number][] {
  return Array.from({ length: count }, (): T[number][] => steps).flat(1);
}

/** The same moves on each tile of `SAMPLE`, from the tile above it. */
export function onEachTile(moves: (at: Point) => Move[]): Move[] {
  return SAMPLE.flatMap((at) => [standAbove(at), ...moves(at)]);
}

export const TIERS = ['', 'Copper ', 'Steel ', 'Gold ', 'Iridium '];
/** The first slot after the farmer's tools. */
export const FIRST_FREE_SLOT = 5;

export const TICKS: Reading = { read: 'ticks', within: TICKS_APART };
export const PLACE: readonly Reading[] = read('farmer.location', 'farmer.x', 'farmer.y');
export const SETTLE: Move = act({ type: 'settle' });
export const CLOSE: Move = act({ type: 'close' });
export const SLEEP: Move = act({ type: 'sleep' });
export const TO_YARD: Move = place('Farm', STAND);
export const TO_BED: Move = place('FarmHouse', { x: 9, y: 9 });
export const NIGHT: readonly Move[] = [TO_BED, SLEEP];
export const TO_MINES: readonly Move[] = [date('spring', 6), edit({ type: 'floor', floor: 2 }), SETTLE];
/** Between the parts of a long sample, so that the farmer neither tires nor stays up late. */
export const REFRESH: readonly Move[] = [clock(1000), stamina(270), edit({ type: 'health', health: 100 })];
