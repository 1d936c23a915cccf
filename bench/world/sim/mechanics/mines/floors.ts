import { type Point, rectAround, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { BOTTOM_FLOOR, LIFT_STEP } from '../../../../../harness/contract/protocol/mines.js';
import { MINE_FLOOR } from '../../../../../harness/contract/protocol/state.js';
import { draw } from '../../../../base/random.js';
import { itemNamed, stow } from '../../core/bag.js';
import { luckOn } from '../../core/calendar.js';
import type { SimThing } from '../../core/cell.js';
import { between, type Roll } from '../../core/draws.js';
import { MINE } from '../../core/maps.js';
import type { Actor, Place, SimWorld } from '../../core/world.js';
import { digCave, floodCorner, scatter } from './caves.js';
import { type Floor, floorAt, minesOf } from './state.js';
import { LADDER, naturalStock, type Stock } from './stock.js';
import { mines } from './tables.js';

function rollFor(world: SimWorld, location: string): Roll {
  return (...key) => draw(world.seed, world.daysPlayed, 'floor', location, ...key);
}

function placesOf(world: SimWorld, location: string, kind?: SimThing['kind']): Place[] {
  return world.placesWhere(location, ({ thing }) => !kind || thing?.kind === kind);
}

/** Where things may be put on a floor. */
export function sitesOn(world: SimWorld, { arrival }: Floor): Point[] {
  const { location } = arrival;
  const players = [...world.actors.values()].filter((actor) => actor.location === location);
  return scatter(world.map(location), [arrival, ...players], rollFor(world, location));
}

/** Replaces all that is on the floor. What there are no sites for is left out. */
export function stockFloor(world: SimWorld, floor: Floor, stock: Stock, sites: readonly Point[]): void {
  const { location } = floor.arrival;
  for (const place of placesOf(world, location)) world.wipe(place);
  floor.monsters = [];
  floor.infested = stock.infested ?? false;
  sites.forEach(({ x, y }, n) => {
    const rule = stock.monsters[n];
    const thing = stock.things[n - stock.monsters.length];
    if (thing) world.setCell({ location, x, y }, { thing });
    if (!rule) return;
    floor.spawned += 1;
    const id = `${world.daysPlayed}-${floor.depth}-${floor.spawned}`;
    const heading = between(0, 3, rollFor(world, location)('heading', n));
    floor.monsters.push({ id, rule, location, x, y, health: rule.health, heading, surfaced: null });
  });
}

/** Where the ladder arrives on a floor, which is made on the day's first visit; undefined below the last. */
export function openFloor(world: SimWorld, depth: number): Place | undefined {
  if (depth > BOTTOM_FLOOR) return undefined;
  const location = `${MINE_FLOOR}${depth}`;
  const known = floorAt(world, location);
  if (known) return known.arrival;
  const roll = rollFor(world, location);
  const { map, arrival } = digCave(roll, depth % LIFT_STEP === 0);
  if (mines().pond.floors.includes(depth)) floodCorner(map);
  const floor: Floor = {
    depth,
    arrival: { ...arrival, location },
    monsters: [],
    spawned: 0,
    infested: false,
    dug: [],
  };
  world.addMap(location, map);
  minesOf(world).floors[location] = floor;
  stockFloor(world, floor, naturalStock(world, depth, roll), sitesOn(world, floor));
  return floor.arrival;
}

export function closeFloors(world: SimWorld): void {
  const state = minesOf(world);
  for (const location in state.floors) world.removeMap(location);
  state.floors = {};
  state.fuses = [];
}

export function extendLift({ farmer }: SimWorld, depth: number): void {
  farmer.lowestFloor = Math.max(farmer.lowestFloor ?? 0, depth);
}

/** Raises a counter that holds the lowest of the floors given to it. */
export function keepLowest(world: SimWorld, counter: string, depth: number): void {
  world.count(counter, Math.max(0, depth - (world.counters.get(counter) ?? 0)));
}

/** Takes the player to where a floor's ladder arrives. */
export function reachFloor(world: SimWorld, actor: Actor, depth: number): void {
  Object.assign(actor, openFloor(world, depth), { facing: 2 });
  keepLowest(world, 'deepest', depth);
  extendLift(world, depth);
}

export function isShut(world: SimWorld, from: string, to: string): boolean {
  return to === MINE && !floorAt(world, from) && world.daysPlayed < mines().opensOnDay;
}

/** On the farmer's first entry. With a full bag, the sword waits for the next. */
export function armFarmer(world: SimWorld): void {
  const { bag, location } = world.farmer;
  if (location !== MINE || minesOf(world).armed) return;
  minesOf(world).armed =
    bag.some((item) => item?.kind === 'weapon') || stow(bag, itemNamed(mines().firstWeapon, 1)) > 0;
}

function needsLadder(world: SimWorld, location: string): boolean {
  const depth = floorAt(world, location)?.depth ?? BOTTOM_FLOOR;
  return depth < BOTTOM_FLOOR && placesOf(world, location, 'ladder').length === 0;
}

/** Once a rock has been taken off this tile. */
export function ladderUnderRock(world: SimWorld, place: Place): void {
  if (!needsLadder(world, place.location)) return;
  const { ladder } = mines();
  const luck = luckOn(world.seed, world.daysPlayed) * ladder.perLuck;
  const quiet = floorAt(world, place.location)?.monsters.length === 0 ? ladder.noMonsters : 0;
  // With no rock left the chance is infinite: the last always gives one.
  const chance = ladder.base + 1 / placesOf(world, place.location, 'stone').length + luck + quiet;
  if (world.draw('ladder', place) < chance) world.setCell(place, { thing: LADDER });
}

/** It opens as near to where the monster fell as it can without closing a way. */
export function ladderAfterKill(world: SimWorld, place: Place, roll: number): void {
  const { location } = place;
  const floor = floorAt(world, location);
  const opens = floor?.infested ? floor.monsters.length === 0 : roll < mines().ladder.perKill;
  if (!opens || !needsLadder(world, location)) return;
  const around = (centre: Point, radius: number): Place[] =>
    tilesOf(rectAround(centre, radius)).map((tile) => ({ ...tile, location }));
  const site = [0, 1, 2, 3, 6]
    .flatMap((radius) => around(place, radius))
    .find((tile) => world.hasRoom(tile) && around(tile, 1).every((near) => world.isFree(near)));
  if (site) world.setCell(site, { thing: LADDER });
}
