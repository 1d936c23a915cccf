// What stands between the farmer and someone indoors: a door's hours, its friendship lock, or an inner door.
import { distance } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { Exit, Villager } from '../../contract/protocol/state.js';
import { weekdayOf } from '../../contract/text/clock.js';
import { findPath } from './path.js';

/** The friendship that a door asks for and the farmer lacks. In winter no door asks for any. */
function lackingFriend({ friend }: Exit, { world, villagers }: GameState): Exit['friend'] {
  const known = friend && (villagers.get(friend.name)?.friendship ?? 0) >= friend.points;
  return known || world.season === 'winter' ? undefined : friend;
}

/** `900 to 2100`, with the friendship that is still needed. Empty for a door that is always open. */
export function termsOf(exit: Exit, state: GameState): string {
  const friend = lackingFriend(exit, state);
  const needs = friend && `once ${friend.name}'s friendship is ${friend.points}`;
  return [exit.hours?.join(' to '), needs].filter(Boolean).join(' ');
}

function isOutOfHours({ hours }: Exit, { world: { time } }: GameState): boolean {
  return hours !== undefined && (time < hours[0] || time >= hours[1]);
}

/** Why a door that the game called closed stayed shut. */
export function explainLocked(exit: Exit, state: GameState): string {
  const { to, hours } = exit;
  const { time, day } = state.world;
  if (lackingFriend(exit, state)) return `the door to ${to} is locked; it opens ${termsOf(exit, state)}`;
  if (!hours) return `the door to ${to} is locked`;
  const [from, until] = hours;
  return isOutOfHours(exit, state)
    ? `the door to ${to} is locked at ${time}; its hours are ${from} to ${until}`
    : `the door to ${to} is locked today, ${weekdayOf(day)}; on other days it is open from ${from} to ${until}`;
}

/** Why a villager who is indoors cannot be reached now, as far as the state shows. */
export function barrierTo(villager: Villager, state: GameState): string | undefined {
  const { location } = villager;
  if (state.maps.get(location)?.outdoors !== false) return undefined;
  const doors = [...state.maps.values()].flatMap(({ exits }) => exits.filter(({ to }) => to === location));
  const inside = state.farmer.location === location;
  const starts = inside ? [state.farmer] : doors.map(({ toX, toY }) => ({ x: toX, y: toY }));
  const isReached = starts.some((from) =>
    findPath(state, { location, from, isGoal: (at) => distance(at, villager) === 1, throughDebris: true }),
  );
  if (starts.length > 0 && !isReached) return 'in a closed room';
  const [door] = doors;
  const isLocked = (exit: Exit): boolean => isOutOfHours(exit, state) || !!lackingFriend(exit, state);
  if (inside || !door || !doors.every(isLocked)) return undefined;
  return `behind a locked door that opens ${termsOf(door, state)}`;
}
