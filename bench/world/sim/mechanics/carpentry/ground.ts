// A building's place on the Farm's map: whether it may stand there, and setting it down or lifting it.
import { obstruction, siteOf } from '../../../../../harness/contract/protocol/carpentry.js';
import { type Point, samePoint } from '../../../../../harness/contract/protocol/geometry.js';
import type { GameMap } from '../../../../../harness/contract/protocol/state.js';
import { formatPoint } from '../../../../../harness/contract/text/tiles.js';
import {
  bareFarm,
  connect,
  copyMap,
  doorTo,
  FARM,
  groundAt,
  HOUSE,
  isLand,
  isThreshold,
  paint,
  raise,
} from '../../core/maps.js';
import { type Place, type SimWorld, samePlace } from '../../core/world.js';
import { interiorOf, stallIn } from '../animals/rooms.js';
import { changeAnimal, ranchOf, type SimBuilding, seatOf } from '../animals/state.js';
import { planOf, roomOf } from '../animals/tables.js';
import { blueprintOf, isHouse } from './tables.js';

export function tilesUnder(building: SimBuilding): Place[] {
  return siteOf(blueprintOf(building), building).map((tile) => ({ location: FARM, ...tile }));
}

/** The name of the map inside, if there is one. */
export function insideOf(building: SimBuilding): string | undefined {
  return isHouse(building) ? HOUSE : roomOf(building) && building.name;
}

/** The Farm's map as it would be without the building. */
export function farmWithout(world: SimWorld, building: SimBuilding): GameMap {
  const farm = copyMap(world.map(FARM));
  const walls = siteOf({ ...blueprintOf(building), apron: [] }, building);
  const isOwn = (spot: Point): boolean => tilesUnder(building).some((tile) => samePoint(tile, spot));
  for (const tile of [...walls, ...farm.spots.filter(isOwn)])
    paint(farm, tile, groundAt(bareFarm(world.land.farm), tile));
  farm.spots = farm.spots.filter((spot) => !isOwn(spot));
  farm.exits = farm.exits.filter(({ to }) => to !== insideOf(building));
  return farm;
}

/** The first tile of the site that is no open land, or that is a way in or out. `farm` is the map to build on. */
export function unfitGround(world: SimWorld, farm: GameMap, building: SimBuilding): Place | undefined {
  const maps = new Map(world.maps).set(FARM, farm);
  // A building that moves takes its own doorstep along.
  maps.delete(insideOf(building) ?? '');
  return tilesUnder(building).find((at) => !isLand(farm, at) || isThreshold(maps, FARM, at));
}

/** Why Robin cannot put the building there, if she cannot. */
export function siteProblem(world: SimWorld, farm: GameMap, building: SimBuilding): string | undefined {
  const unfit = unfitGround(world, farm, building);
  if (unfit) return `Nothing can be built on ${formatPoint(unfit)}.`;
  for (const at of tilesUnder(building)) {
    const pet = ranchOf(world).pets.find((one) => samePlace(seatOf(one), at));
    const someone = world.isOccupied(at) || world.hasCharacter(at) ? 'Someone' : pet?.name;
    const what = obstruction(world.look(at).tile) ?? someone;
    if (what) return `${what} is on ${formatPoint(at)}.`;
  }
  return undefined;
}

/** Clears the site and walls it in, on a copy of the Farm's map. Animals that stood there go home. */
export function wallIn(world: SimWorld, farm: GameMap, building: SimBuilding): void {
  const site = tilesUnder(building);
  for (const at of site) world.wipe(at);
  for (const animal of ranchOf(world).animals) {
    if (site.some((at) => samePlace(at, animal)))
      changeAnimal(world, animal, stallIn(world, animal.home, animal.name));
  }
  const { width, height } = blueprintOf(building);
  raise(farm, { type: planOf(building).family, x: building.x, y: building.y, width, height });
}

/** Draws the building's room and joins it to the Farm, whose map becomes `farm`. What is in the room stays. */
export function openUp(
  world: SimWorld,
  farm: GameMap,
  building: SimBuilding,
  house = world.map(HOUSE),
): void {
  const room = roomOf(building);
  if (isHouse(building)) {
    const inside = copyMap(house);
    connect(farm, inside, building);
    world.replaceMap(HOUSE, inside);
  } else if (room) {
    const interior = interiorOf(building, room);
    farm.exits.push(doorTo(interior));
    world[world.maps.has(building.name) ? 'replaceMap' : 'addMap'](building.name, interior.map);
  }
  world.replaceMap(FARM, farm);
}
