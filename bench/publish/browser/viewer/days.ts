// An episode's steps, by game day.
import type { World } from '../../../../harness/contract/protocol/state.js';
import type { Film, Frame } from './film.js';

export interface Day {
  readonly world: World | undefined;
  readonly first: number;
  readonly last: number;
}

/** A call belongs to the day on which it began, so the night's sleep is a day's last step. */
export function daysOf(frames: readonly Frame[]): Day[] {
  const days: { -readonly [Key in keyof Day]: Day[Key] }[] = [];
  frames.forEach((frame, index) => {
    const { world } = frames[index - 1] ?? frame;
    const today = days.at(-1);
    if (today && today.world?.daysPlayed === world?.daysPlayed) today.last = index;
    else days.push({ world, first: index, last: index });
  });
  return days;
}

export function dayAt({ days }: Film, index: number): Day | undefined {
  return days.findLast(({ first }) => first <= index);
}

export function nameOfDay({ world }: Day): string {
  return world ? `${world.season} ${world.day}` : '';
}

/** The step of `other` that is as far into the same day. The ends of a day match. */
export function sameMoment(film: Film, index: number, other: Film): number {
  const day = dayAt(film, index);
  const date = day?.world?.daysPlayed ?? 0;
  const its = other.days.findLast(({ world }) => (world?.daysPlayed ?? 0) <= date);
  if (!day || !its || index === 0) return 0;
  if (index === day.last || its.world?.daysPlayed !== date) return its.last;
  return Math.min(its.last, its.first + index - day.first);
}
