import { DIRECTIONS } from '../../../../../harness/contract/protocol/geometry.js';
import type { Exit, Villager } from '../../../../../harness/contract/protocol/state.js';
import { weekdayOf } from '../../../../../harness/contract/text/clock.js';
import { timeAfter } from '../../core/calendar.js';
import { FARM } from '../../core/maps.js';
import { defineState } from '../../core/mechanic.js';
import { type Place, type SimWorld, samePlace } from '../../core/world.js';
import { people, type VillagerRule } from './tables.js';

export type Friendship = Omit<Villager, 'location' | 'x' | 'y'>;

interface State {
  /** By name. It is replaced whole, never changed. */
  villagers: Readonly<Record<string, Villager>>;
  /** By name: which of their places each has reached, or `held` while an edit holds them. */
  stops: Record<string, string>;
  /** The time of day at which all were last found at their stops. Until it changes, nobody needs to move. */
  settledAt: number | null;
}

export const townOf: (world: SimWorld) => State = defineState<State>('villagers', () => ({
  villagers: {},
  stops: {},
  settledAt: null,
}));

const STRANGER: Friendship = { friendship: 0, talkedToday: false, giftsToday: 0, giftsThisWeek: 0 };

export function villagerAt(world: SimWorld, place: Place): string | undefined {
  const { villagers } = townOf(world);
  for (const name in villagers) {
    const villager = villagers[name];
    if (villager && samePlace(villager, place)) return name;
  }
  return undefined;
}

export function changeVillager(world: SimWorld, name: string, change: Partial<Villager>): void {
  const town = townOf(world);
  const villager = town.villagers[name];
  if (villager) town.villagers = { ...town.villagers, [name]: { ...villager, ...change } };
}

/** Where a villager's schedule for today has them at this time. */
function stopOf(world: SimWorld, { name, places, schedules }: VillagerRule, now: number): [string, Place] {
  const { day, season } = world.date;
  const today = schedules.find(
    ({ days, seasons, rain }) =>
      (days?.includes(weekdayOf(day)) ?? true) &&
      (seasons?.includes(season) ?? true) &&
      (rain === undefined || rain === world.rainsOn(FARM)),
  );
  // Keys that are whole numbers come in rising order.
  const [, stop = ''] = Object.entries(today?.stops ?? {}).findLast(([time]) => Number(time) <= now) ?? [];
  const place = places[stop];
  if (!place) throw new Error(`${name} has no stop at ${now}.`);
  return [stop, place];
}

/** Whether the door is one that opens only to a friend, which the farmer is not yet. In winter anyone is let in. */
export function isForFriends(world: SimWorld, { friend }: Exit): boolean {
  if (!friend || world.date.season === 'winter') return false;
  return (townOf(world).villagers[friend.name]?.friendship ?? 0) < friend.points;
}

export function meetVillagers(world: SimWorld, friendships: Readonly<Record<string, Friendship>>): void {
  const met = people().villagers.map((rule) => [
    rule.name,
    { ...stopOf(world, rule, timeAfter(world.clock))[1], ...(friendships[rule.name] ?? STRANGER) },
  ]);
  townOf(world).villagers = Object.fromEntries(met);
  moveVillagers(world);
}

/** The stop itself, or a tile beside it if it is taken. */
function landing(world: SimWorld, name: string, { location, x, y }: Place): Place | undefined {
  const stop = { location, x, y };
  if (villagerAt(world, stop) === name && !world.cell(stop).thing) return stop;
  const beside = DIRECTIONS.map((step) => ({ location, x: x + step.x, y: y + step.y }));
  return [stop, ...beside].find((place) => world.hasRoom(place));
}

/** Villagers do not walk: each appears at a stop when its time comes, or as soon as there is room. */
export function moveVillagers(world: SimWorld): void {
  const now = timeAfter(world.clock);
  const town = townOf(world);
  if (town.settledAt === now) return;
  town.settledAt = now;
  const { stops } = town;
  for (const rule of people().villagers) {
    const { name } = rule;
    const [stop, wanted] = stopOf(world, rule, now);
    const reached = stops[name];
    if (reached === stop || reached === 'held') continue;
    const place = landing(world, name, wanted);
    if (!place) {
      town.settledAt = null;
      continue;
    }
    changeVillager(world, name, place);
    stops[name] = stop;
  }
}
