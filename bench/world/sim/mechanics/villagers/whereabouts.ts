import { TICKS_PER_TEN_MINUTES } from '../../../../../harness/contract/protocol/actions.js';
import { DIRECTIONS, tileKey } from '../../../../../harness/contract/protocol/geometry.js';
import type { Exit, Villager } from '../../../../../harness/contract/protocol/state.js';
import { defineState } from '../../core/mechanic.js';
import type { Place, SimWorld } from '../../core/world.js';
import { people } from './tables.js';
import { type Move, timetableOf } from './timetable.js';

export type Friendship = Omit<Villager, 'location' | 'x' | 'y'>;

interface State {
  /** By name. It is replaced whole, never changed. */
  villagers: Readonly<Record<string, Villager>>;
  /** By map, then by tile key, who stands there. */
  standing: Record<string, Record<string, string>>;
  /** By name: which of their places each has reached, or `held` while an edit holds them. */
  stops: Record<string, string>;
  /** The clock's step at which all were last found at their stops. Until it changes, nobody needs to move. */
  settledAt: number | null;
}

export const townOf: (world: SimWorld) => State = defineState<State>('villagers', () => ({
  villagers: {},
  standing: {},
  stops: {},
  settledAt: null,
}));

const STRANGER: Friendship = { friendship: 0, talkedToday: false, giftsToday: 0, giftsThisWeek: 0 };

export function villagerAt(world: SimWorld, place: Place): string | undefined {
  return townOf(world).standing[place.location]?.[tileKey(place)];
}

export function changeVillager(world: SimWorld, name: string, change: Partial<Friendship>): void {
  const town = townOf(world);
  const villager = town.villagers[name];
  if (villager) town.villagers = { ...town.villagers, [name]: { ...villager, ...change } };
}

/** Whether the door is one that opens only to a friend, which the farmer is not yet. In winter anyone is let in. */
export function isForFriends(world: SimWorld, { friend }: Exit): boolean {
  if (!friend || world.date.season === 'winter') return false;
  return (townOf(world).villagers[friend.name]?.friendship ?? 0) < friend.points;
}

/** Puts a villager on a tile in `draft`, which is to become the town's `villagers`. A newcomer is a stranger. */
function stand(town: State, draft: Record<string, Villager>, name: string, place: Place): void {
  const { location, x, y } = place;
  const was = draft[name];
  if (was) delete town.standing[was.location]?.[tileKey(was)];
  town.standing[location] ??= {};
  town.standing[location][tileKey(place)] = name;
  draft[name] = { ...(was ?? STRANGER), location, x, y };
}

/** Keeps a villager on a tile until the day ends. */
export function holdVillager(world: SimWorld, name: string, place: Place): void {
  const town = townOf(world);
  const draft = { ...town.villagers };
  stand(town, draft, name, place);
  town.villagers = draft;
  town.stops[name] = 'held';
}

export function meetVillagers(world: SimWorld, friendships: Readonly<Record<string, Friendship>>): void {
  moveVillagers(world);
  for (const { name } of people().villagers) {
    const friendship = friendships[name];
    if (friendship) changeVillager(world, name, friendship);
  }
}

function besideOf(world: SimWorld, place: Place): Place | undefined {
  return DIRECTIONS.map(({ x, y }) => ({ ...place, x: place.x + x, y: place.y + y })).find((beside) =>
    world.hasRoom(beside),
  );
}

/** Whoever is on the tile only by their schedule steps aside, so that a setup holds on every day of the week. */
export function makeWay(world: SimWorld, place: Place): void {
  const town = townOf(world);
  const name = villagerAt(world, place);
  const beside = besideOf(world, place);
  if (!name || !beside || town.stops[name] === 'held') return;
  const draft = { ...town.villagers };
  stand(town, draft, name, beside);
  town.villagers = draft;
}

/** The stop itself, or a tile beside it if it is taken. */
function landing(world: SimWorld, { name, place }: Move): Place | undefined {
  if (villagerAt(world, place) === name ? !world.cell(place).thing : world.hasRoom(place)) return place;
  return besideOf(world, place);
}

/**
 * Villagers do not walk: each appears at a stop when its time comes, or as soon as there is room. Only the moves
 * that have fallen due since the last call are looked at.
 */
export function moveVillagers(world: SimWorld): void {
  const now = Math.floor(world.clock / TICKS_PER_TEN_MINUTES);
  const town = townOf(world);
  const { settledAt, stops } = town;
  if (settledAt === now) return;
  town.settledAt = now;
  const from = settledAt === null || settledAt > now ? 0 : settledAt + 1;
  const due = new Map<string, Move>();
  for (const moves of timetableOf(world).slice(from, now + 1))
    for (const move of moves) due.set(move.name, move);
  let draft: Record<string, Villager> | undefined;
  for (const move of due.values()) {
    const { name, stop } = move;
    if (stops[name] === stop || stops[name] === 'held') continue;
    const place = landing(world, move);
    if (!place) {
      town.settledAt = null;
      continue;
    }
    stops[name] = stop;
    if (villagerAt(world, place) === name) continue;
    draft ??= { ...town.villagers };
    stand(town, draft, name, place);
  }
  if (draft) town.villagers = draft;
}
