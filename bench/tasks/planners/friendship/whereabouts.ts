// When each villager can be met, from the day's schedules and the hours of the doors.
import type { GameState } from '../../../../harness/contract/protocol/mirror.js';
import type { Exit, World } from '../../../../harness/contract/protocol/state.js';
import { minutesOf } from '../../../../harness/contract/text/clock.js';
import { dateOf, isWet } from '../../../world/sim/core/calendar.js';
import { festivals } from '../../../world/sim/mechanics/shops/tables.js';
import { timetableOf } from '../../../world/sim/mechanics/villagers/timetable.js';
import { almanacOf, hoursOf } from '../routines/almanac.js';
import { journey, minutesBetween, now, type Place, stepsFrom } from '../routines/clock.js';
import { remembered } from '../routines/memo.js';
import type { Player } from '../routines/planner.js';

const DAWN = 6 * 60;
export const MIDNIGHT = 24 * 60;

/** A stretch of the day in which a villager stands where the farmer can get at them. */
export interface Window {
  readonly place: Place;
  readonly from: number;
  readonly until: number;
}

const knownDoors = remembered<{ from: string; door: Exit } | undefined>();

/** The way into a room, from outdoors if there is one. */
function doorTo(start: GameState, location: string): { from: string; door: Exit } | undefined {
  return knownDoors(start, location, () =>
    [...start.maps]
      .sort(([, a], [, b]) => Number(b.outdoors) - Number(a.outdoors))
      .flatMap(([from, { exits }]) =>
        exits.filter(({ to }) => to === location).map((door) => ({ from, door })),
      )
      .at(0),
  );
}

/** When a map can be entered on a day. The end is not after the start if it cannot. */
function hoursIn(player: Player, location: string, daysPlayed: number, wet: boolean): [number, number] {
  const { start, state } = player;
  const way = start.maps.get(location)?.outdoors ? undefined : doorTo(start, location);
  if (!way) return [DAWN, MIDNIGHT];
  const { hours, friend } = way.door;
  const { season, day } = dateOf(daysPlayed);
  const shop = almanacOf(player).shops.find(({ post, locksDoor }) => locksDoor && post.location === location);
  const isStranger = friend && (state.villagers.get(friend.name)?.friendship ?? 0) < friend.points;
  if (isStranger && season !== 'winter') return [0, 0];
  if ((hours && festivals()[season]?.includes(day)) || (shop && !hoursOf(shop, daysPlayed, wet)))
    return [0, 0];
  const [from, until] = hoursIn(player, way.from, daysPlayed, wet);
  return hours ? [Math.max(from, minutesOf(hours[0])), Math.min(until, minutesOf(hours[1]))] : [from, until];
}

function isWalledIn({ start }: Player, place: Place): boolean {
  const map = start.maps.get(place.location);
  return !map || !Number.isFinite(stepsFrom(map, journey(start, start.farmer, place.location).at)(place));
}

const knownWalls = remembered<boolean>();

const knownWindows = remembered<Map<string, Window[]>>();

/** By villager. Another day than today is taken to be dry, and to have no door open that is shut to a stranger. */
export function windowsOn(player: Player, daysPlayed: number): Map<string, Window[]> {
  const { state, start } = player;
  if (daysPlayed === state.world.daysPlayed) return windowsIn(player, daysPlayed, state.world.weather);
  return knownWindows(start, daysPlayed, () => windowsIn({ ...player, state: start }, daysPlayed, 'sun'));
}

function windowsIn(player: Player, daysPlayed: number, weather: World['weather']): Map<string, Window[]> {
  const stays = new Map<string, { place: Place; from: number }[]>();
  timetableOf({ weather, daysPlayed, date: dateOf(daysPlayed) }).forEach((moves, step) => {
    for (const { name, place } of moves)
      stays.set(name, [...(stays.get(name) ?? []), { place, from: DAWN + 10 * step }]);
  });
  const windowsOf = (list: readonly { place: Place; from: number }[]): Window[] =>
    list.flatMap(({ place, from }, index) => {
      const { location, x, y } = place;
      if (knownWalls(player.start, `${location} ${x},${y}`, () => isWalledIn(player, place))) return [];
      const [opens, shuts] = hoursIn(player, location, daysPlayed, isWet(weather));
      const until = Math.min(shuts, list[index + 1]?.from ?? MIDNIGHT);
      return until > Math.max(from, opens) ? { place, from: Math.max(from, opens), until } : [];
    });
  return new Map([...stays].map(([name, list]) => [name, windowsOf(list)]));
}

export interface Meeting {
  /** The tool does not set out for someone who is out of reach, so the farmer may have to wait first. */
  readonly wait: number;
  readonly walk: number;
}

/** A walk may take this much longer than was reckoned. */
const SLACK = 10;

/** The soonest way to meet a villager today. */
export function meetingIn(player: Player, windows: readonly Window[]): Meeting | undefined {
  const { state } = player;
  for (const { place, from, until } of windows) {
    if (until <= now(player)) continue;
    const wait = Math.max(0, from - now(player));
    const walk = minutesBetween(state, state.farmer, place);
    if (now(player) + wait + walk + SLACK < until) return { wait, walk };
  }
  return undefined;
}
