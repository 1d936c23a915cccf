// Keeping at a job through days, with room in the bag.
import { deeds } from '../../../../harness/contract/predicate/fields/table.js';
import { professionsOf } from '../../../../harness/contract/protocol/professions.js';
import { STACKING_KINDS } from '../../../../harness/contract/protocol/state.js';
import { countOf, itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { now } from '../routines/clock.js';
import { goTo } from '../routines/moving.js';
import { call, type Play, type Player } from '../routines/planner.js';

/** In minutes since midnight. The walk home from the mines still ends before the farmer would pass out. */
export const BEDTIME = 22 * 60;
/** With this much stamina, work with tools ends for the day. */
export const SPENT = 16;

/** Whether a job is done. */
export type Done = () => boolean;

export function held({ state }: Player, item: string): number {
  return countOf(state.farmer, item);
}

/** How many more times a deed is to be done, counted from now. */
export function toGo(player: Player, count: number, deed: string, member?: string): () => number {
  const tally = (): number => player.state.counters.get(deed) ?? deeds(player.state, deed, member);
  const goal = tally() + count;
  return () => goal - tally();
}

export function* night(player: Player): Play {
  const { day, notes, state } = player;
  const profession = professionsOf(state, false).find((name) => name === notes.profession);
  yield call('sleep', profession ? { profession } : {});
  if (player.day === day) yield* goTo(player, 'FarmHouse');
}

/** Makes attempts until the job is done. A night passes when it is late, or when an attempt finds nothing to do. */
export function* until(player: Player, isDone: Done, attempt: () => Play<unknown>): Play {
  while (!isDone()) {
    const { callsLeft } = player;
    if (now(player) < BEDTIME) yield* attempt();
    if (player.callsLeft === callsLeft) yield* night(player);
  }
}

/** The same, for a job that counts down. */
export function untilNone(player: Player, left: () => number, attempt: () => Play<unknown>): Play {
  return until(player, () => left() <= 0, attempt);
}

function wanted({ notes }: Player): string[] {
  return Array.isArray(notes.wanted) ? notes.wanted : [];
}

/** While `play` lasts, these are neither thrown away nor eaten. */
export function* keeping(player: Player, items: readonly string[], play: Play): Play {
  const before = wanted(player);
  player.notes.wanted = [...before, ...items];
  yield* play;
  player.notes.wanted = before;
}

/** What the farmer began with is there for a reason. */
export function isKept(player: Player, item: string): boolean {
  return wanted(player).includes(item) || countOf(player.start.farmer, item) > 0;
}

/** Throws away what was picked up on the way, if fewer slots than these are free. */
export function* makeRoom(player: Player, slots = 1): Play {
  const { farmer } = player.state;
  const items = itemsOf(farmer);
  if (farmer.bag.length - items.length >= slots) return;
  const junk = items.filter(({ name, kind }) => STACKING_KINDS.includes(kind) && !isKept(player, name));
  if (junk.length > 0) yield call('discard', { item: [...new Set(junk.map(({ name }) => name))].join(', ') });
}
