// What the measures of several probes share.

import { sum } from '../../../harness/base/collections.js';
import { TICKS_PER_TEN_MINUTES } from '../../../harness/contract/protocol/actions.js';
import { BridgeError } from '../../../harness/contract/protocol/messages.js';
import type { Skill } from '../../../harness/contract/protocol/state.js';
import { itemsOf } from '../../../harness/tools/farmer/bag.js';
import type { Range } from './odds.js';
import type { ProbePlayer } from './player.js';
import type { Measure, Reading, Step } from './probe.js';
import { cannot } from './stances.js';
import { act, edit } from './steps.js';
import { bagOf, type Tally } from './view.js';

/** Of ten minutes each: more than a day holds. */
const MOST_WAITS = 150;

const FAILED = 'error: ';

/** Stands in a report for a value that could not be had. */
export function failure({ message }: BridgeError): string {
  return FAILED + message;
}

export function isFailure(value: unknown): boolean {
  return typeof value === 'string' && value.startsWith(FAILED);
}

export function measure(what: string, take: Measure['take']): Measure {
  return { measure: what, take };
}

/** A reading for each of these paths into the last measure. */
export function ranges(allowed: Readonly<Record<string, Readonly<Range>>>): Reading[] {
  return Object.entries(allowed).map(([path, between]) => ({ read: `measured.${path}`, between }));
}

/** Measures each row of a table, by its name. One that cannot be played has the cause as its value. */
export function measureEach<Row extends { readonly name: string }>(
  what: string,
  rows: readonly Row[],
  take: (player: ProbePlayer, row: Row) => Promise<unknown>,
): Measure {
  return measure(what, async (player) => {
    const values: Record<string, unknown> = {};
    for (const row of rows) {
      values[row.name] = await take(player, row).catch((error: unknown) => {
        if (error instanceof BridgeError && error.code === 'bad_edit') return failure(error);
        throw error;
      });
    }
    return values;
  });
}

/** As `measureEach`, where the backends must give every row the same value. */
export function survey<Row extends { readonly name: string }>(
  what: string,
  rows: readonly Row[],
  take: (player: ProbePlayer, row: Row) => Promise<unknown>,
): Step[] {
  return [measureEach(what, rows, take), { read: 'measured' }];
}

export function spread(values: readonly number[]): { least: number; most: number; mean: number } {
  return { least: Math.min(...values), most: Math.max(...values), mean: sum(values, Number) / values.length };
}

export async function repeat<T>(count: number, take: (index: number) => Promise<T>): Promise<T[]> {
  const values: T[] = [];
  for (let index = 0; index < count; index++) values.push(await take(index));
  return values;
}

/** Takes all but these out of the bag, so that it never fills, and returns what it held. */
export async function emptyBag(player: ProbePlayer, ...kept: string[]): Promise<Tally> {
  const { farmer } = player.state;
  const rest = itemsOf(farmer).filter(({ name }) => !kept.includes(name));
  await player.do(...rest.map(({ id }) => edit({ type: 'take', item: id })));
  return bagOf(farmer);
}

export async function experienceFor(
  player: ProbePlayer,
  skill: Skill,
  deed: () => Promise<unknown>,
): Promise<number> {
  const before = (await player.peek()).experience[skill];
  await deed();
  return (await player.peek()).experience[skill] - before;
}

/** Lets the day run, where an edit of the clock would skip what happens on the way. */
export async function waitUntil(player: ProbePlayer, time: number): Promise<void> {
  for (let waits = 0; player.state.world.time < time; waits++) {
    if (waits === MOST_WAITS) cannot(`The clock never reached ${time}.`);
    await player.do(act({ type: 'wait', ticks: TICKS_PER_TEN_MINUTES }));
  }
}
