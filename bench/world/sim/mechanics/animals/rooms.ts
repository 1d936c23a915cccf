// The inside of a coop, barn or shed.
import { type Point, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { type GameMap, GROUND } from '../../../../../harness/contract/protocol/state.js';
import { draw } from '../../../../base/random.js';
import { FARM, type Interior } from '../../core/maps.js';
import { type Place, type SimWorld, samePlace } from '../../core/world.js';
import { numbered, ranchOf, type SimAnimal, type SimBuilding } from './state.js';
import { planOf, type Room, roomOf, typeNamed } from './tables.js';

/** The row of the hopper and the troughs. The floor begins there. */
export const BACK_ROW = 3;

export function troughsOf(building: SimBuilding): Place[] {
  const { house, capacity } = planOf(building);
  if (!house) return [];
  return Array.from({ length: capacity }, (_, n) => ({
    location: building.name,
    x: house.troughs + n,
    y: BACK_ROW,
  }));
}

export function interiorOf(building: SimBuilding, house: Room): Interior {
  const [width, height] = house.room;
  const door = { x: building.x + house.doors.human[0], y: building.y + house.doors.human[1] };
  const troughs = troughsOf(building).map(({ x, y }) => ({ x, y }));
  const isFloor = (x: number, y: number): boolean =>
    y === height - 1
      ? x === house.exit
      : x > 0 &&
        x < width - 1 &&
        (y > BACK_ROW || (y === BACK_ROW && !troughs.some((trough) => trough.x === x)));
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isFloor(x, y) ? GROUND.firm : GROUND.wall)).join(''),
  );
  const exit = { kind: 'walk' as const, x: house.exit, y: height, to: FARM, toX: door.x, toY: door.y + 1 };
  return {
    name: building.name,
    door,
    map: { rows, outdoors: false, exits: [exit], spots: [], ...(troughs.length > 0 && { troughs }) },
  };
}

export function homeNamed(world: SimWorld, name: string): SimBuilding | undefined {
  return ranchOf(world).buildings.find((building) => building.name === name && planOf(building).house);
}

export function herdOf(world: SimWorld, { name }: SimBuilding): SimAnimal[] {
  return ranchOf(world).animals.filter(({ home }) => home === name);
}

export function hasVacancy(world: SimWorld, home: SimBuilding): boolean {
  return herdOf(world, home).length < planOf(home).capacity;
}

export function isVacant(world: SimWorld, place: Place): boolean {
  return world.hasRoom(place) && !ranchOf(world).animals.some((animal) => samePlace(animal, place));
}

/**
 * Where an animal stands in its home today: a vacant tile, by chance, if there is one. Eggs are laid where
 * it stands, so it keeps to every other row and off the sides, and no way is ever closed.
 */
export function stallIn(world: SimWorld, home: string, animal: string): Place {
  const { rows } = world.map(home);
  const corner = { x: 2, y: BACK_ROW + 2 };
  const stalls = tilesOf({ from: corner, to: { x: (rows[0]?.length ?? 0) - 3, y: rows.length - 3 } })
    .filter(({ y }: Point) => (y - corner.y) % 2 === 0)
    .map(({ x, y }) => ({ location: home, x, y }));
  const first = Math.floor(draw(world.seed, world.daysPlayed, 'stall', animal) * stalls.length);
  const vacant = [...stalls.slice(first), ...stalls.slice(0, first)].find((place) => isVacant(world, place));
  return vacant ?? { location: home, ...corner };
}

/** The maps with the rooms that a setup's buildings will have, so that a scenario can name them. */
export function withRooms(
  maps: ReadonlyMap<string, GameMap>,
  titles: readonly string[],
): ReadonlyMap<string, GameMap> {
  if (titles.length === 0) return maps;
  const all = new Map(maps);
  for (const type of titles.flatMap((title) => typeNamed(title) ?? [])) {
    const house = roomOf({ type });
    const name = numbered(
      planOf({ type }).family,
      [...all.keys()].map((name) => ({ name })),
    );
    if (house) all.set(name, interiorOf({ name, type, x: 0, y: 0, doorOpen: false }, house).map);
  }
  return all;
}
