import { DIRECTIONS } from '../../../../../harness/contract/protocol/geometry.js';
import type { Villager } from '../../../../../harness/contract/protocol/state.js';
import { timeAfter } from '../../core/calendar.js';
import { defineState } from '../../core/mechanic.js';
import { type Place, type SimWorld, samePlace } from '../../core/world.js';
import { people } from './tables.js';

export type Friendship = Omit<Villager, 'location' | 'x' | 'y'>;

interface State {
  /** By name. It is replaced whole, never changed. */
  villagers: Readonly<Record<string, Villager>>;
  /** By name: the index of the stop that each has reached in their schedule, or that an edit holds them. */
  stops: Record<string, number | 'held'>;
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

export function meetVillagers(world: SimWorld, friendships: Readonly<Record<string, Friendship>>): void {
  const met = people().villagers.map(({ name, schedule: [{ location, x, y }] }) => [
    name,
    { location, x, y, ...(friendships[name] ?? STRANGER) },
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
  for (const { name, schedule } of people().villagers) {
    const stop = Math.max(
      0,
      schedule.findLastIndex(({ time }) => time <= now),
    );
    const reached = stops[name];
    if (reached === stop || reached === 'held') continue;
    const place = landing(world, name, schedule[stop] ?? schedule[0]);
    if (!place) {
      town.settledAt = null;
      continue;
    }
    changeVillager(world, name, place);
    stops[name] = stop;
  }
}
