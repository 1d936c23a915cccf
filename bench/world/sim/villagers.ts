import { DIRECTIONS } from '../../../harness/contract/protocol/geometry.js';
import type { Villager } from '../../../harness/contract/protocol/state.js';
import { timeAfter } from './calendar.js';
import type { Friendship } from './start.js';
import { people } from './tables.js';
import type { Place, SimWorld } from './world.js';

const STRANGER: Friendship = { friendship: 0, talkedToday: false, giftsToday: 0, giftsThisWeek: 0 };

export function changeVillager(world: SimWorld, name: string, change: Partial<Villager>): void {
  const villager = world.villagers.get(name);
  if (villager) world.villagers.set(name, { ...villager, ...change });
}

export function meetVillagers(world: SimWorld, friendships: Readonly<Record<string, Friendship>>): void {
  for (const { name, schedule } of people().villagers) {
    const [{ location, x, y }] = schedule;
    world.villagers.set(name, { location, x, y, ...(friendships[name] ?? STRANGER) });
  }
  moveVillagers(world);
}

/** The stop itself, or a tile beside it if it is taken. */
function landing(world: SimWorld, name: string, { location, x, y }: Place): Place | undefined {
  const stop = { location, x, y };
  if (world.villagerAt(stop) === name && !world.cell(stop).thing) return stop;
  const beside = DIRECTIONS.map((step) => ({ location, x: x + step.x, y: y + step.y }));
  return [stop, ...beside].find((place) => world.hasRoom(place));
}

/** Villagers do not walk: each appears at a stop when its time comes, or as soon as there is room. */
export function moveVillagers(world: SimWorld): void {
  const now = timeAfter(world.clock);
  for (const { name, schedule } of people().villagers) {
    const stop = schedule.findLast(({ time }) => time <= now) ?? schedule[0];
    const reached = world.stops.get(name);
    if (reached === stop || reached === 'held') continue;
    const place = landing(world, name, stop);
    if (!place) continue;
    changeVillager(world, name, place);
    world.stops.set(name, stop);
  }
}
