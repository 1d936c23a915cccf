// What happens when a building or an upgrade is finished.
import { type BuildingType, HOPPER, INCUBATOR } from '../../../../../harness/contract/protocol/animals.js';
import { parseTileKey, samePoint } from '../../../../../harness/contract/protocol/geometry.js';
import type { GameMap } from '../../../../../harness/contract/protocol/state.js';
import { BARE, type Cell } from '../../core/cell.js';
import { drawMap, houseChart } from '../../core/charts.js';
import { bedOf, copyMap, doorwayOf, FARM, isLand, stepsFrom } from '../../core/maps.js';
import { type Place, type SimWorld, samePlace } from '../../core/world.js';
import { fixture } from '../animals/hay.js';
import { BACK_ROW } from '../animals/rooms.js';
import { changeRanch, ranchOf, type SimBuilding } from '../animals/state.js';
import { planOf } from '../animals/tables.js';
import { watchBatch } from '../machines/batches.js';
import { farmWithout, insideOf, openUp, tilesUnder } from './ground.js';

/** Returns what stood in the way of a fixture. */
function installFixtures(world: SimWorld, building: SimBuilding): [Place, Cell][] {
  const { hopper, incubator } = planOf(building).house ?? {};
  const displaced: [Place, Cell][] = [];
  for (const [name, x] of [
    [HOPPER, hopper],
    [INCUBATOR, incubator],
  ] as const) {
    if (x === undefined) continue;
    const place = { location: building.name, x, y: BACK_ROW };
    const cell = world.cell(place);
    if (world.look(place).tile.thing?.name === name) continue;
    if (cell !== BARE) displaced.push([place, cell]);
    world.setCell(place, { thing: fixture(name) });
  }
  return displaced;
}

/** Opens a new building, whose walls are already on `farm`. */
export function complete(
  world: SimWorld,
  building: SimBuilding,
  farm: GameMap = copyMap(world.map(FARM)),
): void {
  changeRanch(world, { buildings: [...ranchOf(world).buildings, building] });
  openUp(world, farm, building);
  installFixtures(world, building);
  // While it was being built, something may have grown or been set down on its doorstep.
  for (const at of tilesUnder(building).filter((tile) => world.look(tile).tile.blocked)) {
    const cell = world.cell(at);
    world.setCell(at, BARE);
    setDown(world, at, cell);
  }
}

/** Puts a thing on the tile, or on the nearest that has room. */
function setDown(world: SimWorld, wanted: Place, cell: Cell): void {
  const { location } = wanted;
  const map = world.map(location);
  const floor = stepsFrom(wanted, (tile) => isLand(map, tile));
  const places = [...floor.keys()].map((key) => ({ location, ...parseTileKey(key) }));
  const place = places.find((at) => world.hasRoom(at) && world.cell(at) === BARE) ?? wanted;
  world.setCell(place, cell);
  watchBatch(world, place);
}

/** The room grows around its way out, and all that was in it keeps its place as seen from there. */
export function upgrade(world: SimWorld, old: SimBuilding, type: BuildingType): void {
  const building = { ...old, type };
  const location = insideOf(old) ?? '';
  const before = world.map(location);
  const oldBed = bedOf(world.maps);
  const farm = copyMap(world.map(FARM));
  const { exits, spots } = farmWithout(world, old);
  changeRanch(world, { buildings: ranchOf(world).buildings.map((one) => (one === old ? building : one)) });
  openUp(world, { ...farm, exits, spots }, building, drawMap(houseChart(1)));

  const after = world.map(location);
  const [from, to] = [doorwayOf(before), doorwayOf(after)];
  const shifted = ({ x, y }: Place): Place => ({ location, x: x + to.x - from.x, y: y + to.y - from.y });
  const isNewTrough = (at: Place): boolean => !isLand(after, at) && isLand(before, at);
  const loose = world
    .placesWhere(location, () => true)
    .filter((at) => !samePoint(from, to) || isNewTrough(at))
    .map((at): [Place, Cell] => [at, world.cell(at)]);
  for (const [at] of loose) world.setCell(at, BARE);
  for (const actor of world.actors.values()) {
    if (actor.location === location)
      Object.assign(actor, samePlace(actor, oldBed) ? bedOf(world.maps) : shifted(actor));
  }
  for (const [at, cell] of [...loose, ...installFixtures(world, building)]) setDown(world, shifted(at), cell);
}
