import type { Exit, World } from '../../contract/protocol/state.js';
import { weekdayOf } from '../../contract/text/clock.js';

/** Why a door that the game called closed stayed shut. */
export function explainLocked({ to, hours }: Exit, { time, day }: World): string {
  if (!hours) return `the door to ${to} is locked`;
  const [from, until] = hours;
  return time >= from && time < until
    ? `the door to ${to} is locked today, ${weekdayOf(day)}; on other days it is open from ${from} to ${until}`
    : `the door to ${to} is locked at ${time}; its hours are ${from} to ${until}`;
}
