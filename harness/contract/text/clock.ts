/** Minutes since midnight, from the game's HHMM clock. */
export function minutesOf(time: number): number {
  return Math.floor(time / 100) * 60 + (time % 100);
}

export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;

/** Every season starts on a Monday. */
export function weekdayOf(day: number): (typeof WEEKDAYS)[number] {
  return WEEKDAYS[(day - 1) % WEEKDAYS.length] ?? 'Sunday';
}
