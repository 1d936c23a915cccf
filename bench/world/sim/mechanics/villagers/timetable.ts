// A day's schedules as one list by time, so that a tick costs the same however many villagers there are.

import { TICKS_PER_TEN_MINUTES } from '../../../../../harness/contract/protocol/actions.js';
import { weekdayOf } from '../../../../../harness/contract/text/clock.js';
import { type GameDate, isWet, ticksUntil } from '../../core/calendar.js';
import { rules } from '../../core/rules.js';
import type { Place, SimWorld } from '../../core/world.js';
import { people } from './tables.js';

export interface Move {
  readonly name: string;
  /** The name of the place. */
  readonly stop: string;
  readonly place: Place;
}

/** The moves of each ten minutes from dawn. */
type Timetable = readonly (readonly Move[])[];

const stepOf = (time: number): number => ticksUntil(time) / TICKS_PER_TEN_MINUTES;

function drawUp({ day, season, year }: GameDate, isRaining: boolean): Timetable {
  const timetable = Array.from({ length: stepOf(rules().collapse.time) }, (): Move[] => []);
  for (const { name, fromYear, places, schedules } of people().villagers) {
    if (year < fromYear) continue;
    const today = schedules.find(
      ({ dates, days, seasons, rain }) =>
        (!dates || dates[season] === day) &&
        (days?.includes(weekdayOf(day)) ?? true) &&
        (seasons?.includes(season) ?? true) &&
        (rain ?? isRaining) === isRaining,
    );
    for (const [time, stop] of Object.entries(today?.stops ?? {})) {
      const place = places[stop];
      if (place) timetable[stepOf(Number(time))]?.push({ name, stop, place });
    }
  }
  return timetable;
}

/** By the day, negative in rain. */
const known = new Map<number, Timetable>();
/** A long game needs each day's only once, and many short ones need the same few. */
const MOST_KNOWN = 256;

export function timetableOf(world: Pick<SimWorld, 'weather' | 'daysPlayed' | 'date'>): Timetable {
  const isRaining = isWet(world.weather);
  const key = isRaining ? -world.daysPlayed : world.daysPlayed;
  const timetable = known.get(key) ?? drawUp(world.date, isRaining);
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(key, timetable);
  return timetable;
}
